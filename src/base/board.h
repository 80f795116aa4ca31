/* The board value and the plain slide rule.
 *
 * A cell is one byte, its rank: 0 when empty, and k for the tile 2^(k-1). A merge adds 1. */
#ifndef BASE_BOARD_H
#define BASE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { BOARD_MAX_SIDE = 64, BOARD_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE, MAX_RANK = 49 };

/* A direction has its axis in the upper bit, and its wall in the lower. */
enum { LEFT, RIGHT, UP, DOWN, DIRECTIONS };
enum { HORIZONTAL, VERTICAL, AXES };

/* A view: whoever made it owns the cells. */
typedef struct {
    int rows;
    int columns;
    uint8_t *ranks; /* row by row from the top */
} Board;

static inline uint64_t rank_to_tile(int rank)
{
    return (UINT64_C(1) << rank) >> 1;
}

/* The rank of the largest tile that is at most `value`. */
static inline int rank_within(uint64_t value)
{
    return value == 0 ? 0 : 64 - __builtin_clzll(value);
}

static inline int board_cells(const Board *board)
{
    return board->rows * board->columns;
}

int board_max_rank(const Board *board);

/* As maxtile_board_move. */
bool board_slide(Board *board, int direction, uint64_t *score, int *destinations);

#endif
