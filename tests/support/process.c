#include "support/process.h"

#include <check.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

/* A busy machine can keep a program silent for minutes. The patience ends just before the limit on
 * a whole test, so that a real hang is reported with what the program printed. */
enum { PATIENCE_MS = 240000, READ_SIZE = 65536 };

/* ends[0] reads what is written to ends[1]. */
static void open_channel(ProcessOutput output, int ends[2])
{
    if (output == PROCESS_PIPES) {
        ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
        return;
    }
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert(ends[0] >= 0 && grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0);
    ends[1] = open(ptsname(ends[0]), O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct termios mode;
    ck_assert_int_eq(tcgetattr(ends[1], &mode), 0);
    cfmakeraw(&mode); /* or each \n would arrive as \r\n */
    ck_assert_int_eq(tcsetattr(ends[1], TCSANOW, &mode), 0);
}

static Capture capture_from(int ends[2])
{
    close(ends[1]);
    Capture capture = {calloc(1, 1), 0, ends[0]};
    ck_assert_ptr_nonnull(capture.text);
    return capture;
}

Process process_start(const char *const *arguments, ProcessOutput output)
{
    int in[2];
    int out[2];
    int err[2];
    open_channel(PROCESS_PIPES, in);
    open_channel(output, out);
    open_channel(output, err);
    signal(SIGPIPE, SIG_IGN);
    pid_t id = fork();
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        signal(SIGPIPE, SIG_DFL);
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        dup2(err[1], STDERR_FILENO);
        execvp(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    ck_assert_int_gt(id, 0);
    close(in[0]);
    fcntl(in[1], F_SETFL, O_NONBLOCK);
    return (Process){id, in[1], capture_from(out), capture_from(err), -1};
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static void read_more(Capture *capture)
{
    char *text = realloc(capture->text, capture->length + READ_SIZE + 1);
    ck_assert_ptr_nonnull(text);
    capture->text = text;
    ssize_t count = read(capture->descriptor, text + capture->length, READ_SIZE);
    if (count > 0)
        capture->length += (size_t)count;
    else
        close_once(&capture->descriptor);
    text[capture->length] = '\0';
}

/* Waits for output, or for room in `input` unless that is -1. */
static void pump(Process *process, int input)
{
    struct pollfd watched[] = {{process->out.descriptor, POLLIN, 0},
                               {process->err.descriptor, POLLIN, 0},
                               {input, POLLOUT, 0}};
    ck_assert_msg(poll(watched, 3, PATIENCE_MS) != 0, "the program hangs, after: %.1000s",
                  process->err.text);
    if (watched[0].revents)
        read_more(&process->out);
    if (watched[1].revents)
        read_more(&process->err);
}

void process_send(Process *process, const void *bytes, size_t length)
{
    for (size_t sent = 0; sent < length;) {
        pump(process, process->input);
        ssize_t count = write(process->input, (const char *)bytes + sent, length - sent);
        if (count < 0 && errno != EAGAIN)
            return;
        sent += count > 0 ? (size_t)count : 0;
    }
}

const char *process_await(Process *process, const Capture *capture, const char *text)
{
    while (!strstr(capture->text, text)) {
        ck_assert_msg(capture->descriptor >= 0, "no '%s' in: %.1000s\n%.1000s", text,
                      process->out.text, process->err.text);
        pump(process, -1);
    }
    return strstr(capture->text, text);
}

void process_signal(const Process *process, int number)
{
    ck_assert_int_lt(process->status, 0);
    ck_assert_int_eq(kill(process->id, number), 0);
}

int process_wait(Process *process)
{
    close_once(&process->input);
    while (process->out.descriptor >= 0 || process->err.descriptor >= 0)
        pump(process, -1);
    int status = 0;
    ck_assert_int_eq(waitpid(process->id, &status, 0), process->id);
    process->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return process->status;
}

Process process_run(const char *const *arguments, const char *input)
{
    Process process = process_start(arguments, PROCESS_PIPES);
    if (input)
        process_send(&process, input, strlen(input));
    process_wait(&process);
    return process;
}

void process_free(Process *process)
{
    if (process->status < 0) {
        kill(process->id, SIGKILL);
        waitpid(process->id, NULL, 0);
    }
    close_once(&process->input);
    close_once(&process->out.descriptor);
    close_once(&process->err.descriptor);
    free(process->out.text);
    free(process->err.text);
}
