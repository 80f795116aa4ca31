/* The pieces of one board, and their form as requests.
 *
 * A piece is the board some moves on, with the moves that are left. The largest tile of the whole
 * is the largest of any piece. The first piece is the end of the best path known at the split.
 *
 * A piece's id holds all else that merge needs:
 *
 *     split1:CHECKSUM:NUMBER/COUNT:BOUND:PATH
 *
 * The 1 is the format's version. The checksum covers every piece, so it both names the split and
 * shows whether a file of pieces is whole and unchanged. */
#ifndef SPLIT_PIECES_H
#define SPLIT_PIECES_H

#include "format/request.h"
#include "format/text/buffer.h"

/* A path of this length leaves an id within its 1,024 bytes. */
enum { MAX_PIECES = 1000000, PIECE_MAX_PATH = 900 };

/* In the order of maxtile_direction. */
#define MOVE_LETTERS "LRUD"

typedef struct {
    maxtile_board *board;
    char *path; /* letters, from the whole board to this one */
    int max_moves;
    uint64_t bound; /* proven at the split */
} Piece;

/* Start from {0}. */
typedef struct {
    Piece *pieces;
    size_t count;
    uint64_t checksum;
} PieceSet;

void piece_free(Piece *piece);
void pieces_free(PieceSet *set);

uint64_t pieces_checksum(const PieceSet *set);

/* The min_tile that asks for something better than `tile`; 0 if nothing can be. */
uint64_t min_tile_above(uint64_t tile);

/* Adds a piece's line, which asks only for something better than `tile`. */
void pieces_add_request(Buffer *out, const PieceSet *set, size_t index, uint64_t tile);

/* Takes such a line back, and with it the request's board. Lines may come in any order, and twice.
 */
bool pieces_take(PieceSet *set, SolveRequest *request, Problem *problem);

/* After the last line: fails unless the set is the one that split printed. */
bool pieces_verify(const PieceSet *set, Problem *problem);

/* Finds the piece with exactly this id. */
bool pieces_find(const PieceSet *set, const char *id, size_t *index);

#endif
