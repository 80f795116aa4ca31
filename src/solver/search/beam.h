/* The beam search: breadth first, keeping only the most promising boards at each depth.
 *
 * A narrow beam finds large tiles quickly and proves nothing. A beam that never has to drop a board
 * has visited every one that matters, in canonical order, and is exact.
 *
 * Each depth has two steps. In beam_work, any number of threads estimate a cost for each child of
 * the boards in hand. In beam_advance, one thread keeps the cheapest children for the next depth.
 * The result is the same with any number of threads. */
#ifndef SOLVER_SEARCH_BEAM_H
#define SOLVER_SEARCH_BEAM_H

#include "solver/search/frontier.h"
#include "solver/search/meter.h"
#include "solver/search/root.h"
#include "solver/search/selection.h"
#include "solver/search/variation.h"

typedef struct {
    int goal;   /* the lowest rank of interest, above the root's; it rises as the beam reaches it */
    int enough; /* stop at this rank */
    int max_moves;
    int path_room; /* give up after this many moves */
    size_t width;  /* the most boards that it keeps at one depth */
    PriceStyle prices;
} BeamOptions;

typedef struct {
    const Root *root;
    BeamOptions options;
    Prices prices;
    int depth;        /* of the boards in hand */
    bool dropped;     /* a board found no room, so the beam can prove nothing */
    float least_cost; /* for this goal */
    int least_cost_depth;

    Frontier parents;
    Frontier boards;
    uint32_t *origins; /* each board's place among the children of `parents` */
    size_t count;
    atomic_size_t next; /* the first board that no thread has taken */
    Offspring *children;
    TranspositionTable seen;
} Beam;

typedef enum {
    BEAM_GOES_ON,
    BEAM_INCONCLUSIVE, /* it reached `enough`, or ran out of moves after dropping boards */
    BEAM_DEAD_END,     /* it got no further, with moves to spare */
    BEAM_TOO_LONG,     /* it ran out of path_room */
    BEAM_EXHAUSTED     /* it dropped nothing, so its current goal is proven out of reach */
} BeamState;

enum { BEAM_SCRATCH_BOARDS = 4 };

/* The memory that a beam needs for each board of its width. */
size_t beam_bytes_per_board(const Root *root, const BeamOptions *options);

/* Borrows `memory`, aligned for a Bucket, and `key`. No earlier beam may have had this salt. */
void beam_begin(Beam *beam, const Root *root, const BeamOptions *options, void *memory,
                const FingerprintKey *key, uint64_t salt);

/* Returns when the meter stops it, or no board of this depth is left to take. */
void beam_work(Beam *beam, Bitboard scratch[BEAM_SCRATCH_BOARDS], Meter *meter);

/* Goes on to the next depth if this one is done, and improves `best` if it can. No thread may be at
 * work. */
BeamState beam_advance(Beam *beam, Variation *best);

#endif
