/* Judges one submission in two steps: first the verdict, and then its explanation. */
#ifndef JUDGE_JUDGEMENT_H
#define JUDGE_JUDGEMENT_H

#include "judge/diagnosis/diagnose.h"
#include "judge/diagnosis/observe.h"
#include "judge/run/submission.h"
#include "judge/shrink.h"

/* The caller zeroes it, opens the trial on the submission's program, and makes the submission. */
typedef struct {
    Submission submission; /* if it has an obstacle, there is no verdict */
    Trial trial;
    BoardSource boards;

    Verdict verdict;
    bool failed_stress_board;
    bool is_setup_fault;
    Shrinking shrinking;

    /* The failure as it stood when the verdict was given. The explanation may shrink it further. */
    Attempt early_failure;
    Execution early_execution;
    ShrinkStatus early_status;

    Diagnosis diagnosis;
    Observations observations;
    Trial last_line; /* a second trial, of a program whose answer follows other output */
} Judgement;

/* Tests the program. If it fails, spends at most a few seconds more on shrinking the board. The
 * boards must last until the judgement is explained. */
void judgement_decide(Judgement *judgement, BoardSource boards);

/* Looks for the cause of a failure or of slowness, for at most the trial's `explain_ms`. */
void judgement_explain(Judgement *judgement);

void judgement_close(Judgement *judgement);

/* Whether some board took more than Baekjoon allows, whichever limits were verdicts. */
bool judgement_is_over_time(const Judgement *judgement);
bool judgement_is_over_memory(const Judgement *judgement);

static inline bool judgement_is_over_limits(const Judgement *judgement)
{
    return judgement_is_over_time(judgement) || judgement_is_over_memory(judgement);
}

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
