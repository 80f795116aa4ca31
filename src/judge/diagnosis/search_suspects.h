/* The suspects that play each move rightly, but lose some sequences of moves or mix them up. */
#ifndef JUDGE_DIAGNOSIS_SEARCH_SUSPECTS_H
#define JUDGE_DIAGNOSIS_SEARCH_SUSPECTS_H

#include "judge/diagnosis/suspect.h"

/* Searches that never try some direction. */
void suspects_add_missing_directions(Suspects *suspects);

/* Searches that ban some sequences, prune wrongly, or let one branch disturb the next. */
void suspects_add_searches(Suspects *suspects, int moves);

#endif
