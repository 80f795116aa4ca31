/* The board that searches start from, in the forms that they need. */
#ifndef SOLVER_SEARCH_ROOT_H
#define SOLVER_SEARCH_ROOT_H

#include "solver/kernel/kernel.h"
#include "solver/search/weight.h"

typedef struct {
    Bitboard boards[AXES]; /* with its rows as lines, and with its columns */
    const Kernel *kernel;
    int cells;
    int tile_count;
    const Weights *weights;
    /* Only the ranks that can occur get a code, so few planes hold even huge tiles. For 2, 2 and
     * 1024, the tiles 2, 4 and 1024 have the codes 1, 2 and 3. Any other rank has the code 0. */
    uint8_t code_of_rank[MAX_RANK + 1];
    uint16_t tiles[MAX_CODES];       /* how many have each code */
    uint16_t pairs[AXES][MAX_CODES]; /* how many pairs of each code a move would merge */
} Root;

/* Borrows the board's weights. The board must hold a tile. */
void root_init(Root *root, const Board *board, const Weights *weights, const Kernel *kernel);

/* Uses only the planes that tiles below rank `goal` need; a slide adds one when it must. The
 * board's tiles must all be below that rank, and add up to it. */
void root_fit_planes(Root *root, int goal);

/* The weight that a move on `axis` leaves, with `moves` more to make rank `goal`. */
uint64_t root_weight_after(const Root *root, int axis, int goal, int moves);

#endif
