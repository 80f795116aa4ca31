#include "judge/run/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "judge/run/descendants.h"
#include "judge/run/files.h"
#include "judge/run/sandbox.h"

/* A program that fills 2 GiB a second passes its limit by 20 MiB before it is stopped. */
enum { SAMPLE_INTERVAL_MS = 10 };
enum { STACK_BYTES = 256 << 20, MAX_FILE_BYTES = 256 << 20 };

/* The supervisor keeps the pipes' writing ends open too, so they never signal an end. */
typedef struct {
    const Assignment *assignment;
    pid_t program;
    int input; /* a file, not a pipe, so that writing the board never has to wait */
    int output[2];
    int errors[2];
    int child_signals;
    Descendants descendants;
} Watch;

/* ---- Starting ---- */

static bool open_descriptors(Watch *watch)
{
    Buffer input = {0};
    if (watch->assignment->board.size)
        square_add_text(&input, &watch->assignment->board);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    watch->child_signals = signalfd(-1, &signals, SFD_CLOEXEC);
    watch->input = memfd_create("board", MFD_CLOEXEC);
    bool opened = !input.failed && watch->child_signals >= 0 && watch->input >= 0 &&
                  pwrite(watch->input, input.bytes, input.length, 0) >= 0 &&
                  futimens(watch->input, (struct timespec[2]){{0}}) == 0 &&
                  pipe2(watch->output, O_CLOEXEC) == 0 && pipe2(watch->errors, O_CLOEXEC) == 0 &&
                  fcntl(watch->output[0], F_SETFL, O_NONBLOCK) == 0 &&
                  fcntl(watch->errors[0], F_SETFL, O_NONBLOCK) == 0;
    buffer_free(&input);
    return opened;
}

/* A program that maps its input, or opens /dev/stdin, does not move the file's offset. It does set
 * the access time, which was 0 at the start. */
static bool was_read(int input)
{
    struct stat status;
    return lseek(input, 0, SEEK_CUR) != 0 || fstat(input, &status) != 0 || status.st_atime != 0;
}

/* A compiler that is killed leaves its temporary files, so they go in the current folder too. Java
 * takes a class name that is not ASCII only in a UTF-8 locale. */
static bool imitate_online_judge(void)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_max >= STACK_BYTES)
        setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, stack.rlim_max});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MAX_FILE_BYTES, MAX_FILE_BYTES});
    char folder[PATH_MAX];
    return getcwd(folder, sizeof folder) && setenv("TMPDIR", folder, 1) == 0 &&
           setenv("ONLINE_JUDGE", "true", 1) == 0 && setenv("LC_ALL", "C.UTF-8", 1) == 0 &&
           setenv("ASAN_OPTIONS", "detect_leaks=0:print_legend=0", 1) == 0;
}

/* Becomes the program, in a session of its own, away from the terminal. Returns only on failure. */
static void execute(const Watch *watch, const char *path, char *const *argv)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* shrinking may crash it hundreds of times */
    /* Unlike execvp, execv does not hand a file that it cannot run to a shell. */
    if (setsid() >= 0 && dup2(watch->input, STDIN_FILENO) >= 0 &&
        dup2(watch->output[1], STDOUT_FILENO) >= 0 && dup2(watch->errors[1], STDERR_FILENO) >= 0 &&
        (!watch->assignment->is_source || imitate_online_judge()))
        execv(path, argv);
}

/* Returns an errno value. With posix_spawn, the kernel would count all of the supervisor's memory
 * towards the program's peak. With fork, it counts only the few pages that the supervisor wrote. */
static int spawn(Watch *watch, char *const *argv)
{
    char path[PATH_MAX];
    int failure[2];
    if (!files_find_program(argv[0], path) || pipe2(failure, O_CLOEXEC) != 0)
        return errno;
    watch->program = fork();
    if (watch->program < 0)
        return errno;
    if (watch->program == 0) {
        execute(watch, path, argv);
        int error = errno;
        _exit(write(failure[1], &error, sizeof error) < 0);
    }
    close(failure[1]);
    int error = 0;
    if (read(failure[0], &error, sizeof error) > 0)
        waitpid(watch->program, NULL, 0);
    return error;
}

/* ---- Watching ---- */

/* Reads one chunk from the pipe, and returns whether there was any. When the recording is full, its
 * first half stays, and its second half drops the oldest bytes. */
static bool record_some(Recording *recording, int pipe)
{
    enum { HALF = RECORDING_SIZE / 2 };
    char chunk[HALF];
    ssize_t count = read(pipe, chunk, sizeof chunk);
    if (count <= 0)
        return false;
    if (recording->length + (size_t)count > RECORDING_SIZE) {
        size_t kept = HALF - (size_t)count;
        memmove(recording->bytes + HALF, recording->bytes + recording->length - kept, kept);
        recording->length = HALF + kept;
    }
    memcpy(recording->bytes + recording->length, chunk, (size_t)count);
    recording->length += (size_t)count;
    recording->total += (size_t)count;
    return true;
}

