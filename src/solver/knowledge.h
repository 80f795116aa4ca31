/* What has been found and proven about one board, and what is therefore still to be sought. */
#ifndef SOLVER_KNOWLEDGE_H
#define SOLVER_KNOWLEDGE_H

#include <stddef.h>

#include "base/board.h"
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
int knowledge_enough(const Knowledge *known);

/* The beam seeks the next larger tile, and once there is none, a shorter path. */
int knowledge_beam_goal(const Knowledge *known);

/* The exact search seeks the lowest rank that is still open: the best tile while its canonical path
 * is wanted, and then the next larger one. This goal never falls. */
int knowledge_exact_goal(const Knowledge *known);

/* The depths at which the exact search may have to refute this goal. */
Aim knowledge_aim(const Knowledge *known, int goal);

/* No path that is still sought is longer than this. */
int knowledge_horizon(const Knowledge *known);

/* Whether the puzzle's min_rank is proven to be out of reach. */
bool knowledge_is_unreachable(const Knowledge *known);

/* Whether nothing is left to seek. */
bool knowledge_is_complete(const Knowledge *known);

#endif
