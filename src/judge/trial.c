#include "judge/trial.h"

#include <errno.h>
#include <stdlib.h>

#include "generator/series.h"

void trial_open(Trial *trial, const TrialOptions *options)
{
    *trial = (Trial){.options = *options};
    if (!reference_open(&trial->reference, options->moves))
        trial->error = ENOMEM;
}

void trial_close(Trial *trial)
{
    reference_close(&trial->reference);
    free(trial->attempts);
}

static bool was_run(const Trial *trial, const Square *square)
{
    for (int i = 0; i < trial->attempt_count; i++)
        if (square_equal(&trial->attempts[i].square, square))
            return true;
    return false;
}

static bool make_room(Trial *trial)
{
    if (trial->attempt_count < trial->capacity)
        return true;
    int capacity = 2 * trial->capacity + 64;
    Attempt *attempts = realloc(trial->attempts, (size_t)capacity * sizeof *attempts);
    if (!attempts)
        return false;
    trial->attempts = attempts;
    trial->capacity = capacity;
    return true;
}

const Attempt *trial_run(Trial *trial, const Square *square)
{
    const TrialOptions *options = &trial->options;
    if (trial->error || was_run(trial, square))
        return NULL;
    if (options->progress)
        options->progress(options->context, trial, square);

    Solution solution = reference_solve(&trial->reference, square, options->moves);
    trial->error = trial->reference.failed || !make_room(trial)
                       ? ENOMEM
                       : options->run(options->context, square, &trial->latest);
    if (trial->error)
        return NULL;

    Attempt *attempt = &trial->attempts[trial->attempt_count++];
    *attempt = (Attempt){.square = *square, .solution = solution};
    attempt->verdict = verdict_of(&trial->latest, rank_to_tile(solution.rank), &attempt->got);
    return attempt;
}

void trial_convict(Trial *trial, const Attempt *attempt)
{
    trial->failure = *attempt;
    trial->failed_execution = trial->latest;
}

void trial_test_board(Trial *trial, const Square *square)
{
    trial->tested++;
    const Attempt *attempt = trial_run(trial, square);
    if (attempt && attempt->verdict != VERDICT_ACCEPTED)
        trial_convict(trial, attempt);
}

void trial_test(Trial *trial, int count)
{
    const SeriesOptions series = {.seed = trial->options.seed};
    while (trial->tested < count && !trial->error && trial->failure.verdict == VERDICT_ACCEPTED) {
        Square square = series_board(&series, &trial->reference, trial->tested);
        trial_test_board(trial, &square);
    }
}
