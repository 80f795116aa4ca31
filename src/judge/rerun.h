/* Runs boards again, to expose a program whose answers depend on more than the board. */
#ifndef JUDGE_RERUN_H
#define JUDGE_RERUN_H

#include "judge/diagnosis/observe.h"
#include "judge/run/submission.h"
#include "judge/trial.h"

/* Whether the program answers some boards differently from run to run. Adds an observation if so.
 */
bool rerun_finds_changes(Trial *trial, Observations *observations);

/* Builds a C or C++ program under sanitizers, and then without optimisation. Undefined behaviour
 * becomes the finding if it shows on the failing boards and seldom on the others. Otherwise it may
 * be harmless, and is only an observation. Call this last: it replaces the program. */
void rerun_under_sanitizers(Trial *trial, Submission *submission, Finding *finding,
                            Observations *observations);

#endif
