/* Chooses the children that a beam keeps. */
#ifndef SOLVER_SEARCH_SELECTION_H
#define SOLVER_SEARCH_SELECTION_H

#include "solver/search/table.h"

/* A board's child in one direction. In an array, its index is DIRECTIONS * board + direction. */
typedef struct {
    Fingerprint board;
    float cost;
    uint8_t code; /* of its largest tile; 0 if the move is not played */
    bool viable;  /* it may still lead to the goal, and has a fingerprint and a cost */
} Offspring;

typedef struct {
    size_t kept;
    bool dropped; /* a new and viable child found no room */
    float least_cost;
} Selection;

/* Keeps the `width` cheapest children that are not in `seen`, and stores them there with `value`.
 * Of equal boards it keeps the first. `kept` receives their indices, in order, and needs room for
 * `count`. Afterwards, only the kept children are viable. */
Selection select_children(Offspring *children, size_t count, size_t width,
                          const TranspositionTable *seen, int value, uint32_t *kept);

#endif
