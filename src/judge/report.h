/* Writes a judgement for people. A failure shows in out->failed. */
#ifndef JUDGE_REPORT_H
#define JUDGE_REPORT_H

#include "judge/judgement.h"

/* The verdict and what was run. For a failure, the board, both answers and the right path. */
void report_add_verdict(Buffer *out, const Judgement *judgement, bool colour);

/* The likely mistake and the observations, if there are any. */
void report_add_explanation(Buffer *out, const Judgement *judgement);

/* Parts that the JSON report shares. The ending is what the failing run or build did. */
void report_add_ending(Buffer *out, const Judgement *judgement);
void report_add_advice(Buffer *out, const Diagnosis *diagnosis);

/* Has the bit of each N that was run. */
uint32_t report_sizes(const Judgement *judgement);

#endif
