/* What a program has answered, and a way to ask it more. */
#ifndef JUDGE_DIAGNOSIS_EVIDENCE_H
#define JUDGE_DIAGNOSIS_EVIDENCE_H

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

typedef struct {
    Square square;
    Solution solution;
    Verdict verdict;
    bool is_derived; /* from another board, by shrinking or turning it */
    int64_t got;     /* if it has an answer */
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
    Attempt failure; /* the smallest so far */

    /* Runs the program on those of the boards that are new, and adds the attempts. Returns false
     * once it runs no more, for lack of time or after an error. */
    bool (*ask)(struct Evidence *evidence, const Square *boards, int count);
} Evidence;

#endif
