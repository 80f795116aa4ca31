/* The beam search: breadth first, keeping only the most promising boards at each depth.
 *
 * A narrow beam finds large tiles quickly and proves nothing. A beam that never has to drop a board
 * has visited every one that matters, in canonical order, and is exact. */
#ifndef SEARCH_BEAM_H
#define SEARCH_BEAM_H

#include "kernel/kernel.h"
#include "search/line.h"
#include "search/table.h"

/* Working memory. */
typedef struct {
    Table seen;
    uint32_t *steps; /* for each board kept: its parent's step, and the move from there */
    size_t step_capacity;
    uint8_t *frontiers;
    size_t frontier_bytes;
    Grid grids[AXES];
    Twins twins;
} Beam;

typedef struct {
    const Grid *root;
    const Kernel *kernel;
    int goal;   /* the lowest rank of interest, above the root's */
    int enough; /* stop at this rank */
    int max_moves;
    size_t width; /* from 1 to beam_max_width */
} BeamOptions;

typedef enum {
    BEAM_INCONCLUSIVE,
    BEAM_EXHAUSTED, /* proven: no rank of interest is reachable beyond the best line's */
    BEAM_STOPPED
} BeamEnd;

/* Borrows `key` and zeroed `memory`, which is aligned for a Bucket. */
void beam_init(Beam *beam, const FingerprintKey *key, void *memory, size_t bytes);

size_t beam_max_width(const Beam *beam, const Grid *root);

/* Replaces `best` with each better line, as soon as it is found. */
BeamEnd beam_search(Beam *beam, const BeamOptions *options, Line *best, Meter *meter);

#endif
