#include "judge/patterns.h"

static uint8_t roll_rank(Dice *dice, int low, int high)
{
    return (uint8_t)dice_roll(dice, low, high);
}

static uint8_t *last_row(Square *square)
{
    return square_at(square, square->size - 1, 0);
}

void pattern_scatter(Square *square, Dice *dice, int low, int high, int gaps)
{
    do {
        for (int i = 0; i < square_cells(square); i++)
            square->ranks[i] = dice_roll(dice, 1, 100) <= gaps ? 0 : roll_rank(dice, low, high);
    } while (square_tile_count(square) == 0);
}

void pattern_jam(Square *square, Dice *dice, int low, int high)
{
    for (int i = 0; i < square_cells(square); i++) {
        int left = i % square->size ? square->ranks[i - 1] : 0;
        int above = i >= square->size ? square->ranks[i - square->size] : 0;
        do
            square->ranks[i] = roll_rank(dice, low, high);
        while (square->ranks[i] == left || square->ranks[i] == above);
    }
}

void pattern_lone_two(Square *square, Dice *dice)
{
    square->ranks[dice_roll(dice, 0, square_cells(square) - 1)] = SQUARE_LOW_RANK;
}

void pattern_lone_tile(Square *square, Dice *dice)
{
    *last_row(square) = roll_rank(dice, SQUARE_LOW_RANK + 1, SQUARE_HIGH_RANK - 1);
}

void pattern_all_largest(Square *square, Dice *dice)
{
    pattern_scatter(square, dice, SQUARE_HIGH_RANK, SQUARE_HIGH_RANK, 0);
}

void pattern_all_equal(Square *square, Dice *dice)
{
    int rank = dice_roll(dice, SQUARE_LOW_RANK, SQUARE_HIGH_RANK - 1);
    pattern_scatter(square, dice, rank, rank, 0);
}

void pattern_checkered(Square *square, Dice *dice)
{
    int low = dice_roll(dice, SQUARE_LOW_RANK, SQUARE_HIGH_RANK - 1);
    for (int i = 0; i < square_cells(square); i++)
        square->ranks[i] = (uint8_t)(low + (i / square->size + i % square->size) % 2);
}

/* Jams the square, then puts a larger tile in the last row, and again `apart` cells on if that
 * fits. Half the time the first is in the corner. Returns the first one's cell. */
static uint8_t *jam_around(Square *square, Dice *dice, int apart)
{
    uint8_t rank = roll_rank(dice, SQUARE_LOW_RANK + 3, SQUARE_HIGH_RANK);
    pattern_jam(square, dice, SQUARE_LOW_RANK, rank - 1);
    apart = apart < square->size ? apart : 0;
    int column = dice_roll(dice, 0, 1) ? 0 : dice_roll(dice, 0, square->size - 1 - apart);
    uint8_t *first = last_row(square) + column;
    first[0] = first[apart] = rank;
    return first;
}

void pattern_stuck(Square *square, Dice *dice)
{
    jam_around(square, dice, 0);
}

void pattern_one_pair(Square *square, Dice *dice)
{
    jam_around(square, dice, 1);
}

void pattern_one_gap(Square *square, Dice *dice)
{
    uint8_t *first = jam_around(square, dice, 2);
    if (square->size > 2)
        first[1] = 0;
}

void pattern_far_pair(Square *square, Dice *dice)
{
    uint8_t *row = last_row(square);
    row[0] = row[square->size - 1] = roll_rank(dice, SQUARE_LOW_RANK, SQUARE_HIGH_RANK);
}

void pattern_far_rows(Square *square, Dice *dice)
{
    (void)dice;
    for (int i = 0; i < square->size; i++)
        square->ranks[i] = last_row(square)[i] = SQUARE_HIGH_RANK;
}

void pattern_corners(Square *square, Dice *dice)
{
    square->ranks[0] = roll_rank(dice, SQUARE_LOW_RANK, SQUARE_HIGH_RANK);
    square->ranks[square_cells(square) - 1] = square->ranks[0];
}

void pattern_bystander(Square *square, Dice *dice)
{
    pattern_scatter(square, dice, SQUARE_LOW_RANK, SQUARE_LOW_RANK + 1, square->size > 4 ? 80 : 20);
    *last_row(square) = roll_rank(dice, SQUARE_HIGH_RANK - 1, SQUARE_HIGH_RANK);
}

void pattern_ladder(Square *square, Dice *dice)
{
    int values = SQUARE_HIGH_RANK - SQUARE_LOW_RANK + 1;
    int rungs = square->size - 1 < values ? square->size - 1 : values;
    uint8_t *row = last_row(square);
    row[0] = roll_rank(dice, SQUARE_LOW_RANK, SQUARE_HIGH_RANK - (rungs ? rungs - 1 : 0));
    for (int i = 0; i < rungs; i++)
        row[i + 1] = (uint8_t)(row[0] + i);
}

void pattern_far_ladder(Square *square, Dice *dice)
{
    int foot = dice_roll(dice, SQUARE_LOW_RANK + 2, SQUARE_HIGH_RANK - EASY_MOVES);
    uint8_t *row = last_row(square);
    for (int i = 0; i < square->size; i++) {
        int rung = square->size - 2 - i;
        int padding = SQUARE_LOW_RANK + i % 2;
        row[i] = (uint8_t)(rung > EASY_MOVES ? padding : rung > 0 ? foot + rung : foot);
    }
}

void pattern_far_hook(Square *square, Dice *dice)
{
    pattern_far_ladder(square, dice);
    if (square->size < 3)
        return;
    uint8_t *end = last_row(square) + square->size;
    end[-3]--;
    end[-1]++;
}

/* A search that starts on the wrong axis gets half the answer, and then must not prune the right
 * one. Small tiles, above and below by turns, put the columns out of step when they move. */
static void pin_block(Square *square, int width, int height, uint8_t rank)
{
    for (int column = 0; column < width && column < square->size; column++) {
        int top = column % 2;
        int pin = column % 2 ? top + height : top;
        for (int row = top; row <= top + height && row < square->size; row++)
            *square_at(square, row, column) = row == pin ? SQUARE_LOW_RANK : rank;
    }
}

void pattern_pinned(Square *square, Dice *dice)
{
    pin_block(square, 8, 4, roll_rank(dice, SQUARE_LOW_RANK + 3, SQUARE_HIGH_RANK));
}

void pattern_pinned_256(Square *square, Dice *dice)
{
    pin_block(square, 16, 16, roll_rank(dice, SQUARE_LOW_RANK + 4, SQUARE_HIGH_RANK));
}

void pattern_few_values(Square *square, Dice *dice)
{
    int low = dice_roll(dice, SQUARE_LOW_RANK, SQUARE_HIGH_RANK - 2);
    int high = low + dice_roll(dice, 1, 2);
    pattern_scatter(square, dice, low, high, dice_roll(dice, 0, 2) * 20);
}

void pattern_any_values(Square *square, Dice *dice)
{
    pattern_scatter(square, dice, SQUARE_LOW_RANK, SQUARE_HIGH_RANK, dice_roll(dice, 0, 2) * 20);
}
