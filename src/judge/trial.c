#include "judge/trial.h"

#include <errno.h>
#include <stdlib.h>

#include "base/clock.h"

typedef struct {
    Trial *trial;
    BoardSource boards;
    unsigned verdicts;
    bool counts_boards; /* in trial->tested */
    Program program;    /* as the next run is to start it */
    int found;
} FailureSearch;

static void show_progress(const Trial *trial)
{
    if (trial->options.progress)
        trial->options.progress(trial->options.context, trial);
}

/* Copies the trial's program, with a time limit that ends by the deadline. Returns false if the
 * deadline has passed. */
static bool fit_to_deadline(Trial *trial, Program *program)
{
    *program = *trial->program;
    uint64_t deadline_us = trial->evidence.deadline_us;
    if (!deadline_us)
        return true;
    int64_t left_ms = (int64_t)(deadline_us - clock_now_us()) / 1000;
    if (left_ms <= 0)
        trial->out_of_time = true;
    else if (left_ms < program->time_limit_ms)
        program->time_limit_ms = (int)left_ms;
    return left_ms > 0;
}

/* A run that was stopped at the deadline says nothing about the program. */
static bool was_cut_off(const Trial *trial, const Execution *execution)
{
    return execution->ending == ENDING_TIMEOUT && execution->code < trial->program->time_limit_ms;
}

static Attempt attempt_of(Trial *trial, const Square *square, const Execution *execution)
{
    Reference *reference = trial->options.reference;
    Attempt attempt = {.square = *square,
                       .solution = reference_solve(reference, square, reference->moves),
                       .is_derived = trial->phase == TRIAL_SHRINKING};
    uint64_t expected = rank_to_tile(attempt.solution.rank);
    attempt.verdict = trial->reads_last_line
                          ? verdict_of_last_line(execution, expected, &attempt.got)
                          : verdict_of(execution, expected, &attempt.got);
    if (!trial->error)
        trial->error = reference->failed || trial->seen.failed ? ENOMEM : execution->error;
    return attempt;
}

Attempt trial_try(Trial *trial, const Square *square, Execution *execution)
{
    Program program;
    *execution = (Execution){.ending = ENDING_TIMEOUT};
    if (fit_to_deadline(trial, &program))
        program_run(&program, square, execution);
    trial->out_of_time |= was_cut_off(trial, execution);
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

static void raise_peak(Peak *peak, uint64_t amount, const Attempt *attempt)
{
    if (amount >= peak->amount)
        *peak = (Peak){amount, attempt->square.size, verdict_is_limit(attempt->verdict)};
}

static void measure(Trial *trial, const Attempt *attempt, const Execution *execution)
{
    raise_peak(&trial->cpu_us, execution->cpu_us, attempt);
    raise_peak(&trial->memory_kib, execution->memory_kib, attempt);
}

static bool next_board(void *context, int index, Square *square)
{
    FailureSearch *search = context;
    Trial *trial = search->trial;
    return !trial->out_of_time && search->boards.board_at(search->boards.context, index, square) &&
           !square_set_has(&trial->seen, square) && fit_to_deadline(trial, &search->program);
}

/* Returns whether to go on to the next board. */
static bool take_run(void *context, int index, const Square *square, const Execution *execution)
{
    FailureSearch *search = context;
    Trial *trial = search->trial;
    if (was_cut_off(trial, execution)) {
        trial->out_of_time = true;
        return false;
    }
    if (!square_set_add(&trial->seen, square))
        return true;
    Attempt attempt = attempt_of(trial, square, execution);
    /* Debugging output can flood, and then there is no last line to judge. */
    if (trial->reads_last_line && attempt.verdict == VERDICT_BAD_OUTPUT)
        return !trial->error;
    if (!trial->error)
        record(trial, &attempt);
    if (trial->error)
        return false;

    if (search->counts_boards)
        trial->tested = index + 1;
    if (trial->phase == TRIAL_TESTING)
        measure(trial, &attempt, execution);
    show_progress(trial);
    if (search->verdicts >> attempt.verdict & 1) {
        trial->evidence.failure = attempt;
        trial->failed_execution = *execution;
        search->found = index;
        return false;
    }
    /* A program that hangs on one board would take the whole time limit on many more. */
    if (trial->phase == TRIAL_DIAGNOSING && attempt.verdict == VERDICT_TIME_LIMIT) {
        trial->out_of_time = true;
        return false;
    }
    return true;
}

static int search_boards(FailureSearch search)
{
    Trial *trial = search.trial;
    search.found = -1;
    RunQueue queue = {search.boards.count, next_board, take_run, &search};
    if (!trial->error && !program_run_queue(&search.program, trial->options.jobs, &queue))
        trial->error = ENOMEM;
    return search.found;
}

int trial_find_failure(Trial *trial, BoardSource boards, unsigned verdicts)
{
    return search_boards((FailureSearch){trial, boards, verdicts, .counts_boards = false});
}

void trial_test(Trial *trial, BoardSource boards)
{
    trial_enter(trial, TRIAL_TESTING, 0);
    if (search_boards((FailureSearch){trial, boards, ANY_FAILURE, .counts_boards = true}) < 0)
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
    return trial_goes_on(trial);
}

void trial_enter(Trial *trial, TrialPhase phase, uint64_t deadline_us)
{
    trial->phase = phase;
    trial->evidence.deadline_us = deadline_us;
    trial->out_of_time = false;
    show_progress(trial);
}

void trial_open(Trial *trial, const Program *program, const TrialOptions *options)
{
    *trial =
        (Trial){.evidence = {.reference = options->reference, .seed = options->seed, .ask = ask},
                .options = *options,
                .program = program};
    if (!trial->options.explain_ms)
        trial->options.explain_ms = DEFAULT_EXPLAIN_MS;
    trial_enter(trial, TRIAL_BUILDING, 0);
}

void trial_close(Trial *trial)
{
    square_set_free(&trial->seen);
    free(trial->evidence.attempts);
}
