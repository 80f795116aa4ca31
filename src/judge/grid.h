/* A square board that is copied by assignment, and the limits of the judge's problem. */
#ifndef JUDGE_GRID_H
#define JUDGE_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "board/board.h"
#include "format/buffer.h"
#include "maxtile.h"

enum {
    GRID_MAX_SIZE = 20,
    GRID_MAX_CELLS = GRID_MAX_SIZE * GRID_MAX_SIZE,
    GRID_LOW_RANK = 2,   /* the tile 2 */
    GRID_HIGH_RANK = 11, /* the tile 1024 */
    GRID_ORIENTATIONS = 8,
    EASY_MOVES = 5, /* Baekjoon 12100 */
    HARD_MOVES = 10 /* Baekjoon 12094, and the most that the judge takes */
};

typedef struct {
    int size;
    uint8_t ranks[GRID_MAX_CELLS]; /* as in a Board; size * size of them count */
} Grid;

static inline int grid_cells(const Grid *grid)
{
    return grid->size * grid->size;
}

static inline uint8_t *grid_at(Grid *grid, int row, int column)
{
    return &grid->ranks[row * grid->size + column];
}

int grid_max_rank(const Grid *grid);
int grid_tile_count(const Grid *grid);
bool grid_equal(const Grid *a, const Grid *b);

/* The sum of the tiles that have at least this rank. */
uint64_t grid_sum(const Grid *grid, int from_rank);

/* Whether the problem allows it as input: at least one tile, and each from 2 to 1024. */
bool grid_is_legal(const Grid *grid);

/* Plays one move by the true rule, and returns whether it changed anything. */
bool grid_slide(Grid *grid, int direction);

/* A mirror image or rotation. What the grid does on a move to the left, the result does on a move
 * in the direction orientation % 4. Orientation 0 is the grid itself. */
Grid grid_oriented(const Grid *grid, int orientation);

/* The caller frees it. NULL if memory runs out. */
maxtile_board *grid_to_board(const Grid *grid);

/* In the judge's format. A failure shows in out->failed. */
void grid_add_text(Buffer *out, const Grid *grid);

#endif
