/* Makes a failing board as small as it can: first in size, then in tiles, then in their values. */
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "judge/trial.h"

typedef enum { SHRINK_NOT_TRIED, SHRINK_UNFINISHED, SHRINK_FINISHED } ShrinkStatus;

/* How far the shrinking has come. Start from {0}. */
typedef struct {
    ShrinkStatus status;
    int step;     /* the kind of change that is being tried */
    int next;     /* the index of its next change */
    bool changed; /* whether this pass over the kinds has made the board smaller */
} Shrinking;

/* Replaces the trial's failure by smaller legal boards that get the same verdict, until the
 * deadline. A later call goes on from there, and ends at the board that one long call would give.
 *
 * A board that took too much processor time or memory is left as it is. Shrinking would only find
 * one that is just at the limit, and that passes on the next run. */
void shrink(Trial *trial, Shrinking *shrinking, uint64_t deadline_us);

#endif
