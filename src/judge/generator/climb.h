/* Finds demanding boards by hill climbing from random ones.
 *
 * On most random boards many paths reach the answer, so a program that plays some of them wrongly
 * is still right. A board is tight if its answer needs every move of the budget, and hardly any
 * other path reaches it. There, a fault that loses one step of the path lowers the answer. Some
 * boards are tight for one move more than the budget. There, a fault that saves a step, such as
 * merging a tile twice, raises the answer. */
#ifndef JUDGE_GENERATOR_CLIMB_H
#define JUDGE_GENERATOR_CLIMB_H

#include "judge/generator/reference.h"
#include "judge/generator/rng.h"
#include "judge/generator/variant.h"

/* All zero asks only for a tight board. */
typedef struct {
    const Variant *exposes; /* a wrong game that should get a wrong answer on the board */
    int extra_moves;        /* it should be tight for this many moves beyond the budget */
    bool steep;             /* the largest tile should double on as many moves as it can */

    /* Any other condition on the board, in place of `exposes`. */
    bool (*accepts)(void *context, const Square *square);
    void *context;
} ClimbGoal;

typedef enum {
    LAYOUT_WHOLE,  /* tiles anywhere */
    LAYOUT_SPREAD, /* a small board, with empty rows and columns between its own */
    LAYOUT_CORNER  /* the tiles that matter in the bottom left, among smaller ones elsewhere */
} Layout;

/* Fills in a square of the given size, and leaves it legal. The effort is a fixed count of steps,
 * so the goal may be missed; returns whether the board meets its condition. */
bool climb(Square *square, Layout layout, const ClimbGoal *goal, Reference *reference, Rng *rng);

#endif
