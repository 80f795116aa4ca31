/* Writes the outcome of a trial. The program's own output stays harmless text. A failure shows in
 * out->failed. */
#ifndef JUDGE_REPORT_H
#define JUDGE_REPORT_H

#include "diagnosis/mistakes.h"
#include "judge/trial.h"

/* The verdict and, for a failure, the board, both answers and the right path. */
void report_add_verdict(Buffer *out, const Trial *trial, bool colour);

void report_add_diagnosis(Buffer *out, const Suspect *suspect);

/* All of the above, as one line of JSON. */
void report_add_json(Buffer *out, const Trial *trial, const Suspect *suspect);

#endif
