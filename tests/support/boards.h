/* Seeded boards, and options, for property tests and benchmarks. */
#ifndef SUPPORT_BOARDS_H
#define SUPPORT_BOARDS_H

#include "base/board.h"
#include "maxtile.h"
#include "oracle/oracle.h"

/* Each cell is empty with the given chance, or else a tile from 2^lowest to 2^highest. */
void board_fill(OracleBoard *board, uint64_t *seed, int empty_percent, int lowest, int highest);

/* Tiles that add up to exactly 2^exponent, so that reaching that takes every one. */
void board_fill_exact_sum(OracleBoard *board, uint64_t *seed, int exponent);

/* A board of any style: dense, sparse, empty, stuck, long runs, the largest tiles and more. */
void board_random(OracleBoard *board, uint64_t *seed, int rows, int columns);

/* A side at or beside a vector's width, or any other. */
int random_awkward_side(uint64_t *seed);

uint64_t board_sum(const OracleBoard *board);

/* The caller frees it. */
maxtile_board *board_to_public(const OracleBoard *board);

/* Fills `ranks`, and returns a view of them. */
Board board_to_ranks(const OracleBoard *board, uint8_t *ranks);

/* With no time limit, so that a slow machine changes nothing. */
maxtile_options untimed_options(int max_moves);

#endif
