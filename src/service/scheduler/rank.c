#include "service/scheduler/rank.h"

#include <assert.h>

enum {
    /* Roughly how fast a body is read. Bodies of nearly one size tie, and so keep their order. */
    READ_BYTES_PER_US = 128,
    HEAD_START = 3,
    USED_PER_REMAINING = 16,
    FIRST_TRIAL_US = 1000,
    TRIAL_GROWTH = 4,
    GUESS_PER_TRIAL = 16,
    MOST_MOVES_COUNTED = 100, /* less than a slice, so that a trial that has begun goes on */
    STAGE_SHIFT = 60
};

static uint64_t max(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* Two corrections make a forecast safe to rank by.
 *
 * Forecasts waver, and a search that is dropped half done has wasted its time. So the time that a
 * search has had counts three times in its favour.
 *
 * A search might claim for ever to be nearly done. So it is taken to need at least a sixteenth of
 * what it has had: after 160 ms, it no longer goes before a search of 10 ms. */
static uint64_t correct_forecast(uint64_t forecast_us, uint64_t used_us)
{
    uint64_t head_start_us = HEAD_START * used_us;
    uint64_t us = forecast_us > head_start_us ? forecast_us - head_start_us : 0;
    return max(us, used_us / USED_PER_REMAINING);
}

/* An item without a forecast runs on until it has had 1 ms, then 4 ms, 16 ms and so on, before the
 * next such item is tried. The guess is high, so that an item that is known to be short finishes
 * first. With a low guess, trying all 500 items of a batch would use up the time for its proofs.
 * The number of moves only breaks ties, so that an easy item does not wait for all before it. */
static uint64_t guess_remaining_us(uint64_t used_us, uint64_t max_moves)
{
    uint64_t trial_us = FIRST_TRIAL_US;
    while (trial_us <= used_us)
        trial_us *= TRIAL_GROWTH;
    uint64_t tie_break = max_moves < MOST_MOVES_COUNTED ? max_moves : MOST_MOVES_COUNTED;
    return GUESS_PER_TRIAL * trial_us - used_us + tie_break;
}

Rank rank_task(const WorkLeft *work_left, uint64_t used_us)
{
    if (work_left->unread_bytes)
        return (Rank){.stage = STAGE_UNREAD, .us = work_left->unread_bytes / READ_BYTES_PER_US};
    if (!work_left->remaining_us)
        return (Rank){.stage = STAGE_FEASIBLE,
                      .us = guess_remaining_us(used_us, work_left->max_moves)};
    /* Hopeless searches share equally, since each one's best so far gains from more time. */
    if (work_left->allowed_us && work_left->remaining_us > work_left->allowed_us)
        return (Rank){.stage = STAGE_HOPELESS, .us = used_us};
    return (Rank){.stage = STAGE_FEASIBLE,
                  .us = correct_forecast(work_left->remaining_us, used_us),
                  .is_forecast = true};
}

Rank rank_job(Rank first_task, uint64_t first_task_us, uint64_t job_us)
{
    assert(first_task_us <= job_us);
    Rank rank = first_task;
    if (rank.is_forecast) {
        /* A batch always has an item that is nearly done, so its other items count against it. */
        rank.us = max(rank.us, job_us - first_task_us);
    } else if (rank.stage != STAGE_UNREAD) {
        /* The job that has had the least goes first. So a cheap request overtakes, and any other
         * soon gets far enough to have a forecast. */
        rank.us = job_us;
    }
    return rank;
}

uint64_t rank_key(Rank rank)
{
    assert(rank.us >> STAGE_SHIFT == 0);
    return (uint64_t)rank.stage << STAGE_SHIFT | rank.us;
}
