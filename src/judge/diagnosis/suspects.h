/* The whole list of suspects: a model of each way in which people make each mistake. */
#ifndef JUDGE_DIAGNOSIS_SUSPECTS_H
#define JUDGE_DIAGNOSIS_SUSPECTS_H

#include "judge/diagnosis/suspect.h"

/* Lists every model for a problem with this move budget. The caller frees the list. NULL if memory
 * runs out. */
Suspects *suspects_new(int moves);

/* Makes the model of a program with both mistakes. Returns false if a program cannot have both,
 * as with two wrong move budgets. */
bool suspects_combine(const Suspect *first, const Suspect *second, Model *both);

#endif
