/* Collects a board's cells, whatever form they came in, and holds them to the limits. Where a
 * function takes `at`, that is the place to blame. */
#ifndef FORMAT_READ_CELLS_H
#define FORMAT_READ_CELLS_H

#include "format/read/refusal.h"
#include "maxtile.h"

/* Set the first two members, and leave the others zero. */
typedef struct {
    Reading reading;
    bool exponents;
    int rows;
    int columns;
    uint64_t sum;
    uint8_t ranks[MAXTILE_MAX_SIDE][MAXTILE_MAX_SIDE]; /* 0 for empty, k for the tile 2^(k-1) */
} Cells;

static inline uint8_t rank_of_tile(uint64_t tile)
{
    return (uint8_t)(63 - __builtin_clzll(2 * tile + 1));
}

/* Whether the number is a tile, or under `exponents` stands for one. */
bool cells_accept(const Cells *cells, double number);

/* Each cell is set at most once, and is empty until then. */
bool cells_set_number(Cells *cells, int row, int column, double number, const char *at);
bool cells_set_word(Cells *cells, int row, int column, Span word, const char *at);

/* Refuses 1,024 at the start of `rest`, where commas also separate the cells. */
bool cells_check_commas(const Cells *cells, int row, int column, Span rest);

/* Counts one more row. The first one fixes the number of columns. */
bool cells_end_row(Cells *cells, int count, const char *at);

/* Shapes the board for a flat list of cells. */
bool cells_make_square(Cells *cells, int count, const char *at);

/* The side of a square of this many cells, or 0. */
int side_of_square(int count);

/* The caller frees the board. */
bool cells_to_board(const Cells *cells, maxtile_board **board, Problem *problem);

/* Points the problem at a cell, and returns false. */
bool blame_cell(const Cells *cells, int row, int column);

#endif
