/* Collects a board's cells, whatever form they came in, and holds them to the limits.
 *
 * A function that fails sets the problem and its pointer. The caller adds the line and column. */
#ifndef READ_GRID_H
#define READ_GRID_H

#include "maxtile.h"
#include "text/text.h"

/* Start from {0}. */
typedef struct {
    int rows;
    int columns;
    bool exponents;
    uint64_t sum;
    uint8_t ranks[MAXTILE_MAX_SIDE][MAXTILE_MAX_SIDE]; /* 0 for empty, k for the tile 2^(k-1) */
} Grid;

static inline uint8_t grid_rank_of(uint64_t tile)
{
    return (uint8_t)(63 - __builtin_clzll(2 * tile + 1));
}

/* Each cell is set at most once, and is empty until then. */
bool grid_set_number(Grid *grid, int row, int column, double number, Problem *problem);
bool grid_set_word(Grid *grid, int row, int column, Span word, Problem *problem);

/* Counts one more row. The first one fixes the number of columns. */
bool grid_end_row(Grid *grid, int cells, Problem *problem);

/* Shapes the grid for a flat list of cells. */
bool grid_make_square(Grid *grid, int cells, Problem *problem);

/* The caller frees the board. */
bool grid_to_board(const Grid *grid, maxtile_board **board, Problem *problem);

/* Each returns false. */
bool blame_cell(int row, int column, Problem *problem);
bool refuse_grouped_tile(Span tile, int row, int column, Problem *problem);
bool refuse_row(const Grid *grid, Problem *problem); /* the next one, for being no list */
bool refuse_title(Span line, Problem *problem);

#endif
