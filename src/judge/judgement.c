#include "judge/judgement.h"

#include <errno.h>

#include "judge/diagnosis/survey.h"
#include "judge/rerun.h"
#include "judge/setup.h"
#include "judge/shrink.h"

enum { SHRINK_BUDGET_MS = 60000, DIAGNOSIS_BUDGET_MS = 600000 };

static void note_error(Judgement *judgement)
{
    Submission *submission = &judgement->submission;
    if (judgement->trial.error)
        submission_blame(submission, submission->program.argv[0], judgement->trial.error);
}

void judgement_decide(Judgement *judgement, BoardSource boards)
{
    Trial *trial = &judgement->trial;
    judgement->verdict = VERDICT_COMPILE_ERROR;
    if (!judgement_has_verdict(judgement) || !submission_is_built(&judgement->submission))
        return;
    trial_test(trial, boards);
    judgement->verdict = trial->evidence.failure.verdict;
    if (judgement->verdict != VERDICT_ACCEPTED) {
        Mistake fault = setup_find_fault(trial, judgement->submission.opens_files);
        judgement->diagnosis.findings[0].mistake = fault;
        judgement->is_setup_fault = fault != MISTAKE_UNKNOWN;
        /* Each step towards a smaller board that times out takes the whole limit. */
        int budget_ms = judgement->verdict == VERDICT_TIME_LIMIT ? 2 * trial->program->time_limit_ms
                                                                 : SHRINK_BUDGET_MS;
        judgement->is_fully_shrunk = !judgement->is_setup_fault && shrink(trial, budget_ms);
    }
    note_error(judgement);
}

/* Returns whether the program gives one answer to one board, and could be asked enough. */
static bool match_models(Judgement *judgement)
{
    Trial *trial = &judgement->trial;
    bool is_steady = !rerun_finds_changes(trial, &judgement->observations);
    if (survey(&trial->evidence) && is_steady && !diagnose(&trial->evidence, &judgement->diagnosis))
        trial->error = ENOMEM;
    /* A model that could not be put to the test names nothing. */
    if (trial->out_of_time)
        judgement->diagnosis = (Diagnosis){0};
    if (judgement->diagnosis.unexplained)
        observations_add(&judgement->observations,
                         "The mistake accounts for all but %d of the %d answers seen.",
                         judgement->diagnosis.unexplained, trial->evidence.count);
    return is_steady && !trial->out_of_time;
}

void judgement_explain(Judgement *judgement)
{
    if (!judgement_has_failure(judgement) || judgement->is_setup_fault)
        return;
    Trial *trial = &judgement->trial;
    Finding *finding = &judgement->diagnosis.findings[0];
    trial_enter(trial, TRIAL_DIAGNOSING, DIAGNOSIS_BUDGET_MS);
    bool is_reliable = judgement->verdict != VERDICT_TIME_LIMIT && match_models(judgement);
    if (finding->mistake == MISTAKE_UNKNOWN && !trial->error) {
        if (is_reliable)
            survey_further(&trial->evidence);
        Finding observed = observe(&trial->evidence, &judgement->observations);
        if (is_reliable)
            *finding = observed;
        const Language *language = judgement->submission.language;
        if (language && language->has_sanitizers)
            rerun_under_sanitizers(trial, &judgement->submission, finding,
                                   &judgement->observations);
    }
    note_error(judgement);
}

void judgement_close(Judgement *judgement)
{
    trial_close(&judgement->trial);
    submission_close(&judgement->submission);
}
