#include "judge/patterns.h"

static uint8_t roll_rank(Dice *dice, int low, int high)
{
    return (uint8_t)dice_roll(dice, low, high);
}

static uint8_t *last_row(Grid *grid)
{
    return grid_at(grid, grid->size - 1, 0);
}

void pattern_scatter(Grid *grid, Dice *dice, int low, int high, int gaps)
{
    do {
        for (int i = 0; i < grid_cells(grid); i++)
            grid->ranks[i] = dice_roll(dice, 1, 100) <= gaps ? 0 : roll_rank(dice, low, high);
    } while (grid_tile_count(grid) == 0);
}

void pattern_jam(Grid *grid, Dice *dice, int low, int high)
{
    for (int i = 0; i < grid_cells(grid); i++) {
        int left = i % grid->size ? grid->ranks[i - 1] : 0;
        int above = i >= grid->size ? grid->ranks[i - grid->size] : 0;
        do
            grid->ranks[i] = roll_rank(dice, low, high);
        while (grid->ranks[i] == left || grid->ranks[i] == above);
    }
}

void pattern_lone_two(Grid *grid, Dice *dice)
{
    grid->ranks[dice_roll(dice, 0, grid_cells(grid) - 1)] = GRID_LOW_RANK;
}

void pattern_lone_tile(Grid *grid, Dice *dice)
{
    *last_row(grid) = roll_rank(dice, GRID_LOW_RANK + 1, GRID_HIGH_RANK - 1);
}

void pattern_all_largest(Grid *grid, Dice *dice)
{
    pattern_scatter(grid, dice, GRID_HIGH_RANK, GRID_HIGH_RANK, 0);
}

void pattern_all_equal(Grid *grid, Dice *dice)
{
    int rank = dice_roll(dice, GRID_LOW_RANK, GRID_HIGH_RANK - 1);
    pattern_scatter(grid, dice, rank, rank, 0);
}

void pattern_checkered(Grid *grid, Dice *dice)
{
    int low = dice_roll(dice, GRID_LOW_RANK, GRID_HIGH_RANK - 1);
    for (int i = 0; i < grid_cells(grid); i++)
        grid->ranks[i] = (uint8_t)(low + (i / grid->size + i % grid->size) % 2);
}

/* Jams the grid, then puts a larger tile in the last row, and again `apart` cells on if that fits.
 * Half the time the first is in the corner. Returns the first one's cell. */
static uint8_t *jam_around(Grid *grid, Dice *dice, int apart)
{
    uint8_t rank = roll_rank(dice, GRID_LOW_RANK + 3, GRID_HIGH_RANK);
    pattern_jam(grid, dice, GRID_LOW_RANK, rank - 1);
    apart = apart < grid->size ? apart : 0;
    int column = dice_roll(dice, 0, 1) ? 0 : dice_roll(dice, 0, grid->size - 1 - apart);
    uint8_t *first = last_row(grid) + column;
    first[0] = first[apart] = rank;
    return first;
}

void pattern_stuck(Grid *grid, Dice *dice)
{
    jam_around(grid, dice, 0);
}

void pattern_one_pair(Grid *grid, Dice *dice)
{
    jam_around(grid, dice, 1);
}

void pattern_one_gap(Grid *grid, Dice *dice)
{
    uint8_t *first = jam_around(grid, dice, 2);
    if (grid->size > 2)
        first[1] = 0;
}

void pattern_far_pair(Grid *grid, Dice *dice)
{
    uint8_t *row = last_row(grid);
    row[0] = row[grid->size - 1] = roll_rank(dice, GRID_LOW_RANK, GRID_HIGH_RANK);
}

void pattern_corners(Grid *grid, Dice *dice)
{
    grid->ranks[0] = roll_rank(dice, GRID_LOW_RANK, GRID_HIGH_RANK);
    grid->ranks[grid_cells(grid) - 1] = grid->ranks[0];
}

void pattern_bystander(Grid *grid, Dice *dice)
{
    pattern_scatter(grid, dice, GRID_LOW_RANK, GRID_LOW_RANK + 1, grid->size > 4 ? 80 : 20);
    *last_row(grid) = roll_rank(dice, GRID_HIGH_RANK - 1, GRID_HIGH_RANK);
}

void pattern_ladder(Grid *grid, Dice *dice)
{
    int values = GRID_HIGH_RANK - GRID_LOW_RANK + 1;
    int rungs = grid->size - 1 < values ? grid->size - 1 : values;
    uint8_t *row = last_row(grid);
    row[0] = roll_rank(dice, GRID_LOW_RANK, GRID_HIGH_RANK - (rungs ? rungs - 1 : 0));
    for (int i = 0; i < rungs; i++)
        row[i + 1] = (uint8_t)(row[0] + i);
}

void pattern_few_values(Grid *grid, Dice *dice)
{
    int low = dice_roll(dice, GRID_LOW_RANK, GRID_HIGH_RANK - 2);
    int high = low + dice_roll(dice, 1, 2);
    pattern_scatter(grid, dice, low, high, dice_roll(dice, 0, 2) * 20);
}

void pattern_any_values(Grid *grid, Dice *dice)
{
    pattern_scatter(grid, dice, GRID_LOW_RANK, GRID_HIGH_RANK, dice_roll(dice, 0, 2) * 20);
}
