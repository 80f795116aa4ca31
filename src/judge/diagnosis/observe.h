/* What can be said of a program's failures without knowing their cause. */
#ifndef JUDGE_DIAGNOSIS_OBSERVE_H
#define JUDGE_DIAGNOSIS_OBSERVE_H

#include "judge/diagnosis/evidence.h"
#include "judge/diagnosis/mistakes.h"

enum { MAX_OBSERVATIONS = 16, OBSERVATION_SIZE = 400 };

typedef struct {
    int count;
    char sentences[MAX_OBSERVATIONS][OBSERVATION_SIZE];
} Observations;

void observations_add(Observations *observations, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Adds sentences that hold for every attempt and are unlikely to hold by chance, such as "It fails
 * only where N is odd." Returns a mistake if the program fails only where one direction is needed,
 * or only where a direction is needed twice in a row. */
Finding observe(const Evidence *evidence, Observations *observations);

#endif
