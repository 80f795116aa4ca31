#include "judge/slowness.h"

#include <inttypes.h>

enum {
    /* Other work on the machine can double a time. So the boards are timed in turns, and each
     * board's least time counts. */
    MAX_PASSES = 4,
    ENOUGH_US = 3000000, /* of processor time in all, after which no further pass starts */

    WAITING_RATIO = 50 /* of the clock's time to the processor's; load alone gives less */
};

/* Returns the processor time, or 0 if the program gave no right answer in time. */
static uint64_t time_board(Trial *trial, Cut cut, int size, Observations *observations)
{
    Square square = cut_board(cut, size);
    Execution run;
    Verdict verdict = trial_try(trial, &square, &run).verdict;
    if (verdict == VERDICT_TIME_LIMIT && cut == CUT_IDLE_MOVE && run.cpu_us >= ENOUGH_US)
        observations_add(observations,
                         "On a %dx%d board where no move changes anything, it had not finished "
                         "after %" PRIu64
                         " ms. Skipping such moves leaves nothing to search there.",
                         size, size, milliseconds_of(run.cpu_us));
    if (verdict != VERDICT_ACCEPTED || !trial_goes_on(trial))
        return 0;
    return run.cpu_us ? run.cpu_us : 1;
}

static CutTimes time_boards(Trial *trial, Observations *observations)
{
    CutTimes times = {0};
    /* Small boards come first, so that a very slow program still leaves something to compare. */
    const struct {
        Cut cut;
        int size;
        uint64_t *least_us;
    } boards[] = {
        {CUT_IDLE_MOVE, 1, &times.one_cell_us},
        {CUT_IDLE_MOVE, SMALL_CUT_BOARD_SIZE, &times.small_us[CUT_IDLE_MOVE]},
        {CUT_NONE, SMALL_CUT_BOARD_SIZE, &times.small_us[CUT_NONE]},
        {CUT_IDLE_MOVE, CUT_BOARD_SIZE, &times.large_us[CUT_IDLE_MOVE]},
        {CUT_BOUND, CUT_BOARD_SIZE, &times.large_us[CUT_BOUND]},
        {CUT_NONE, CUT_BOARD_SIZE, &times.large_us[CUT_NONE]},
    };
    uint64_t total_us = 0;
    for (int pass = 0; pass < MAX_PASSES && total_us < ENOUGH_US; pass++)
        for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
            uint64_t us = time_board(trial, boards[i].cut, boards[i].size, observations);
            if (!us)
                return times;
            total_us += us;
            if (pass == 0 || us < *boards[i].least_us)
                *boards[i].least_us = us;
        }
    return times;
}

void slowness_explain(Trial *trial, Finding findings[2], Observations *observations)
{
    const Execution *run = &trial->failed_execution;
    if (run->ending == ENDING_TIMEOUT && run->cpu_us < run->wall_us / WAITING_RATIO) {
        observations_add(observations,
                         "It used only %" PRIu64 " ms of processor time before it was stopped, so "
                         "it was waiting, not searching.",
                         milliseconds_of(run->cpu_us));
        return;
    }
    /* The boards are made for 12094. For 12100, a program has time for every path. */
    if (trial->options.reference->moves != HARD_MOVES)
        return;
    CutTimes times = time_boards(trial, observations);
    times.slowest_us = trial->cpu_us.amount;
    times.slowest_size = trial->cpu_us.size;
    pruning_diagnose(&times, findings, observations);
}
