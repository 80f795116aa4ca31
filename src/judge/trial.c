#include "judge/trial.h"

#include <errno.h>
#include <stdlib.h>

#include "base/clock.h"

typedef struct {
    Trial *trial;
    BoardSource boards;
    unsigned verdicts;
    int found;
} FailureSearch;

static void show_progress(const Trial *trial)
{
    if (trial->options.progress)
        trial->options.progress(trial->options.context, trial);
}

static Attempt attempt_of(Trial *trial, const Square *square, const Execution *execution)
{
    Reference *reference = trial->options.reference;
    Attempt attempt = {.square = *square,
                       .solution = reference_solve(reference, square, reference->moves),
                       .is_derived = trial->phase == TRIAL_SHRINKING};
    attempt.verdict = verdict_of(execution, rank_to_tile(attempt.solution.rank), &attempt.got);
    if (!trial->error)
        trial->error = reference->failed || trial->seen.failed ? ENOMEM : execution->error;
    return attempt;
}

Attempt trial_try(Trial *trial, const Square *square, Execution *execution)
{
    program_run(trial->program, square, execution);
    return attempt_of(trial, square, execution);
}

static void record(Trial *trial, const Attempt *attempt)
{
    Evidence *evidence = &trial->evidence;
    if (evidence->count == trial->capacity) {
        int capacity = 2 * trial->capacity + 64;
        Attempt *attempts = realloc(evidence->attempts, (size_t)capacity * sizeof *attempts);
        if (!attempts) {
            trial->error = ENOMEM;
            return;
        }
        evidence->attempts = attempts;
        trial->capacity = capacity;
    }
    evidence->attempts[evidence->count++] = *attempt;
}

static bool next_board(void *context, int index, Square *square)
{
    FailureSearch *search = context;
    Trial *trial = search->trial;
    if (trial->out_of_time || !search->boards.board_at(search->boards.context, index, square) ||
        square_set_has(&trial->seen, square))
        return false;
    trial->out_of_time = trial->deadline_us && clock_now_us() >= trial->deadline_us;
    return !trial->out_of_time;
}

static bool take_run(void *context, int index, const Square *square, const Execution *execution)
{
    FailureSearch *search = context;
    Trial *trial = search->trial;
    if (!square_set_add(&trial->seen, square))
        return true;
    Attempt attempt = attempt_of(trial, square, execution);
    if (!trial->error)
        record(trial, &attempt);
    if (trial->error)
        return false;
    if (trial->phase == TRIAL_TESTING) {
        trial->tested = index + 1;
        if (execution->wall_us > trial->slowest_us)
            trial->slowest_us = execution->wall_us;
    }
    show_progress(trial);
    if (search->verdicts >> attempt.verdict & 1) {
        trial->evidence.failure = attempt;
        trial->failed_execution = *execution;
        search->found = index;
    }
    /* A program that hangs on one probe would take the whole limit on many. */
    trial->out_of_time |= trial->phase == TRIAL_DIAGNOSING && attempt.verdict == VERDICT_TIME_LIMIT;
    return search->found < 0 && !(trial->phase == TRIAL_DIAGNOSING && trial->out_of_time);
}

int trial_find_failure(Trial *trial, BoardSource boards, unsigned verdicts)
{
    FailureSearch search = {trial, boards, verdicts, -1};
    if (!trial->error &&
        !program_run_queue(trial->program, trial->options.jobs,
                           &(RunQueue){boards.count, next_board, take_run, &search}))
        trial->error = ENOMEM;
    return search.found;
}

void trial_test(Trial *trial, BoardSource boards)
{
    trial_enter(trial, TRIAL_TESTING, 0);
    if (trial_find_failure(trial, boards, ~(1U << VERDICT_ACCEPTED)) < 0)
        trial->tested = boards.count;
}

static bool board_in_array(const void *boards, int index, Square *square)
{
    *square = ((const Square *)boards)[index];
    return true;
}

BoardSource board_source_of(const Square *boards, int count)
{
    return (BoardSource){count, board_in_array, boards};
}

static bool ask(Evidence *evidence, const Square *boards, int count)
{
    Trial *trial = (Trial *)evidence;
    trial_find_failure(trial, board_source_of(boards, count), 0);
    return !trial->error && !trial->out_of_time;
}

void trial_enter(Trial *trial, TrialPhase phase, int budget_ms)
{
    trial->phase = phase;
    trial->deadline_us = budget_ms ? clock_now_us() + (uint64_t)budget_ms * 1000 : 0;
    trial->out_of_time = false;
    show_progress(trial);
}

void trial_open(Trial *trial, const Program *program, const TrialOptions *options)
{
    *trial =
        (Trial){.evidence = {.reference = options->reference, .seed = options->seed, .ask = ask},
                .options = *options,
                .program = program};
    trial_enter(trial, TRIAL_BUILDING, 0);
}

void trial_close(Trial *trial)
{
    square_set_free(&trial->seen);
    free(trial->evidence.attempts);
}
