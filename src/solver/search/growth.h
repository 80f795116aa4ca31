/* Predicts the size of a round of the exact search from the rounds that were refuted before it. */
#ifndef SOLVER_SEARCH_GROWTH_H
#define SOLVER_SEARCH_GROWTH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int goal;
    int moves;
    double nodes;
} RoundSize;

/* Starts as zeros. */
typedef struct {
    RoundSize latest;
    double rate; /* how many times larger a round is with one move more; 0 until it is measured */
} Growth;

/* The round must have been searched from its start to its end. */
void growth_note(Growth *growth, RoundSize round);

static inline bool growth_is_known(const Growth *growth)
{
    return growth->rate > 0;
}

/* About how many nodes it takes to refute `goal` in `moves`. The growth must be known. */
double growth_predict(const Growth *growth, int goal, int moves);

#endif
