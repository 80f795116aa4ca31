/* The right answers, from the library. They have no time limit, so load never changes them. */
#ifndef JUDGE_GENERATOR_REFERENCE_H
#define JUDGE_GENERATOR_REFERENCE_H

#include "judge/generator/square.h"

enum { MAX_PATH = HARD_MOVES + 2 }; /* some boards are made for a little more than the budget */

typedef struct {
    int rank; /* of the largest tile reachable */
    int length;
    uint8_t path[MAX_PATH]; /* the shortest, as the library chooses it */
} Solution;

typedef struct {
    maxtile_solver *solver;
    int moves;   /* the problem's budget */
    bool failed; /* memory ran out, and answers since then mean nothing */
} Reference;

/* Returns !reference->failed. Close it either way. */
bool reference_open(Reference *reference, int moves);
void reference_close(Reference *reference);

Solution reference_solve(Reference *reference, const Square *square, int moves);

/* Whether a tile of this rank can be had in `moves`. */
bool reference_reaches(Reference *reference, const Square *square, int moves, int rank);

#endif
