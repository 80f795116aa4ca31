/* The boards that every failing program is asked about. They are made to expose every kind of
 * fault, so they tell a model from its near misses, and give observations their ground. */
#ifndef JUDGE_DIAGNOSIS_SURVEY_H
#define JUDGE_DIAGNOSIS_SURVEY_H

#include "judge/diagnosis/evidence.h"
#include "judge/generator/climb.h"

/* Returns whether the program was run on all of them. */
bool survey(Evidence *evidence);

/* For when no model fits. Adds failing boards in every orientation, which refutes any direction
 * that only chance has singled out. */
void survey_further(Evidence *evidence);

/* Climbs to a small board. Returns whether it meets the goal's condition. */
bool survey_climb(Reference *reference, const ClimbGoal *goal, Rng *rng, Square *square);

#endif
