/* What a program has answered, and a way to ask it more. */
#ifndef JUDGE_DIAGNOSIS_EVIDENCE_H
#define JUDGE_DIAGNOSIS_EVIDENCE_H

#include "base/clock.h"
#include "judge/generator/reference.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_TIME_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_BAD_OUTPUT,
    VERDICT_COMPILE_ERROR,
    VERDICT_MEMORY_LIMIT
} Verdict;

/* One run of the program on one board. */
typedef struct {
    Square square;
    Solution solution;
    Verdict verdict;
    bool is_derived; /* the board was made from a failing one, so it is no independent evidence */
    int64_t got;     /* the number printed, if attempt_has_answer() */
} Attempt;

static inline bool attempt_has_answer(const Attempt *attempt)
{
    return attempt->verdict == VERDICT_ACCEPTED || attempt->verdict == VERDICT_WRONG_ANSWER;
}

static inline bool attempt_is_too_low(const Attempt *attempt)
{
    return attempt->verdict == VERDICT_WRONG_ANSWER &&
           attempt->got < (int64_t)rank_to_tile(attempt->solution.rank);
}

typedef struct Evidence {
    Reference *reference;
    uint64_t seed;
    Attempt *attempts; /* one for each board that was run; they move as more are added */
    int count;
    Attempt failure; /* the smallest failing board so far */

    /* Runs the program on those of the boards that are new, and adds the attempts. Returns false
     * once it runs no more, for lack of time or after an error. */
    bool (*ask)(struct Evidence *evidence, const Square *boards, int count);
    uint64_t deadline_us; /* for runs and for the judge's own work; 0 for none */
} Evidence;

static inline bool evidence_is_late(const Evidence *evidence)
{
    return evidence->deadline_us && clock_now_us() >= evidence->deadline_us;
}

/* As `ask`, for boards that were made from failing ones. */
static inline bool evidence_ask_derived(Evidence *evidence, const Square *boards, int count)
{
    int known = evidence->count;
    bool goes_on = evidence->ask(evidence, boards, count);
    for (int i = known; i < evidence->count; i++)
        evidence->attempts[i].is_derived = true;
    return goes_on;
}

#endif
