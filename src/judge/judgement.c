#include "judge/judgement.h"

#include <errno.h>
#include <inttypes.h>

#include "base/clock.h"
#include "judge/diagnosis/probe.h"
#include "judge/diagnosis/survey.h"
#include "judge/rerun.h"
#include "judge/setup.h"
#include "judge/slowness.h"

enum {
    EARLY_SHRINK_US = 3000000,
    STRESS_PATIENCE = 3 /* times Baekjoon's limit, after which the point is made */
};

static void note_error(Judgement *judgement)
{
    Submission *submission = &judgement->submission;
    int error = judgement->trial.error ? judgement->trial.error : judgement->last_line.error;
    if (error)
        submission_blame(submission, submission->program.argv[0], error);
}

bool judgement_is_over_time(const Judgement *judgement)
{
    const Peak *peak = &judgement->trial.cpu_us;
    return peak->size &&
           peak->amount > (uint64_t)limits_of_baekjoon(&judgement->submission).cpu_ms * 1000;
}

bool judgement_is_over_memory(const Judgement *judgement)
{
    const Peak *peak = &judgement->trial.memory_kib;
    return peak->size &&
           peak->amount > (uint64_t)limits_of_baekjoon(&judgement->submission).memory_mib * 1024;
}

/* ---- The verdict ---- */

static void enforce_limits(Submission *submission, const TrialOptions *options)
{
    Limits own = options->limits;
    Limits others = options->enforces_baekjoon ? limits_of_baekjoon(submission) : (Limits){0};
    submission->program.cpu_limit_ms = own.cpu_ms ? own.cpu_ms : others.cpu_ms;
    submission->program.memory_limit_mib = own.memory_mib ? own.memory_mib : others.memory_mib;
}

/* Returns whether the program failed. These boards are made to be slow, so their time and memory
 * are verdicts only where the user has asked for a limit. Otherwise they are just measured. */
static bool test_stress_boards(Judgement *judgement)
{
    Program *program = &judgement->submission.program;
    unsigned verdicts = ANY_FAILURE;
    if (!program->memory_limit_mib)
        verdicts &= ~(1U << VERDICT_MEMORY_LIMIT);
    if (!program->cpu_limit_ms) {
        verdicts &= ~(1U << VERDICT_TIME_LIMIT);
        program->cpu_limit_ms = STRESS_PATIENCE * limits_of_baekjoon(&judgement->submission).cpu_ms;
    }
    Square boards[STRESS_BOARDS];
    for (int i = 0; i < STRESS_BOARDS; i++)
        boards[i] = stress_board(i);
    return trial_find_failure(&judgement->trial, board_source_of(boards, STRESS_BOARDS),
                              verdicts) >= 0;
}

void judgement_decide(Judgement *judgement, BoardSource boards)
{
    Trial *trial = &judgement->trial;
    Submission *submission = &judgement->submission;
    judgement->boards = boards;
    judgement->verdict = VERDICT_COMPILE_ERROR;
    if (!judgement_has_verdict(judgement) || !submission_is_built(submission))
        return;
    enforce_limits(submission, &trial->options);
    trial_test(trial, boards);
    if (!judgement_has_failure(judgement) && trial->options.reference->moves == HARD_MOVES)
        judgement->failed_stress_board = test_stress_boards(judgement);
    judgement->verdict = trial->evidence.failure.verdict;
    /* From here on, even a slow answer is evidence. */
    submission->program.cpu_limit_ms = 0;

    if (judgement_has_failure(judgement)) {
        Mistake fault = setup_find_fault(trial, submission->opens_files);
        judgement->diagnosis.findings[0].mistake = fault;
        judgement->is_setup_fault = fault != MISTAKE_UNKNOWN;
        if (!judgement->is_setup_fault)
            shrink(trial, &judgement->shrinking, clock_now_us() + EARLY_SHRINK_US);
        judgement->early_failure = trial->evidence.failure;
        judgement->early_execution = trial->failed_execution;
        judgement->early_status = judgement->shrinking.status;
    }
    note_error(judgement);
}

/* ---- The explanation ---- */

/* When each step must end, so that the ones after it still get their turn. */
typedef struct {
    uint64_t shrinking_us;
    uint64_t models_us;
    uint64_t end_us;
} Deadlines;

static Deadlines deadlines_from_now(uint64_t allowed_us)
{
    uint64_t now = clock_now_us();
    return (Deadlines){now + allowed_us / 3, now + allowed_us * 5 / 6, now + allowed_us};
}

/* Returns whether the evidence is complete, and comes from a program that gives one answer to one
 * board. Only such evidence may name a mistake. */
static bool match_models(Trial *trial, Diagnosis *diagnosis, Observations *observations)
{
    Evidence *evidence = &trial->evidence;
    bool is_steady = !rerun_finds_changes(trial, observations);
    if (is_steady) {
        probe_path(evidence, observations);
        probe_images(evidence, observations);
    }
    if (survey(evidence) && is_steady && !diagnose(evidence, diagnosis))
        trial->error = ENOMEM;
    bool is_complete = !trial->out_of_time && !evidence_is_late(evidence);
    if (!is_complete) {
        *diagnosis = (Diagnosis){0};
        observations_add(observations,
                         "The search for the mistake ran out of time (see --explain-ms and "
                         "--time-limit-ms).");
    }
    if (diagnosis->unexplained)
        observations_add(observations,
                         "The mistake accounts for all but %d of the %d answers seen.",
                         diagnosis->unexplained, evidence->count);
    return is_steady && is_complete;
}

