/* The series of test boards. It comes in rounds, each from 1x1 to 20x20. A board depends only on
 * the options, the move budget and its index, and is the same on every platform. */
#ifndef JUDGE_GENERATOR_SERIES_H
#define JUDGE_GENERATOR_SERIES_H

#include "judge/generator/reference.h"

enum { SERIES_DEFAULT_SEED = 1, SERIES_MAX_COUNT = 100000 };

typedef struct {
    uint64_t seed;
    int size; /* 0 for every size */
} SeriesOptions;

/* The boards in one round. The series goes on past it, with further rounds of the same kinds. */
int series_length(const SeriesOptions *options, int moves);

/* Always legal. */
Square series_board(const SeriesOptions *options, Reference *reference, int index);

/* How many of `count` boards have this size, if they are to cover all sizes as well as they can. */
int series_share(int moves, int count, int size);

/* The boards of one size, with the most telling ones first, for when only a few can be used. */
Square series_best_board(uint64_t seed, Reference *reference, int size, int number);

/* One of the `count` boards that the judge tests with: whole rounds of the series, and then a part
 * of one. A part keeps the edge cases first, and from 40 boards on it has every size. */
Square series_spread_board(uint64_t seed, Reference *reference, int count, int index);

#endif
