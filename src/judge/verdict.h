/* The verdict on one run of a program. */
#ifndef JUDGE_VERDICT_H
#define JUDGE_VERDICT_H

#include <stdbool.h>
#include <stdint.h>

#include "judge/diagnosis/evidence.h"
#include "judge/run/execution.h"

/* "accepted", "wrong_answer" and so on. */
const char *verdict_name(Verdict verdict);

/* Reads one whole number of up to 18 digits, written the plain way, with only white space around
 * it. Judges compare text, so 016, +16 and 16.0 are no answers. */
bool verdict_read_answer(const char *bytes, size_t length, int64_t *answer);

/* `got` is set for VERDICT_ACCEPTED and VERDICT_WRONG_ANSWER. */
Verdict verdict_of(const Execution *execution, uint64_t expected, int64_t *got);

/* The verdict that the run would get if it had printed only its last line that is not blank. */
Verdict verdict_of_last_line(const Execution *execution, uint64_t expected, int64_t *got);

static inline bool verdict_is_limit(Verdict verdict)
{
    return verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT;
}

#endif
