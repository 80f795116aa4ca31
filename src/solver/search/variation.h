/* A path, and the tile that it makes. */
#ifndef SOLVER_SEARCH_VARIATION_H
#define SOLVER_SEARCH_VARIATION_H

#include <stdbool.h>
#include <stdint.h>

/* No search looks further, even with unlimited moves. */
enum { VARIATION_MAX_MOVES = 65535 };

typedef struct {
    uint8_t *path; /* room for the move budget, up to VARIATION_MAX_MOVES */
    int length;
    int rank;       /* of the largest tile after the path */
    bool canonical; /* proven the shortest path to that rank, and the first of its length */
} Variation;

#endif