/* Looks for the cause of the trial's failure: by models, then by what the failures have in common,
 * and last under sanitizers. */
static void explain_failure(Judgement *judgement, Trial *trial, Diagnosis *diagnosis,
                            const Deadlines *deadlines)
{
    Observations *observations = &judgement->observations;
    Finding *finding = &diagnosis->findings[0];
    trial_enter(trial, TRIAL_DIAGNOSING, deadlines->models_us);
    bool is_reliable = trial->evidence.failure.verdict != VERDICT_TIME_LIMIT &&
                       match_models(trial, diagnosis, observations);
    if (finding->mistake != MISTAKE_UNKNOWN || trial->error)
        return;

    trial_enter(trial, TRIAL_DIAGNOSING, deadlines->end_us);
    is_reliable = is_reliable && survey_further(&trial->evidence);
    Finding observed = observe(&trial->evidence, observations);
    if (is_reliable && !evidence_is_late(&trial->evidence))
        *finding = observed;
    const Language *language = judgement->submission.language;
    if (language && language->has_sanitizers)
        rerun_under_sanitizers(trial, &judgement->submission, finding, observations);
}

/* Whether the program failed only by printing more than a number, with a number last. */
static bool has_answer_on_last_line(const Judgement *judgement)
{
    Mistake fault = judgement->diagnosis.findings[0].mistake;
    int64_t got = 0;
    return judgement->verdict == VERDICT_BAD_OUTPUT &&
           (fault == MISTAKE_UNKNOWN || fault == MISTAKE_EXTRA_OUTPUT) &&
           verdict_of_last_line(&judgement->early_execution, 0, &got) != VERDICT_BAD_OUTPUT;
}

/* Judges the program again as if its debugging output were gone, so that its author does not have
 * to remove that first to learn of a wrong answer. */
static void judge_last_line(Judgement *judgement, uint64_t end_us)
{
    Trial *trial = &judgement->last_line;
    const Evidence *evidence = &trial->evidence;
    judgement->diagnosis.findings[0].mistake = MISTAKE_EXTRA_OUTPUT;
    trial_open(trial, judgement->trial.program, &judgement->trial.options);
    trial->reads_last_line = true;
    trial_enter(trial, TRIAL_DIAGNOSING, end_us);
    if (trial_find_failure(trial, judgement->boards, 1U << VERDICT_WRONG_ANSWER) < 0) {
        int right = 0;
        for (int i = 0; i < evidence->count; i++)
            right += evidence->attempts[i].verdict == VERDICT_ACCEPTED;
        observations_add(&judgement->observations,
                         "Its last line is the right answer on all %d boards where it printed a "
                         "number there%s.",
                         right, trial->out_of_time ? ", before time ran out" : "");
        if (right < evidence->count)
            observations_add(&judgement->observations,
                             "It crashed or went beyond a limit on %d of the other boards.",
                             evidence->count - right);
        return;
    }
    uint64_t now = clock_now_us();
    Deadlines deadlines = deadlines_from_now(end_us > now ? end_us - now : 0);
    shrink(trial, &(Shrinking){0}, deadlines.shrinking_us);
    observations_add(&judgement->observations,
                     "Its last line is wrong too: %" PRId64 " in place of %" PRIu64 " (%s).",
                     evidence->failure.got, rank_to_tile(evidence->failure.solution.rank),
                     square_brief(&evidence->failure.square).text);
    Diagnosis diagnosis = {0};
    explain_failure(judgement, trial, &diagnosis, &deadlines);
    judgement->diagnosis.findings[1] = diagnosis.findings[0];
}

void judgement_explain(Judgement *judgement)
{
    if (!judgement_has_verdict(judgement))
        return;
    Trial *trial = &judgement->trial;
    Diagnosis *diagnosis = &judgement->diagnosis;
    Deadlines deadlines = deadlines_from_now((uint64_t)trial->options.explain_ms * 1000);
    if (judgement->shrinking.status == SHRINK_UNFINISHED)
        shrink(trial, &judgement->shrinking, deadlines.shrinking_us);

    if (judgement->verdict == VERDICT_TIME_LIMIT ||
        (judgement->verdict == VERDICT_ACCEPTED && judgement_is_over_time(judgement))) {
        trial_enter(trial, TRIAL_DIAGNOSING, deadlines.end_us);
        slowness_explain(trial, diagnosis->findings, &judgement->observations);
    }
    if (has_answer_on_last_line(judgement))
        judge_last_line(judgement, deadlines.end_us);
    else if (judgement->shrinking.status != SHRINK_NOT_TRIED && !diagnosis->findings[0].mistake)
        explain_failure(judgement, trial, diagnosis, &deadlines);
    note_error(judgement);
}

void judgement_close(Judgement *judgement)
{
    trial_close(&judgement->trial);
    trial_close(&judgement->last_line);
    submission_close(&judgement->submission);
}
