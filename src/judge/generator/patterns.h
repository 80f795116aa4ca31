/* Boards that are drawn directly: the edge cases, and plain random ones. */
#ifndef JUDGE_GENERATOR_PATTERNS_H
#define JUDGE_GENERATOR_PATTERNS_H

#include "judge/generator/rng.h"
#include "judge/generator/square.h"

/* Fills in an empty square of any size, and leaves it legal. */
typedef void Pattern(Square *square, Rng *rng);

Pattern pattern_lone_two;    /* a single 2 */
Pattern pattern_lone_tile;   /* a single tile, in a corner */
Pattern pattern_all_largest; /* full of 1024: the largest answer and the longest input */
Pattern pattern_all_equal;   /* full of one smaller tile */
Pattern pattern_checkered;   /* two values and no move: equal tiles meet only if lines wrap */
Pattern pattern_stuck;       /* no move, and the one largest tile in the last row */
Pattern pattern_one_pair;    /* stuck, but for two largest tiles side by side in the last row */
Pattern pattern_one_gap;     /* stuck, but for a gap between two largest tiles in the last row */
Pattern pattern_far_pair;    /* two equal tiles, at the ends of the last row */
Pattern pattern_far_rows;    /* 1024 all along the first and the last row, and both are needed */
Pattern pattern_corners;     /* two equal tiles, in opposite corners */
Pattern pattern_bystander;   /* small tiles merge, but the answer is a tile that never does */
Pattern pattern_ladder;      /* 2 2 4 8 ... in the last row: each move doubles the tile */
Pattern pattern_far_ladder;  /* a full last row ends 8 4 2 2, and gains from a sixth move */
Pattern pattern_far_hook;    /* the same, but ending 8 2 2 4 */
Pattern pattern_pinned;      /* 32 equal tiles become one, if the first move is sideways */
Pattern pattern_pinned_256;  /* the same with 256 tiles, for a longer game */
Pattern pattern_few_values;  /* random, from two or three values: long runs of equal tiles */
Pattern pattern_any_values;  /* random, from every value */

/* Overwrites each cell: empty, with a chance of `gaps` in 100, or a rank from low to high. */
void pattern_scatter(Square *square, Rng *rng, int low, int high, int gaps);

/* Overwrites each cell with a rank from low to high (three at least), unlike its neighbours. */
void pattern_jam(Square *square, Rng *rng, int low, int high);

#endif
