/* The boards at one depth of a beam search, stored compactly, each with its path. */
#ifndef SOLVER_SEARCH_FRONTIER_H
#define SOLVER_SEARCH_FRONTIER_H

#include <stddef.h>

#include "solver/search/estimate.h"

/* What every board of a beam has room for. */
typedef struct {
    int plane_words; /* in all planes together */
    int last_code;
    int moves;
} FrontierRoom;

typedef struct {
    uint8_t *records;
    FrontierRoom room;
} Frontier;

size_t frontier_record_bytes(const FrontierRoom *room);

/* Stores a board, and the tiles that a move on each axis leaves. */
void frontier_put(const Frontier *frontier, size_t index, const Bitboard *board,
                  const Tally after[AXES]);

/* Gives the board, and the tiles that a move on `axis` leaves. */
void frontier_get(const Frontier *frontier, size_t index, int axis, Bitboard *board, Tally *after);

/* Gives a board the path of its parent, which has `depth` moves, and one more move. */
void frontier_extend_path(const Frontier *frontier, size_t index, const Frontier *parents,
                          size_t parent, int depth, int move);

int frontier_move(const Frontier *frontier, size_t index, int depth);

#endif
