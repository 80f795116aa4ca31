/* The boards that every failing program is asked about. They are made to expose every kind of
 * fault. So they tell the right model from models that are nearly right, and they give enough
 * answers for an observation to rest on. */
#ifndef JUDGE_DIAGNOSIS_SURVEY_H
#define JUDGE_DIAGNOSIS_SURVEY_H

#include "judge/diagnosis/evidence.h"
#include "judge/generator/climb.h"

/* Returns whether the program was run on all of them. */
bool survey(Evidence *evidence);

/* For when no model fits. Adds the rotations and mirror images of some failing boards, so that a
 * direction which those boards share by chance is not blamed. Returns whether all were run. */
bool survey_further(Evidence *evidence);

/* Climbs to a small board. Returns whether it meets the goal's condition. */
bool survey_climb(Reference *reference, const ClimbGoal *goal, Rng *rng, Square *square);

#endif
