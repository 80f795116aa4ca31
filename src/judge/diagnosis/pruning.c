#include "judge/diagnosis/pruning.h"

#include <inttypes.h>

/* Shorter searches are lost in the noise of starting a program. */
static const double least_search_us = 30000;

/* These are shares of the search's time on the board where no cut helps. Without the cut, a board
 * of idle moves has the most paths, but each move is cheap. */
static const double least_share_without_idle_cut = 0.2;
static const double least_share_without_bound = 0.75;
static const double most_share_without_bound = 1.6;

/* Twice the side is four times the cells, and so about four times the work for each move. */
static const double least_growth = 1.3;
static const double most_growth = 8;

/* The part of a time that depends on the board, or 0 if it is too small to trust. */
static double search_us(const CutTimes *times, uint64_t us)
{
    double fixed = (double)times->one_cell_us;
    double search = (double)us - fixed;
    return search >= least_search_us && search >= fixed / 2 ? search : 0;
}

/* A time that does not grow with the cells as a search's does has some other cause. */
static bool idle_time_grows_as_a_search(const CutTimes *times)
{
    double fixed = (double)times->one_cell_us;
    double small = (double)times->small_us[CUT_IDLE_MOVE] - fixed;
    double large = (double)times->large_us[CUT_IDLE_MOVE] - fixed;
    return !times->large_us[CUT_IDLE_MOVE] ||
           (large >= least_growth * small && large <= most_growth * small);
}

/* An endless loop on one board takes far longer than the search that was measured. */
static bool accounts_for_slowest(const CutTimes *times, const uint64_t *us, int size)
{
    double expected = (double)(us[CUT_NONE] > us[CUT_IDLE_MOVE] ? us[CUT_NONE] : us[CUT_IDLE_MOVE]);
    for (; size < times->slowest_size; size *= 2)
        expected *= most_growth;
    return (double)times->slowest_us <= 3 * expected;
}

static void observe_times(const uint64_t *us, int size, Observations *observations)
{
    observations_add(observations,
                     "On a %dx%d board where no cut can help, it takes %" PRIu64 " ms.", size, size,
                     milliseconds_of(us[CUT_NONE]));
    observations_add(observations,
                     "On one where no move changes anything, it takes %" PRIu64
                     " ms. Skipping such moves leaves nothing to search there.",
                     milliseconds_of(us[CUT_IDLE_MOVE]));
    if (us[CUT_BOUND])
        observations_add(observations,
                         "On one where the usual bound saves three quarters of the search or more, "
                         "it takes %" PRIu64 " ms.",
                         milliseconds_of(us[CUT_BOUND]));
}

void pruning_diagnose(const CutTimes *times, Finding findings[2], Observations *observations)
{
    bool has_large = times->large_us[CUT_NONE] != 0;
    const uint64_t *us = has_large ? times->large_us : times->small_us;
    int size = has_large ? CUT_BOARD_SIZE : SMALL_CUT_BOARD_SIZE;
    if (!us[CUT_NONE])
        return;
    observe_times(us, size, observations);

    double whole_us = search_us(times, us[CUT_NONE]);
    if (whole_us == 0 || !accounts_for_slowest(times, us, size))
        return;
    if (search_us(times, us[CUT_IDLE_MOVE]) >= least_share_without_idle_cut * whole_us) {
        if (!idle_time_grows_as_a_search(times))
            return;
        findings++->mistake = MISTAKE_SEARCHES_AFTER_IDLE_MOVE;
    }
    double share = search_us(times, us[CUT_BOUND]) / whole_us;
    if (share >= least_share_without_bound && share <= most_share_without_bound)
        findings->mistake = MISTAKE_NO_BOUND;
}
