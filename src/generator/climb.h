/* Boards that are searched for, by what they demand of a solution.
 *
 * On most random boards many paths reach the answer, so a program that plays some of them wrongly
 * is still right. A tight board needs every move of the budget and has next to no other path, so a
 * fault that loses a step of the path lowers the answer. On one that is tight for a move more, a
 * fault that saves a step raises it. Hill climbing from a random board finds such boards. */
#ifndef GENERATOR_CLIMB_H
#define GENERATOR_CLIMB_H

#include "generator/model.h"
#include "generator/reference.h"
#include "generator/rng.h"

/* All zero asks only for a tight board. */
typedef struct {
    const Model *exposes; /* the board should get a wrong answer from this model... */
    const Model *rival;   /* ...or, if given, another answer than from this one */
    int extra_moves;      /* it should be tight for this many moves beyond the budget */
    bool steep;           /* the largest tile should double on as many moves as it can */
} ClimbGoal;

typedef enum {
    LAYOUT_WHOLE,  /* tiles anywhere */
    LAYOUT_SPREAD, /* a small board, with empty rows and columns between its own */
    LAYOUT_CORNER  /* the tiles that matter in the bottom left, among smaller ones elsewhere */
} Layout;

/* Fills in a square of the given size, and leaves it legal. The effort is a fixed count of steps,
 * so the demand may go unmet; returns whether the model was exposed, if there is one. */
bool climb(Square *square, Layout layout, const ClimbGoal *goal, Reference *reference, Rng *rng);

#endif
