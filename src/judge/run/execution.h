/* A program to run, and the record of one run. */
#ifndef JUDGE_RUN_EXECUTION_H
#define JUDGE_RUN_EXECUTION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *const *argv;  /* ends with NULL; argv[0] is looked up on PATH */
    int time_limit_ms;  /* by the clock on the wall */
    const char *folder; /* unless NULL, it runs there, set up as on an online judge */
} Program;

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
    bool read_input;
    uint64_t wall_us;
    int error; /* an errno value if the program could not be run, and then nothing else is set */
} Execution;

#endif
