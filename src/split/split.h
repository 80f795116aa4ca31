/* Cuts one board into pieces that can be solved apart. */
#ifndef SPLIT_SPLIT_H
#define SPLIT_SPLIT_H

#include "split/pieces.h"

typedef struct {
    int max_moves;
    int pieces;            /* about how many; 1 to MAX_PIECES */
    uint64_t search_nodes; /* for finding a good tile first; at least 1 */
    size_t max_path;       /* the most moves that an id is to hold; up to PIECE_MAX_PATH */
} SplitOptions;

/* About how much work the pieces hold in all. Both are 0 if there is no basis for saying. */
typedef struct {
    uint64_t nodes;
    uint64_t us; /* on one thread of this machine */
} SplitForecast;

/* Gives a single piece if nothing is left to prove. With a solver of one thread, the same board and
 * options give the same pieces. A failure leaves nothing to free. */
maxtile_error split_board(maxtile_solver *solver, const maxtile_board *board,
                          const SplitOptions *options, PieceSet *set, SplitForecast *forecast);

#endif
