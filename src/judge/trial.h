/* One program on trial: runs it on boards, and keeps its answers as evidence. */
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

    /* Called when a phase starts, and after each run. May be NULL. */
    void (*progress)(void *context, const Trial *trial);
    void *context;

    bool enforces_baekjoon; /* Baekjoon's limits for the language are verdicts */
    Limits limits;          /* the user's own, each of which replaces Baekjoon's */
    int explain_ms;         /* how long to look for a failure's cause; 0 for DEFAULT_EXPLAIN_MS */
} TrialOptions;

/* The most that any test board took of some resource. */
typedef struct {
    uint64_t amount;
    int size;         /* that board's N, or 0 if no board was run */
    bool was_stopped; /* at a limit, so the board may need more */
} Peak;

struct Trial {
    Evidence evidence; /* comes first, so that its `ask` can cast it to the trial */
    TrialOptions options;
    const Program *program;
    bool reads_last_line; /* the output's last line is the answer, whatever comes before it */
    int error;            /* an errno value; once it is set, nothing more is run */
    int capacity;         /* of evidence.attempts */
    SquareSet seen;

    TrialPhase phase;
    bool out_of_time; /* a board was left out or cut off because of evidence.deadline_us */

    int tested; /* how many of the test boards it has been through */
    Peak cpu_us;
    Peak memory_kib;
    Execution failed_execution; /* the run on evidence.failure */
};

void trial_open(Trial *trial, const Program *program, const TrialOptions *options);
void trial_close(Trial *trial);

/* Starts a phase. No run goes on past `deadline_us`, unless that is 0. */
void trial_enter(Trial *trial, TrialPhase phase, uint64_t deadline_us);

/* A list of legal boards, which may be made only when they are needed. */
typedef struct {
    int count;
    bool (*board_at)(const void *context, int index, Square *square); /* false leaves it out */
    const void *context;
} BoardSource;

BoardSource board_source_of(const Square *boards, int count);

enum { ANY_FAILURE = INT_MAX & ~(1 << VERDICT_ACCEPTED) };

/* Runs the boards that were not run before, in order. Stops at one whose verdict has its bit in
 * `verdicts`, makes that the trial's failure, and returns its index. Otherwise returns -1. */
int trial_find_failure(Trial *trial, BoardSource boards, unsigned verdicts);

/* Goes through the test boards until the program fails. */
void trial_test(Trial *trial, BoardSource boards);

/* Runs one board, even one that was run before, and does not add it to the evidence. The attempt
 * means nothing unless trial_goes_on() holds afterwards. */
Attempt trial_try(Trial *trial, const Square *square, Execution *execution);

static inline bool trial_goes_on(const Trial *trial)
{
    return !trial->error && !trial->out_of_time;
}

#endif