static void record_rest(Recording *recording, int pipe)
{
    size_t limit = recording->total + FLOOD_BYTES; /* in case a writer could not be killed */
    while (recording->total < limit && record_some(recording, pipe))
        continue;
}

/* Leaves the program unreaped, so that its id cannot pass to another process. */
static bool has_ended(pid_t program)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static void end_with(Execution *execution, Ending ending, int code)
{
    execution->ending = ending;
    execution->code = code;
}

/* Takes a new measurement into the execution, and ends it if that is beyond a limit. */
static void measure(Watch *watch, Execution *execution)
{
    const Assignment *assignment = watch->assignment;
    Consumption now = descendants_measure(&watch->descendants);
    if (assignment->is_confined)
        now.memory_kib += sandbox_files_in_memory_kib();
    execution->cpu_us = now.cpu_us;
    if (now.memory_kib > execution->memory_kib)
        execution->memory_kib = now.memory_kib;

    if (assignment->memory_limit_mib &&
        execution->memory_kib > (uint64_t)assignment->memory_limit_mib * 1024)
        end_with(execution, ENDING_MEMORY_LIMIT, assignment->memory_limit_mib);
    else if (assignment->cpu_limit_ms &&
             execution->cpu_us > (uint64_t)assignment->cpu_limit_ms * 1000)
        end_with(execution, ENDING_CPU_LIMIT, assignment->cpu_limit_ms);
}

/* Records output until the program ends or has to be stopped, or the judge hangs up. */
static void follow(Watch *watch, int socket, Execution *execution)
{
    enum { SOCKET, LIFELINE, CHILD_SIGNALS, OUTPUT, ERRORS, COUNT };
    struct pollfd polled[COUNT] = {[SOCKET] = {socket, POLLIN, 0},
                                   [LIFELINE] = {watch->assignment->janitor.lifeline, POLLIN, 0},
                                   [CHILD_SIGNALS] = {watch->child_signals, POLLIN, 0},
                                   [OUTPUT] = {watch->output[0], POLLIN, 0},
                                   [ERRORS] = {watch->errors[0], POLLIN, 0}};
    int time_limit_ms = watch->assignment->time_limit_ms;
    uint64_t start_us = clock_now_us();
    uint64_t measured_us = 0;
    while (!polled[SOCKET].revents && !polled[LIFELINE].revents &&
           execution->ending == ENDING_EXIT) {
        int left_ms = time_limit_ms - (int)(execution->wall_us / 1000);
        poll(polled, COUNT, left_ms < SAMPLE_INTERVAL_MS ? left_ms : SAMPLE_INTERVAL_MS);
        execution->wall_us = clock_now_us() - start_us;
        struct signalfd_siginfo info;
        if (polled[CHILD_SIGNALS].revents && read(watch->child_signals, &info, sizeof info) < 0)
            return;
        if (has_ended(watch->program))
            return;
        record_some(&execution->output, watch->output[0]);
        record_some(&execution->errors, watch->errors[0]);
        if (execution->output.total > FLOOD_BYTES) {
            end_with(execution, ENDING_FLOOD, 0);
        } else if (execution->wall_us >= (uint64_t)time_limit_ms * 1000) {
            end_with(execution, ENDING_TIMEOUT, time_limit_ms);
        } else if (execution->wall_us - measured_us >= SAMPLE_INTERVAL_MS * 1000) {
            measured_us = execution->wall_us;
            measure(watch, execution);
        }
    }
}

/* ---- Ending ---- */

static void finish(Watch *watch, Execution *execution)
{
    int status = 0;
    kill(-watch->program, SIGKILL);
    waitpid(watch->program, &status, 0);
    descendants_kill();
    record_rest(&execution->output, watch->output[0]);
    record_rest(&execution->errors, watch->errors[0]);
    execution->read_input = was_read(watch->input);
    if (execution->ending == ENDING_EXIT && WIFEXITED(status))
        end_with(execution, ENDING_EXIT, WEXITSTATUS(status));
    else if (execution->ending == ENDING_EXIT)
        end_with(execution, ENDING_SIGNAL, WTERMSIG(status));
    measure(watch, execution);
}

void watch_program(const Assignment *assignment, char *const *argv, int socket,
                   Execution *execution)
{
    Watch watch = {.assignment = assignment};
    bool ready = open_descriptors(&watch) && descendants_open(&watch.descendants);
    *execution = (Execution){.error = ready ? spawn(&watch, argv) : errno};
    if (!execution->error) {
        follow(&watch, socket, execution);
        finish(&watch, execution);
    }
    descendants_close(&watch.descendants);
}
