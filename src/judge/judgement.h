/* Judges one submission from start to end, in two steps: the verdict, and then its explanation. */
#ifndef JUDGE_JUDGEMENT_H
#define JUDGE_JUDGEMENT_H

#include "judge/diagnosis/diagnose.h"
#include "judge/diagnosis/observe.h"
#include "judge/run/submission.h"
#include "judge/trial.h"

/* The caller zeroes it, opens the trial on the submission's program, and makes the submission. */
typedef struct {
    Submission submission; /* if it has an obstacle, there is no verdict */
    Trial trial;
    Verdict verdict;
    bool is_setup_fault;
    bool is_fully_shrunk;
    Diagnosis diagnosis;
    Observations observations;
} Judgement;

/* Tests the program, and shrinks a failing board unless the fault is in the set-up. */
void judgement_decide(Judgement *judgement, BoardSource boards);

/* Names the mistake, or else makes observations. This takes many more runs. */
void judgement_explain(Judgement *judgement);

void judgement_close(Judgement *judgement);

static inline bool judgement_has_verdict(const Judgement *judgement)
{
    return !*judgement->submission.obstacle;
}

/* Whether the program ran, and failed on a board. */
static inline bool judgement_has_failure(const Judgement *judgement)
{
    return judgement_has_verdict(judgement) &&
           judgement->trial.evidence.failure.verdict != VERDICT_ACCEPTED;
}

#endif
