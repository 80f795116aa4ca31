/* Finds out why a program is slow, by comparing its time on boards where one cut would help with
 * its time on a board where none would. generator/timing_boards.h describes the cuts. */
#ifndef JUDGE_SLOWNESS_H
#define JUDGE_SLOWNESS_H

#include "judge/diagnosis/pruning.h"
#include "judge/trial.h"

/* Call when the trial's slowest board took too long. Adds what the times show, and fills in up to
 * two findings if they show that a cut is missing. */
void slowness_explain(Trial *trial, Finding findings[2], Observations *observations);

#endif
