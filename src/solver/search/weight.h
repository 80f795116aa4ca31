/* The weight bound.
 *
 * A move at most doubles a tile. So with m moves left, only tiles of rank g - m and above can
 * become part of a tile of rank g. Their sum is the board's weight, and g is out of reach unless
 * the weight is at least that tile. */
#ifndef SOLVER_SEARCH_WEIGHT_H
#define SOLVER_SEARCH_WEIGHT_H

#include "base/board.h"

typedef struct {
    uint64_t from_rank[MAX_RANK + 2]; /* the sum of the tiles of each rank and above */
    int max_rank;
} Weights;

void weights_of(const Board *board, Weights *weights);

/* The weight with that many moves left. `goal` is at most MAX_RANK + 1. */
static inline uint64_t weight_towards(const Weights *weights, int goal, int moves)
{
    return weights->from_rank[goal > moves ? goal - moves : 0];
}

/* The highest rank that the bound allows. */
int weights_ceiling(const Weights *weights, int moves);

#endif
