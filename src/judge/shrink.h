/* Makes a failing board as small as it can: in size, then in tiles, then in their values. */
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "judge/trial.h"

/* Replaces the trial's failure by smaller legal boards that get the same verdict. Starts no run
 * once `budget_ms` have gone by, and returns false if that cut it short. */
bool shrink(Trial *trial, int budget_ms);

#endif
