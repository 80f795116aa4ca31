/* Writes a judgement for people. If memory runs out, out->failed is set. */
#ifndef JUDGE_REPORT_H
#define JUDGE_REPORT_H

#include "judge/judgement.h"

/* What judgement_decide() found: the verdict, the program, its time and its memory. For a failure,
 * also the board and both answers. */
void report_add_verdict(Buffer *out, const Judgement *judgement, bool colour);

/* What judgement_explain() added, if anything: a smaller board, the likely mistake, and the
 * observations. */
void report_add_explanation(Buffer *out, const Judgement *judgement);

/* Parts that the JSON report shares. The ending is what the failing run or build did. */
void report_add_ending(Buffer *out, const Judgement *judgement);
void report_add_advice(Buffer *out, const Diagnosis *diagnosis);

/* The sizes of the boards that were run: bit N is set for NxN. */
uint32_t report_sizes(const Judgement *judgement);

#endif
