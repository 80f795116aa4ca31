/* One question to the exact search, which any number of threads may work on, leave and take up.
 *
 * The tree is cut into branches by their first few moves, and threads claim them in canonical
 * order. A path to the goal cancels only the branches after it, so the answer is the same as with
 * one thread. A thread that leaves in the middle of a branch saves its cursor for the next thread.
 */
#ifndef SOLVER_SEARCH_ROUND_H
#define SOLVER_SEARCH_ROUND_H

#include <pthread.h>

#include "solver/search/exact.h"

typedef struct {
    Question question;
    int branch_depth; /* a branch is this many moves, read as a number in base 4 */

    pthread_mutex_t lock; /* guards the rest */
    int next_branch;      /* those before it are claimed, or cut */
    atomic_int cutoff;    /* the first that reached the goal; those after it do not matter */
    Cursor found;         /* of length 0 until one has */
    int paused_count;
    Cursor *paused; /* room for one a thread */
} Round;

/* Borrows `paused`. */
void round_init(Round *round, Cursor *paused);

/* Starts on round->question, for at most `threads` threads at once. */
void round_begin(Round *round, int threads);

/* Makes a round that has just begun skip all paths before this one, in canonical order. The caller
 * must know that none of them reaches the goal. `path` has at least the question's moves. */
void round_skip_to(Round *round, const Cursor *path);

/* Returns when the meter stops it, or no branch is left to claim. */
void round_work(Round *round, BoardStack *stack, Meter *meter);

/* No thread may be at work. */
Answer round_answer(const Round *round);

/* The part of all paths, from 0 to 1, that come before the first one still to be searched. No
 * thread may be at work. */
double round_progress(const Round *round);

#endif
