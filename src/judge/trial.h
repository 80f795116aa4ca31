/* One program on trial: puts boards to it, and keeps the evidence. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "judge/limits.h"
#include "judge/run/program.h"
#include "judge/verdict.h"

typedef enum { TRIAL_BUILDING, TRIAL_TESTING, TRIAL_SHRINKING, TRIAL_DIAGNOSING } TrialPhase;

enum { DEFAULT_EXPLAIN_MS = 60000 };

typedef struct Trial Trial;

typedef struct {
    Reference *reference;
    uint64_t seed;
    int jobs;

    /* Called when a phase starts, and as runs go by. May be NULL. */
    void (*progress)(void *context, const Trial *trial);
    void *context;

    bool enforces_baekjoon; /* Baekjoon's limits for the language are verdicts */
    Limits limits;          /* the user's own, each of which replaces Baekjoon's */
    int explain_ms;         /* how long to look for a failure's cause; 0 for DEFAULT_EXPLAIN_MS */
} TrialOptions;

/* The most that any test board took, and that board's N. */
typedef struct {
    uint64_t amount;
    int size; /* 0 if no board was run */
} Peak;

struct Trial {
    Evidence evidence; /* first, so that its `ask` finds the trial */
    TrialOptions options;
    const Program *program;
    int error; /* an errno value; once it is set, nothing more is run */
    int capacity;
    SquareSet seen;

    TrialPhase phase;
    uint64_t deadline_us; /* after which the phase starts no run; 0 for none */
    bool out_of_time;

    int tested; /* how far into the test boards it has come */
    uint64_t slowest_us;
    Peak cpu_us;
    Peak memory_kib;
    Execution failed_execution; /* on evidence.failure, whose verdict is the trial's */
};

void trial_open(Trial *trial, const Program *program, const TrialOptions *options);
void trial_close(Trial *trial);

/* `budget_ms` is 0 for no limit. */
void trial_enter(Trial *trial, TrialPhase phase, int budget_ms);

/* Legal boards, which may be made as they are needed. */
typedef struct {
    int count;
    bool (*board_at)(const void *context, int index, Square *square); /* false leaves it out */
    const void *context;
} BoardSource;

BoardSource board_source_of(const Square *boards, int count);

/* Runs the boards that were not run before, in order. Stops at one whose verdict has its bit in
 * `verdicts`, makes that the trial's failure, and returns its index. Otherwise returns -1. */
int trial_find_failure(Trial *trial, BoardSource boards, unsigned verdicts);

/* Goes through the test boards until the program fails. */
void trial_test(Trial *trial, BoardSource boards);

/* Runs a board again or aside, without adding to the evidence. */
Attempt trial_try(Trial *trial, const Square *square, Execution *execution);

#endif
