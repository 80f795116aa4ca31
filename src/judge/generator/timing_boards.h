/* Boards that show how well a search of ten moves is pruned. They are the same for every seed, so
 * that times can be compared.
 *
 * Solutions of 12094 rely on two cuts. One skips an idle move, which is a move that changes
 * nothing. The other is a bound: it gives up on a board whose largest tile, doubled for each move
 * left, would not beat the best so far. */
#ifndef JUDGE_GENERATOR_TIMING_BOARDS_H
#define JUDGE_GENERATOR_TIMING_BOARDS_H

#include "judge/generator/square.h"

enum { STRESS_BOARDS = 3 };

/* A 20x20 board on which a search with both cuts plays fewer than 300,000 moves. A search that
 * lacks a cut, or whose bound is one doubling too loose, plays about four times as many on one of
 * them. No board defeats both cuts at once: solutions that Baekjoon accepts would be too slow. */
Square stress_board(int index);

typedef enum {
    CUT_NONE,      /* most moves change the board, and one tile is too large to beat */
    CUT_BOUND,     /* the same board without that tile, so that the bound can do its work */
    CUT_IDLE_MOVE, /* every move is idle */
    CUTS
} Cut;

enum { CUT_BOARD_SIZE = 10 };

/* A full board on which only this cut saves much. The one for CUT_BOUND needs CUT_BOARD_SIZE. */
Square cut_board(Cut cut, int size);

#endif
