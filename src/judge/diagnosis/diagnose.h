/* Names the mistake behind a failure, or admits that it is unknown. */
#ifndef JUDGE_DIAGNOSIS_DIAGNOSE_H
#define JUDGE_DIAGNOSIS_DIAGNOSE_H

#include "judge/diagnosis/evidence.h"
#include "judge/diagnosis/suspects.h"

typedef struct {
    Finding findings[2]; /* the second is MISTAKE_UNKNOWN unless the program has two mistakes */
    Model model;         /* with both */
    int unexplained;     /* answers that the model does not give */
} Diagnosis;

/* Call after the survey. Runs the program on boards that put the best model to the test, until one
 * model has predicted enough wrong answers, missed next to none, and no model of another mistake
 * does as well. Otherwise the mistake is MISTAKE_UNKNOWN. Returns false if memory runs out. */
bool diagnose(Evidence *evidence, Diagnosis *diagnosis);

#endif
