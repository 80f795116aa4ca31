/* Runs someone's program once, without a shell, and leaves nothing of it running. No sandbox: the
 * program has all the rights of the user. */
#ifndef JUDGE_PROGRAM_H
#define JUDGE_PROGRAM_H

#include <stddef.h>

#include "generator/square.h"

enum { RECORDING_SIZE = 2048, FLOOD_BYTES = 1 << 20 };

/* The bytes of a stream. Of a longer one, the first and the last RECORDING_SIZE / 2. */
typedef struct {
    char bytes[RECORDING_SIZE];
    size_t length;
    size_t total; /* how many the stream had */
} Recording;

typedef enum {
    ENDING_EXIT,    /* code is the exit status */
    ENDING_SIGNAL,  /* code is the signal */
    ENDING_TIMEOUT, /* code is the limit in milliseconds */
    ENDING_FLOOD    /* stopped after FLOOD_BYTES of standard output */
} Ending;

typedef struct {
    Ending ending;
    int code;
    Recording output;
    Recording errors;
} Execution;

typedef struct {
    char *const *argv; /* ends with NULL; argv[0] is looked up on PATH */
    int time_limit_ms; /* by the clock on the wall */
} Program;

/* Gives the program the board as its input. Returns 0, or an errno value if it could not be run.
 * A signal that would end the caller meanwhile does so once the program is gone. The caller must
 * have just one thread. */
int program_run(const Program *program, const Square *square, Execution *execution);

#endif
