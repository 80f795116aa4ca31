/* How far a board is from a goal tile, for the beam to choose by.
 *
 * To make a 64 from one 32 and plenty of 8s, a board needs two merges that make 16s, one that makes
 * a 32, and one that makes the 64. Its cost is the sum of the merges that it needs, with the larger
 * ones weighing more. Each tile adds a little, since any may get in the way. Part of what the next
 * move would merge is taken off. */
#ifndef SOLVER_SEARCH_ESTIMATE_H
#define SOLVER_SEARCH_ESTIMATE_H

#include "solver/kernel/kernel.h"

/* How many tiles a board has of each code, and in all. */
typedef struct {
    uint16_t total;
    uint16_t of_code[MAX_CODES];
} Tally;

/* How a beam weighs merges and tiles. All zeros is the best style known for most boards. */
typedef struct {
    unsigned variant; /* each number gives a slightly different cost for a tile */
    /* In a board of few lines, tiles pass one another only when a merge shifts a line. So it is
     * better to keep merges in hand, and to make the small tiles first. */
    bool cautious;
} PriceStyle;

typedef struct {
    int goal; /* a code */
    float merge_costs[MAX_CODES];
    float tile_cost;
} Prices;

/* The merges that stand between a board and the goal. */
typedef struct {
    int lightest;          /* the lowest code that they use; the goal's if there are none */
    int merges[MAX_CODES]; /* how many must make each code above `lightest` */
    float cost;
} Shortfall;

/* What a move on one axis would do for a board. */
typedef struct {
    float gain;
    bool clears_lightest; /* it makes all the merges of the lightest tiles */
} Outlook;

void prices_init(Prices *prices, int goal, PriceStyle style);

/* The tiles must add up to the goal at least. */
void shortfall_of(const Tally *tally, const Prices *prices, Shortfall *shortfall);

/* For a move along the lines of `board`, whose tiles `tally` counts. */
Outlook outlook_of(const Kernel *kernel, const Bitboard *board, const Tally *tally,
                   const Shortfall *shortfall, const Prices *prices);

/* Lower is better. */
float estimate_cost(const Shortfall *shortfall, const Outlook outlooks[AXES]);

#endif
