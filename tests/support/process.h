/* Runs a program for a test. Anything that goes wrong, or four silent minutes, fails the test.
 *
 *     Process run = process_run(MAXTILE("solve", "--json"), "1\n2\n");
 *     ck_assert_int_eq(run.status, 0);
 *     process_free(&run);
 *
 * The program inherits the test's environment, and is killed if the test's process ends. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <stddef.h>
#include <sys/types.h>

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define MAXTILE(...) ARGUMENTS(MAXTILE_BINARY, __VA_ARGS__)

typedef struct {
    char *text; /* all that has been read, with a final NUL */
    size_t length;
    int descriptor; /* -1 once it has ended */
} Capture;

typedef struct {
    pid_t id;
    int input; /* -1 once closed */
    Capture out;
    Capture err;
    int status; /* after process_wait: the exit status, or 128 plus the signal */
} Process;

typedef enum { PROCESS_PIPES, PROCESS_TERMINAL } ProcessOutput;

/* With PROCESS_TERMINAL, standard output and standard error each get a terminal of their own. */
Process process_start(const char *const *arguments, ProcessOutput output);

/* Writes to standard input, and captures output meanwhile. The program need not read it. */
void process_send(Process *process, const void *bytes, size_t length);

/* Captures output until `capture`, which is &process->out or &process->err, holds the text. Returns
 * its place there, which lasts until the next call. */
const char *process_await(Process *process, const Capture *capture, const char *text);

void process_signal(const Process *process, int number);

/* Closes standard input, captures the rest of the output, and returns the status. */
int process_wait(Process *process);

/* Starts, sends `input` unless it is NULL, and waits. */
Process process_run(const char *const *arguments, const char *input);

/* Kills the program if it still runs. */
void process_free(Process *process);

#endif
