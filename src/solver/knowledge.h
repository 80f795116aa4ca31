/* What has been found and proven about one board, and what is therefore still to be sought. */
#ifndef SOLVER_KNOWLEDGE_H
#define SOLVER_KNOWLEDGE_H

#include <stddef.h>

#include "base/board.h"
#include "base/numbers.h"
#include "solver/search/deepening.h"
#include "solver/search/variation.h"

/* More than any search looks at, yet safe to add ranks to. */
enum { UNLIMITED_MOVES = 1 << 30 };

typedef struct {
    Board board;
    int max_moves;
    int target;   /* a rank; above MAX_RANK for none */
    int min_rank; /* 0 for none */
    bool shortest;
    size_t beam_bytes; /* the most that a beam may take */
} Puzzle;

typedef struct {
    Puzzle puzzle;
    Variation best; /* the best path so far */
    int ceiling;    /* proven: no higher rank is reachable */
} Knowledge;

/* The rank at which the search for larger tiles ends: the ceiling, or a lower target. */
static inline int knowledge_enough(const Knowledge *known)
{
    return int_min(known->ceiling, known->puzzle.target);
}

/* No time goes into tiles below min_rank, unless one of them is the target. */
static inline int knowledge_least_rank(const Knowledge *known)
{
    return int_min(known->puzzle.min_rank, known->puzzle.target);
}

static inline bool knowledge_needs_shorter_path(const Knowledge *known)
{
    return known->puzzle.shortest && !known->best.canonical &&
           known->best.rank >= knowledge_least_rank(known);
}

/* The beam seeks the next larger tile, and once there is none, a shorter path. */
static inline int knowledge_beam_goal(const Knowledge *known)
{
    return int_min(int_max(known->best.rank + 1, knowledge_least_rank(known)),
                   knowledge_enough(known));
}

/* The exact search seeks the lowest rank that is still open: the best tile while its canonical path
 * is wanted, and then the next larger one. This goal never falls. */
static inline int knowledge_exact_goal(const Knowledge *known)
{
    return knowledge_needs_shorter_path(known) ? known->best.rank : knowledge_beam_goal(known);
}

/* The depths at which the exact search may have to refute this goal. */
static inline Aim knowledge_aim(const Knowledge *known, int goal)
{
    bool is_reached = goal <= known->best.rank;
    return (Aim){goal, is_reached ? known->best.length - 1 : known->puzzle.max_moves};
}

/* No path that is still sought is longer than this. */
static inline int knowledge_horizon(const Knowledge *known)
{
    return known->best.rank >= knowledge_enough(known) ? known->best.length
                                                       : known->puzzle.max_moves;
}

/* Whether the puzzle's min_rank is proven to be out of reach. */
static inline bool knowledge_is_unreachable(const Knowledge *known)
{
    return known->ceiling < known->puzzle.min_rank && known->best.rank < known->puzzle.target;
}

/* Whether nothing is left to seek. */
static inline bool knowledge_is_complete(const Knowledge *known)
{
    return knowledge_is_unreachable(known) ||
           (known->best.rank >= knowledge_enough(known) && !knowledge_needs_shorter_path(known));
}

#endif
