/* Names the mistake behind a failure, or admits that it is unknown. */
#ifndef JUDGE_DIAGNOSIS_DIAGNOSE_H
#define JUDGE_DIAGNOSIS_DIAGNOSE_H

#include "judge/diagnosis/evidence.h"
#include "judge/diagnosis/suspects.h"

typedef struct {
    Finding findings[2]; /* the second is MISTAKE_UNKNOWN unless the program has two mistakes */
    Model model;         /* of a program with those mistakes */
    int unexplained;     /* answers that the model does not give */
} Diagnosis;

/* Call after survey(). Finds the model that best predicts the program's answers, and runs the
 * program on more boards to test it. A mistake is named only if its model has predicted enough
 * wrong answers, has missed hardly any answer, and no model of another mistake does as well.
 * Otherwise the mistake is MISTAKE_UNKNOWN. Returns false if memory runs out. */
bool diagnose(Evidence *evidence, Diagnosis *diagnosis);

#endif
