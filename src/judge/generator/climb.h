/* Boards that are searched for, by what they demand of a solution.
 *
 * On most random boards many paths reach the answer, so a program that plays some of them wrongly
 * is still right. A tight board needs every move of the budget and has next to no other path, so a
 * fault that loses a step of the path lowers the answer. On one that is tight for a move more, a
 * fault that saves a step raises it. Hill climbing from a random board finds such boards. */
#ifndef JUDGE_GENERATOR_CLIMB_H
#define JUDGE_GENERATOR_CLIMB_H

#include "judge/generator/reference.h"
#include "judge/generator/rng.h"
#include "judge/generator/variant.h"

/* All zero asks only for a tight board. */
typedef struct {
    const Variant *exposes; /* this should have another answer on the board */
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
