#include "solver/public_board.h"

#include <stdlib.h>
#include <string.h>

#include "maxtile.h"

_Static_assert(MAXTILE_MAX_SIDE == BOARD_MAX_SIDE, "the public limit is the board's");
_Static_assert(MAXTILE_MAX_SUM == UINT64_C(1) << (MAX_RANK - 1), "no merge passes MAX_RANK");

static maxtile_board *allocate(int rows, int columns)
{
    maxtile_board *board = malloc(sizeof *board + (size_t)rows * (size_t)columns);
    if (board)
        board->board = (Board){.rows = rows, .columns = columns, .ranks = board->ranks};
    return board;
}

static maxtile_error check_cells(const uint64_t *cells, int count)
{
    uint64_t sum = 0;
    for (int i = 0; i < count; i++) {
        if (cells[i] & (cells[i] - 1))
            return MAXTILE_ERROR_TILE;
        if (cells[i] > MAXTILE_MAX_SUM - sum)
            return MAXTILE_ERROR_SUM;
        sum += cells[i];
    }
    return MAXTILE_OK;
}

maxtile_error maxtile_board_new(int rows, int columns, const uint64_t *cells, maxtile_board **board)
{
    *board = NULL;
    if (rows < 1 || rows > MAXTILE_MAX_SIDE || columns < 1 || columns > MAXTILE_MAX_SIDE)
        return MAXTILE_ERROR_SIZE;
    maxtile_error error = check_cells(cells, rows * columns);
    if (error)
        return error;
    maxtile_board *made = allocate(rows, columns);
    if (!made)
        return MAXTILE_ERROR_MEMORY;
    for (int i = 0; i < rows * columns; i++)
        made->ranks[i] = (uint8_t)rank_within(cells[i]);
    *board = made;
    return MAXTILE_OK;
}

maxtile_error maxtile_board_copy(const maxtile_board *board, maxtile_board **copy)
{
    *copy = allocate(board->board.rows, board->board.columns);
    if (!*copy)
        return MAXTILE_ERROR_MEMORY;
    memcpy((*copy)->ranks, board->ranks, (size_t)board_cells(&board->board));
    return MAXTILE_OK;
}

void maxtile_board_free(maxtile_board *board)
{
    free(board);
}

int maxtile_board_rows(const maxtile_board *board)
{
    return board->board.rows;
}

int maxtile_board_columns(const maxtile_board *board)
{
    return board->board.columns;
}

uint64_t maxtile_board_tile(const maxtile_board *board, int row, int column)
{
    return rank_to_tile(board->ranks[row * board->board.columns + column]);
}

uint64_t maxtile_board_max_tile(const maxtile_board *board)
{
    return rank_to_tile(board_max_rank(&board->board));
}

bool maxtile_board_move(maxtile_board *board, maxtile_direction direction, uint64_t *score,
                        int *destinations)
{
    return board_slide(&board->board, (int)direction, score, destinations);
}
