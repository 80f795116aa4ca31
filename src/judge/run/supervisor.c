#include "judge/run/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "judge/run/janitor.h"

enum { STACK_BYTES = 256 << 20 };

/* The supervisor keeps the pipes' writing ends open too, so they never signal an end. */
typedef struct {
    int input; /* a file, so a program that never reads blocks nobody */
    int output[2];
    int errors[2];
    int child_signals;
    int socket;
    int lifeline;
} RunDescriptors;

/* ---- Starting ---- */

static bool open_descriptors(RunDescriptors *descriptors, const Buffer *input)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    descriptors->child_signals = signalfd(-1, &signals, SFD_CLOEXEC);
    descriptors->input = memfd_create("board", MFD_CLOEXEC);
    return descriptors->child_signals >= 0 && descriptors->input >= 0 &&
           pwrite(descriptors->input, input->bytes, input->length, 0) >= 0 &&
           futimens(descriptors->input, (struct timespec[2]){{0}}) == 0 &&
           pipe2(descriptors->output, O_CLOEXEC) == 0 &&
           pipe2(descriptors->errors, O_CLOEXEC) == 0 &&
           fcntl(descriptors->output[0], F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(descriptors->errors[0], F_SETFL, O_NONBLOCK) == 0;
}

/* A program that maps its input, or opens /dev/stdin, leaves the offset alone but not the time. */
static bool was_read(int input)
{
    struct stat status;
    return lseek(input, 0, SEEK_CUR) != 0 || fstat(input, &status) != 0 || status.st_atime != 0;
}

/* A compiler that is killed leaves its temporary files, so they go in the folder too. Java
 * takes a class name that is not ASCII only in a UTF-8 locale. */
static bool enter(const char *folder)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_max >= STACK_BYTES)
        setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, stack.rlim_max});
    return chdir(folder) == 0 && setenv("TMPDIR", folder, 1) == 0 &&
           setenv("ONLINE_JUDGE", "true", 1) == 0 && setenv("LC_ALL", "C.UTF-8", 1) == 0 &&
           setenv("ASAN_OPTIONS", "detect_leaks=0:print_legend=0", 1) == 0;
}

/* Starts the program in a session of its own, away from the terminal. Returns an errno value. */
static int spawn(char *const *argv, const int streams[3], pid_t *program)
{
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);

    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < 3 && !error; fd++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
    /* Unlike execvp, this does not hand a file that it cannot run to a shell. */
    return error ? error : posix_spawnp(program, argv[0], &actions, &attributes, argv, environ);
}

/* ---- Watching ---- */

/* Takes in some of what the pipe holds, and returns whether there was any. */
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

/* Records output until the program ends or has to be stopped. */
static void watch(const RunDescriptors *descriptors, pid_t program, int time_limit_ms,
                  Execution *execution)
{
    struct pollfd watched[] = {{descriptors->socket, POLLIN, 0},
                               {descriptors->lifeline, POLLIN, 0},
                               {descriptors->child_signals, POLLIN, 0},
                               {descriptors->output[0], POLLIN, 0},
                               {descriptors->errors[0], POLLIN, 0}};
    uint64_t start_us = clock_now_us();
    uint64_t limit_us = (uint64_t)time_limit_ms * 1000;
    while (!watched[0].revents && !watched[1].revents && execution->ending == ENDING_EXIT) {
        poll(watched, sizeof watched / sizeof *watched,
             (int)((limit_us - execution->wall_us + 999) / 1000));
        execution->wall_us = clock_now_us() - start_us;
        struct signalfd_siginfo info;
        if ((watched[2].revents && read(descriptors->child_signals, &info, sizeof info) < 0) ||
            has_ended(program))
            return;
        record_some(&execution->output, descriptors->output[0]);
        record_some(&execution->errors, descriptors->errors[0]);
        if (execution->output.total > FLOOD_BYTES) {
            execution->ending = ENDING_FLOOD;
        } else if (execution->wall_us >= limit_us) {
            execution->ending = ENDING_TIMEOUT;
            execution->code = time_limit_ms;
        }
    }
}

/* ---- Ending ---- */

static bool is_own_child(long pid)
{
    char text[256];
    snprintf(text, sizeof text, "/proc/%ld/stat", pid);
    FILE *stat = fopen(text, "re");
    if (!stat)
        return false;
    text[fread(text, 1, sizeof text - 1, stat)] = '\0';
    fclose(stat);
    /* "PID (NAME) S PARENT ...", where NAME may hold anything. */
    const char *name_end = strrchr(text, ')');
    return name_end && strlen(name_end) > 4 && strtol(name_end + 4, NULL, 10) == getpid();
}

/* Returns how many it could kill. */
static int kill_children(void)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    int killed = 0;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        long pid = strtol(entry->d_name, NULL, 10);
        killed += pid > 0 && is_own_child(pid) && kill((pid_t)pid, SIGKILL) == 0;
    }
    closedir(processes);
    return killed;
}

/* The children of each one killed become ours in turn, until there are none. */
static void kill_orphans(void)
{
    for (;;) {
        pid_t reaped = waitpid(-1, NULL, WNOHANG);
        if (reaped < 0 || (reaped == 0 && (kill_children() == 0 || wait(NULL) < 0)))
            return;
    }
}

static void finish(const RunDescriptors *descriptors, pid_t program, Execution *execution)
{
    int status = 0;
    kill(-program, SIGKILL);
    waitpid(program, &status, 0);
    kill_orphans();
    record_rest(&execution->output, descriptors->output[0]);
    record_rest(&execution->errors, descriptors->errors[0]);
    execution->read_input = was_read(descriptors->input);
    if (execution->ending == ENDING_EXIT) {
        execution->ending = WIFEXITED(status) ? ENDING_EXIT : ENDING_SIGNAL;
        execution->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }
}

void supervise(const Program *program, const Buffer *input, int socket)
{
    RunDescriptors descriptors = {.socket = socket, .lifeline = janitor_detach()};
    signal(SIGCHLD, SIG_DFL); /* were it ignored, the program's status would be lost */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* shrinking may crash it hundreds of times */
    bool ready = open_descriptors(&descriptors, input) && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 &&
                 (!program->folder || enter(program->folder));

    pid_t child = 0;
    const int streams[] = {descriptors.input, descriptors.output[1], descriptors.errors[1]};
    Execution execution = {.error = ready ? spawn(program->argv, streams, &child) : errno};
    if (child > 0 && !execution.error) {
        watch(&descriptors, child, program->time_limit_ms, &execution);
        finish(&descriptors, child, &execution);
    }
    send(socket, &execution, sizeof execution, MSG_NOSIGNAL);
    _exit(0);
}
