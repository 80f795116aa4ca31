#include "judge/program.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/supervisor.h"
#include "thread/clock.h"

/* The descriptors of one run. Each pair is the judge's end, then the other. */
typedef struct {
    int input; /* a file, so a program that never reads blocks nobody */
    int output[2];
    int errors[2];
    int line[2]; /* to the supervisor */
    int signals;
} Wiring;

static bool wire(Wiring *wiring, const Buffer *input, const sigset_t *signals)
{
    *wiring = (Wiring){memfd_create("board", MFD_CLOEXEC), {-1, -1}, {-1, -1}, {-1, -1}, -1};
    if (wiring->input < 0 || pwrite(wiring->input, input->bytes, input->length, 0) < 0 ||
        pipe2(wiring->output, O_CLOEXEC) != 0 || pipe2(wiring->errors, O_CLOEXEC) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, wiring->line) != 0)
        return false;
    wiring->signals = signalfd(-1, signals, SFD_CLOEXEC);
    return wiring->signals >= 0 && fcntl(wiring->output[0], F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(wiring->errors[0], F_SETFL, O_NONBLOCK) == 0;
}

static void unwire(const Wiring *wiring)
{
    const int all[] = {wiring->input,     wiring->output[0], wiring->output[1], wiring->errors[0],
                       wiring->errors[1], wiring->line[0],   wiring->line[1],   wiring->signals};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        if (all[i] >= 0)
            close(all[i]);
}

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

/* Records output until the supervisor reports, a signal comes, or the program has to be stopped.
 * The judge keeps the pipes' other ends open too, so they never signal an end of their own. */
static void watch(const Wiring *wiring, int time_limit_ms, Execution *execution)
{
    struct pollfd watched[] = {{wiring->line[0], POLLIN, 0},
                               {wiring->signals, POLLIN, 0},
                               {wiring->output[0], POLLIN, 0},
                               {wiring->errors[0], POLLIN, 0}};
    uint64_t deadline_us = clock_now_us() + (uint64_t)time_limit_ms * 1000;
    for (;;) {
        uint64_t now_us = clock_now_us();
        poll(watched, 4, now_us < deadline_us ? (int)((deadline_us - now_us + 999) / 1000) : 0);
        if (watched[0].revents || watched[1].revents)
            return;
        record_some(&execution->output, wiring->output[0]);
        record_some(&execution->errors, wiring->errors[0]);
        if (execution->output.total > FLOOD_BYTES) {
            execution->ending = ENDING_FLOOD;
            return;
        }
        if (now_us >= deadline_us) {
            execution->ending = ENDING_TIMEOUT;
            execution->code = time_limit_ms;
            return;
        }
    }
}

static int supervise(const Program *program, Wiring *wiring, Execution *execution)
{
    pid_t supervisor = fork();
    if (supervisor < 0)
        return errno;
    if (supervisor == 0) {
        close(wiring->line[0]);
        supervisor_run(program->argv, (int[]){wiring->input, wiring->output[1], wiring->errors[1]},
                       wiring->line[1]);
    }
    close(wiring->line[1]);
    wiring->line[1] = -1;

    watch(wiring, program->time_limit_ms, execution);
    shutdown(wiring->line[0], SHUT_WR);
    while (waitpid(supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    SupervisorReport report;
    if (recv(wiring->line[0], &report, sizeof report, MSG_DONTWAIT) != sizeof report)
        return ECHILD;

    record_rest(&execution->output, wiring->output[0]);
    record_rest(&execution->errors, wiring->errors[0]);
    if (execution->ending == ENDING_EXIT) {
        bool exited = WIFEXITED(report.status);
        execution->ending = exited ? ENDING_EXIT : ENDING_SIGNAL;
        execution->code = exited ? WEXITSTATUS(report.status) : WTERMSIG(report.status);
    }
    return report.error;
}

/* Blocks the signals that ask a process to end, other than those that it ignores or blocks. */
static void hold_signals(sigset_t *held, sigset_t *before)
{
    static const int enders[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigprocmask(SIG_BLOCK, NULL, before);
    sigemptyset(held);
    for (size_t i = 0; i < sizeof enders / sizeof *enders; i++) {
        struct sigaction action;
        sigaction(enders[i], NULL, &action);
        if (action.sa_handler != SIG_IGN && !sigismember(before, enders[i]))
            sigaddset(held, enders[i]);
    }
    sigprocmask(SIG_BLOCK, held, NULL);
}

int program_run(const Program *program, const Square *square, Execution *execution)
{
    Buffer input = {0};
    square_add_text(&input, square);
    if (input.failed) {
        buffer_free(&input);
        return ENOMEM;
    }
    *execution = (Execution){.ending = ENDING_EXIT};
    sigset_t held;
    sigset_t before;
    hold_signals(&held, &before);
    Wiring wiring;
    int error = wire(&wiring, &input, &held) ? supervise(program, &wiring, execution) : errno;
    unwire(&wiring);
    buffer_free(&input);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
}
