/* A board as the kernels hold it: one byte a cell, one vector a row.
 *
 * Tiles slide towards row 0, so a lane is a line of the game and all lines move at once.
 *
 *              lane 0  1  2  3
 *     row 0       3  1  2  2     the wall
 *     row 1       1  4  .  2
 *     row 2       .  1  .  .     rows that a slide empties are dropped
 *
 * The puzzle is the same when mirrored or transposed, so a grid is never turned back: a move to the
 * far wall gives its result upside down, and a move across the lanes gives it transposed. */
#ifndef KERNEL_GRID_H
#define KERNEL_GRID_H

#include <stdalign.h>
#include <stddef.h>
#include <string.h>

#include "board/board.h"

enum { WORD_LANES = 8, ROW_STEP = BOARD_MAX_SIDE };

/* Past its last lane a row is zero: to the end of the kernel's vector if a kernel wrote it, which
 * is at least to a whole word, and to the end of the row otherwise. */
typedef struct {
    alignas(64) uint8_t cells[BOARD_MAX_SIDE][ROW_STEP];
    int rows;
    int lanes;
} Grid;

/* The axes of a move: along the lanes of a grid, or across them. */
enum { ALONG, ACROSS, AXES };

/* What the two moves along a grid make of it: first towards row 0, then towards the last row.
 * Twins hold the same tiles in lines of the same lengths; only the order within a line differs. */
typedef struct {
    Grid grids[2];
    bool merged;
    bool alike; /* no three equal tiles met, so each line has the same order in both */
    /* For each twin, how many tiles of the watched rank its next move would leave unmerged. */
    int stranded[2][AXES];
} Twins;

static inline int grid_words(const Grid *grid)
{
    return (grid->lanes + WORD_LANES - 1) / WORD_LANES;
}

static inline uint64_t grid_word(const Grid *grid, int row, int word)
{
    uint64_t lanes;
    memcpy(&lanes, &grid->cells[row][word * WORD_LANES], sizeof lanes);
    return lanes;
}

/* Rows stay rows, so a move up is towards row 0. */
void grid_from_board(Grid *grid, const Board *board);

/* Fills `ranks`, and returns a view of them. */
Board grid_as_board(const Grid *grid, uint8_t *ranks);

/* Whether a twin is just the grid it came from, perhaps shifted as a whole. */
static inline bool twin_is_unchanged(const Grid *from, const Twins *twins, int twin)
{
    if (twins->merged)
        return false;
    const Grid *to = &twins->grids[twin];
    for (int row = 0; row < to->rows; row++)
        for (int word = 0; word < grid_words(to); word++)
            if (grid_word(to, row, word) !=
                grid_word(from, twin ? from->rows - 1 - row : row, word))
                return false;
    return true;
}

#endif
