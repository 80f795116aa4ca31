/* One program on trial: puts boards to it, and keeps the record of what it answered. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "generator/reference.h"
#include "judge/verdict.h"

typedef enum { PHASE_TESTING, PHASE_SHRINKING, PHASE_DIAGNOSING } Phase;

typedef struct Trial Trial;

typedef struct {
    int moves; /* 1 to HARD_MOVES */
    uint64_t seed;

    /* Runs the program on a board. Returns 0, or an errno value if it could not. */
    int (*run)(void *context, const Square *square, Execution *execution);
    /* Called before each run. May be NULL. */
    void (*progress)(void *context, const Trial *trial, const Square *square);
    void *context;
} TrialOptions;

typedef struct {
    Square square;
    Solution solution;
    Verdict verdict;
    int64_t got; /* if the verdict is accepted or wrong answer */
} Attempt;

struct Trial {
    TrialOptions options;
    Reference reference;
    Phase phase;
    int error; /* an errno value; once it is set, nothing more is run */

    Attempt *attempts; /* one for each board that was run */
    int attempt_count;
    int capacity;
    Execution latest;

    int tested; /* how far into the series the trial has come */

    /* The smallest failure so far. Its verdict is the trial's. */
    Attempt failure;
    Execution failed_execution;
    bool shrinking_cut_short;
};

/* Close it even if trial->error is set. */
void trial_open(Trial *trial, const TrialOptions *options);
void trial_close(Trial *trial);

/* Runs the program on a legal board, and returns the attempt, which lasts until the next call.
 * NULL if this board was run before, or on an error. */
const Attempt *trial_run(Trial *trial, const Square *square);

/* Makes the attempt that trial_run has just returned the trial's failure. */
void trial_convict(Trial *trial, const Attempt *attempt);

/* Runs one more test board, and convicts the program if it fails. */
void trial_test_board(Trial *trial, const Square *square);

/* Goes through the series until the program fails or `count` boards are done. */
void trial_test(Trial *trial, int count);

#endif
