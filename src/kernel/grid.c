#include "kernel/grid.h"

void grid_from_board(Grid *grid, const Board *board)
{
    grid->rows = board->rows;
    grid->lanes = board->columns;
    memset(grid->cells, 0, (size_t)board->rows * sizeof grid->cells[0]);
    for (int row = 0; row < board->rows; row++)
        memcpy(grid->cells[row], &board->ranks[row * board->columns], (size_t)board->columns);
}

Board grid_as_board(const Grid *grid, uint8_t *ranks)
{
    for (int row = 0; row < grid->rows; row++)
        memcpy(&ranks[row * grid->lanes], grid->cells[row], (size_t)grid->lanes);
    return (Board){grid->rows, grid->lanes, ranks};
}
