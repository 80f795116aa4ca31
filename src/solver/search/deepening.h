/* Iterative deepening: the rounds of the exact search that find the fewest moves to a goal.
 *
 * A round costs about three times as much as the one before it. So a round may leap: it skips one
 * depth, and its refutation settles that depth too. If a leap finds a path instead, the next round
 * asks about the skipped depth. docs/search.md shows why leaps are sound. */
#ifndef SOLVER_SEARCH_DEEPENING_H
#define SOLVER_SEARCH_DEEPENING_H

#include "solver/search/growth.h"
#include "solver/search/round.h"

typedef struct {
    /* Proven: each rank g from the goal up takes at least g + slack moves. For example, if rank 14
     * takes 9 moves or more, the slack is -5, and rank 15 takes 10 or more. */
    int slack;
    int depth; /* of the last round whose answer stands */

    Round round;
    bool round_is_open;
    uint64_t round_nodes;  /* spent on it so far */
    double round_progress; /* from 0 to 1, when it last paused */
    Growth growth;

    /* The path to the goal that a round found last, or of length 0 if none has. No shortest path
     * comes before it in canonical order. */
    Cursor witness;
} Deepening;

typedef struct {
    int goal;
    int last_depth; /* of the deepest round that may have to be refuted; leaps land on it */
} Aim;

/* Borrows `cursors`, one for each thread. */
void deepening_init(Deepening *deepening, int slack, Cursor *cursors);

/* Forgets its own rounds, and starts from what `lower` has proven and measured. Its next goal must
 * be at least that one's. */
void deepening_restart_from(Deepening *deepening, const Deepening *lower);

static inline int deepening_fewest_moves(const Deepening *deepening, int goal)
{
    return goal + deepening->slack;
}

/* Opens the next round, for at most `threads` at once, unless one is open for this goal already.
 * The goal never falls. The caller then gives the question its root, and has threads work on it. */
void deepening_open_round(Deepening *deepening, Aim aim, int threads,
                          const TranspositionTable *table, _Atomic uint64_t *salts);

/* Counts `nodes` of work on the open round, and closes the round if it has its answer. */
void deepening_advance(Deepening *deepening, uint64_t nodes);

/* Whether the witness is proven to be the canonical path to the last round's goal. */
bool deepening_has_canonical_path(const Deepening *deepening);

/* About how many more nodes it takes to refute the goal at every depth up to the aim's last. The
 * growth must be known, and that depth within EXACT_MAX_MOVES. */
double deepening_forecast(const Deepening *deepening, Aim aim);

#endif
