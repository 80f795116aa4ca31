/* Tells from a program's times which of the usual cuts it lacks. */
#ifndef JUDGE_DIAGNOSIS_PRUNING_H
#define JUDGE_DIAGNOSIS_PRUNING_H

#include "judge/diagnosis/observe.h"
#include "judge/generator/timing_boards.h"

enum { SMALL_CUT_BOARD_SIZE = CUT_BOARD_SIZE / 2 };

/* Processor times. One that is 0 was not measured. */
typedef struct {
    uint64_t one_cell_us;    /* what the program takes whatever the board, such as to start */
    uint64_t small_us[CUTS]; /* on each cut_board() of SMALL_CUT_BOARD_SIZE, but CUT_BOUND's */
    uint64_t large_us[CUTS]; /* and of CUT_BOARD_SIZE */
    uint64_t slowest_us;     /* the time that is to be explained */
    int slowest_size;
} CutTimes;

/* Adds the times as observations. Names a missing cut only if the times show a search that goes on
 * where the cut would have ended it, and if that search can account for the slowest board. */
void pruning_diagnose(const CutTimes *times, Finding findings[2], Observations *observations);

/* Rounds up, so that a time above a limit never reads as the limit itself. */
static inline uint64_t milliseconds_of(uint64_t us)
{
    return (us + 999) / 1000;
}

#endif
