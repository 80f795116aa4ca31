#include "judge/grid.h"

#include <string.h>

#include "format/draw.h"

int grid_max_rank(const Grid *grid)
{
    return board_max_rank(&(const Board){grid->size, grid->size, (uint8_t *)grid->ranks});
}

int grid_tile_count(const Grid *grid)
{
    int count = 0;
    for (int i = 0; i < grid_cells(grid); i++)
        count += grid->ranks[i] != 0;
    return count;
}

bool grid_equal(const Grid *a, const Grid *b)
{
    return a->size == b->size && memcmp(a->ranks, b->ranks, (size_t)grid_cells(a)) == 0;
}

uint64_t grid_sum(const Grid *grid, int from_rank)
{
    uint64_t sum = 0;
    for (int i = 0; i < grid_cells(grid); i++)
        sum += grid->ranks[i] >= from_rank ? rank_to_tile(grid->ranks[i]) : 0;
    return sum;
}

bool grid_is_legal(const Grid *grid)
{
    for (int i = 0; i < grid_cells(grid); i++)
        if (grid->ranks[i] && (grid->ranks[i] < GRID_LOW_RANK || grid->ranks[i] > GRID_HIGH_RANK))
            return false;
    return grid_tile_count(grid) > 0;
}

bool grid_slide(Grid *grid, int direction)
{
    return board_slide(&(Board){grid->size, grid->size, grid->ranks}, direction, NULL, NULL);
}

Grid grid_oriented(const Grid *grid, int orientation)
{
    Grid image = {.size = grid->size};
    int last = grid->size - 1;
    for (int i = 0; i < grid_cells(grid); i++) {
        int along = orientation & 1 ? last - i % grid->size : i % grid->size;
        int across = orientation & 4 ? last - i / grid->size : i / grid->size;
        *(orientation & 2 ? grid_at(&image, along, across) : grid_at(&image, across, along)) =
            grid->ranks[i];
    }
    return image;
}

maxtile_board *grid_to_board(const Grid *grid)
{
    uint64_t tiles[GRID_MAX_CELLS];
    for (int i = 0; i < grid_cells(grid); i++)
        tiles[i] = rank_to_tile(grid->ranks[i]);
    maxtile_board *board = NULL;
    return maxtile_board_new(grid->size, grid->size, tiles, &board) == MAXTILE_OK ? board : NULL;
}

void grid_add_text(Buffer *out, const Grid *grid)
{
    maxtile_board *board = grid_to_board(grid);
    if (board)
        draw_judge_text(out, board);
    else
        out->failed = true;
    maxtile_board_free(board);
}
