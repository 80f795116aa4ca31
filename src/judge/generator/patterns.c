#include "judge/generator/patterns.h"

static uint8_t random_rank(Rng *rng, int low, int high)
{
    return (uint8_t)rng_between(rng, low, high);
}

static uint8_t *last_row(Square *square)
{
    return square_at(square, square->size - 1, 0);
}

void pattern_scatter(Square *square, Rng *rng, int low, int high, int gaps)
{
    do {
        for (int i = 0; i < square_cells(square); i++)
            square->ranks[i] = rng_between(rng, 1, 100) <= gaps ? 0 : random_rank(rng, low, high);
    } while (square_tile_count(square) == 0);
}

void pattern_jam(Square *square, Rng *rng, int low, int high)
{
    for (int i = 0; i < square_cells(square); i++) {
        int left = i % square->size ? square->ranks[i - 1] : 0;
        int above = i >= square->size ? square->ranks[i - square->size] : 0;
        do
            square->ranks[i] = random_rank(rng, low, high);
        while (square->ranks[i] == left || square->ranks[i] == above);
    }
}

void pattern_lone_two(Square *square, Rng *rng)
{
    square->ranks[rng_between(rng, 0, square_cells(square) - 1)] = SQUARE_LOW_RANK;
}

void pattern_lone_tile(Square *square, Rng *rng)
{
    *last_row(square) = random_rank(rng, SQUARE_LOW_RANK + 1, SQUARE_HIGH_RANK - 1);
}

void pattern_all_largest(Square *square, Rng *rng)
{
    pattern_scatter(square, rng, SQUARE_HIGH_RANK, SQUARE_HIGH_RANK, 0);
}

void pattern_all_equal(Square *square, Rng *rng)
{
    int rank = rng_between(rng, SQUARE_LOW_RANK, SQUARE_HIGH_RANK - 1);
    pattern_scatter(square, rng, rank, rank, 0);
}

void pattern_checkered(Square *square, Rng *rng)
{
    int low = rng_between(rng, SQUARE_LOW_RANK, SQUARE_HIGH_RANK - 1);
    for (int i = 0; i < square_cells(square); i++)
        square->ranks[i] = (uint8_t)(low + (i / square->size + i % square->size) % 2);
}

/* Jams the square, then puts a larger tile in the last row, and again `apart` cells on if that
 * fits. Half the time the first is in the corner. Returns the first one's cell. */
static uint8_t *jam_around(Square *square, Rng *rng, int apart)
{
    uint8_t rank = random_rank(rng, SQUARE_LOW_RANK + 3, SQUARE_HIGH_RANK);
    pattern_jam(square, rng, SQUARE_LOW_RANK, rank - 1);
    apart = apart < square->size ? apart : 0;
    int column = rng_between(rng, 0, 1) ? 0 : rng_between(rng, 0, square->size - 1 - apart);
    uint8_t *first = last_row(square) + column;
    first[0] = first[apart] = rank;
    return first;
}

void pattern_stuck(Square *square, Rng *rng)
{
    jam_around(square, rng, 0);
}

void pattern_one_pair(Square *square, Rng *rng)
{
    jam_around(square, rng, 1);
}

void pattern_one_gap(Square *square, Rng *rng)
{
    uint8_t *first = jam_around(square, rng, 2);
    if (square->size > 2)
        first[1] = 0;
}

void pattern_far_pair(Square *square, Rng *rng)
{
    uint8_t *row = last_row(square);
    row[0] = row[square->size - 1] = random_rank(rng, SQUARE_LOW_RANK, SQUARE_HIGH_RANK);
}

void pattern_far_rows(Square *square, Rng *rng)
{
    (void)rng;
    for (int i = 0; i < square->size; i++)
        square->ranks[i] = last_row(square)[i] = SQUARE_HIGH_RANK;
}

void pattern_corners(Square *square, Rng *rng)
{
    square->ranks[0] = random_rank(rng, SQUARE_LOW_RANK, SQUARE_HIGH_RANK);
    square->ranks[square_cells(square) - 1] = square->ranks[0];
}

void pattern_bystander(Square *square, Rng *rng)
{
    pattern_scatter(square, rng, SQUARE_LOW_RANK, SQUARE_LOW_RANK + 1, square->size > 4 ? 80 : 20);
    *last_row(square) = random_rank(rng, SQUARE_HIGH_RANK - 1, SQUARE_HIGH_RANK);
}

void pattern_ladder(Square *square, Rng *rng)
{
    int values = SQUARE_HIGH_RANK - SQUARE_LOW_RANK + 1;
    int rungs = square->size - 1 < values ? square->size - 1 : values;
    uint8_t *row = last_row(square);
    row[0] = random_rank(rng, SQUARE_LOW_RANK, SQUARE_HIGH_RANK - (rungs ? rungs - 1 : 0));
    for (int i = 0; i < rungs; i++)
        row[i + 1] = (uint8_t)(row[0] + i);
}

void pattern_far_ladder(Square *square, Rng *rng)
{
    int foot = rng_between(rng, SQUARE_LOW_RANK + 2, SQUARE_HIGH_RANK - EASY_MOVES);
    uint8_t *row = last_row(square);
    for (int i = 0; i < square->size; i++) {
        int rung = square->size - 2 - i;
        int padding = SQUARE_LOW_RANK + i % 2;
        row[i] = (uint8_t)(rung > EASY_MOVES ? padding : rung > 0 ? foot + rung : foot);
    }
}

void pattern_far_hook(Square *square, Rng *rng)
{
    pattern_far_ladder(square, rng);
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

void pattern_pinned(Square *square, Rng *rng)
{
    pin_block(square, 8, 4, random_rank(rng, SQUARE_LOW_RANK + 3, SQUARE_HIGH_RANK));
}

void pattern_pinned_256(Square *square, Rng *rng)
{
    pin_block(square, 16, 16, random_rank(rng, SQUARE_LOW_RANK + 4, SQUARE_HIGH_RANK));
}

void pattern_few_values(Square *square, Rng *rng)
{
    int low = rng_between(rng, SQUARE_LOW_RANK, SQUARE_HIGH_RANK - 2);
    int high = low + rng_between(rng, 1, 2);
    pattern_scatter(square, rng, low, high, rng_between(rng, 0, 2) * 20);
}

void pattern_any_values(Square *square, Rng *rng)
{
    pattern_scatter(square, rng, SQUARE_LOW_RANK, SQUARE_HIGH_RANK, rng_between(rng, 0, 2) * 20);
}
