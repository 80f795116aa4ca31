/* Finds one move that shows a mistake in the slide, for the report to draw. */
#ifndef JUDGE_DIAGNOSIS_ILLUSTRATE_H
#define JUDGE_DIAGNOSIS_ILLUSTRATE_H

#include "judge/diagnosis/evidence.h"
#include "judge/diagnosis/model.h"

typedef struct {
    int number; /* of the move on its path, from 1 */
    uint8_t path[MAX_PATH];
    Square before;
    Square right;
    Square wrong;
} WrongMove;

/* Finds the first move on which the model's slide and the rule differ: along the right path if the
 * program's answer was too low, and else along a path to its answer. False if there is none. */
bool illustrate(const Model *model, const Attempt *failure, int moves, WrongMove *move);

#endif
