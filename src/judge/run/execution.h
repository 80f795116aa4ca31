/* A program to run, and the record of one run. */
#ifndef JUDGE_RUN_EXECUTION_H
#define JUDGE_RUN_EXECUTION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *const *argv;      /* ends with NULL; argv[0] is looked up on PATH */
    int time_limit_ms;      /* by the clock on the wall */
    int cpu_limit_ms;       /* 0 for none */
    int memory_limit_mib;   /* on resident memory; 0 for none but the ceiling */
    int memory_ceiling_mib; /* protects the machine from a program without a limit; 0 for none */
    const char *folder;     /* unless NULL, it runs there, set up as on an online judge */
    char *const *sandbox;   /* the bubblewrap command that confines it, or NULL */
} Program;

enum { RECORDING_SIZE = 2048, FLOOD_BYTES = 1 << 20 };

/* The bytes of a stream. Of a longer one, the first and the last RECORDING_SIZE / 2. */
typedef struct {
    char bytes[RECORDING_SIZE];
    size_t length;
    size_t total; /* how many the stream had */
} Recording;

/* A run that went beyond its processor time or memory gets that ending, even if it ended by itself
 * before it could be stopped. */
typedef enum {
    ENDING_EXIT,        /* code is the exit status */
    ENDING_SIGNAL,      /* code is the signal */
    ENDING_TIMEOUT,     /* code is the limit in milliseconds */
    ENDING_FLOOD,       /* stopped after FLOOD_BYTES of standard output */
    ENDING_CPU_LIMIT,   /* code is the limit in milliseconds */
    ENDING_MEMORY_LIMIT /* code is the limit, or the ceiling, in MiB */
} Ending;

typedef struct {
    Ending ending;
    int code;
    Recording output;
    Recording errors;
    bool read_input;
    uint64_t wall_us;
    uint64_t cpu_us;     /* user and system time, of the program and all that it started */
    uint64_t memory_kib; /* the most that they had resident together */
    int error; /* an errno value if the program could not be run; then only `errors` may be set */
} Execution;

static inline bool execution_succeeded(const Execution *execution)
{
    return !execution->error && execution->ending == ENDING_EXIT && execution->code == 0;
}

#endif
