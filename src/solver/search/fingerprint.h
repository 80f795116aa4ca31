/* A hash of 128 bits, which stands for a board in a table. */
#ifndef SOLVER_SEARCH_FINGERPRINT_H
#define SOLVER_SEARCH_FINGERPRINT_H

#include "solver/kernel/bitboard.h"

typedef struct {
    uint64_t words[2];
} Fingerprint;

/* Random words: one for each word of the planes, in each of two independent hashes. */
typedef struct {
    uint64_t words[MAX_PLANES][BOARD_MAX_SIDE][2];
} FingerprintKey;

void fingerprint_key_init(FingerprintKey *key, uint64_t seed);

/* The board must be the result of a move, since only then do its planes and wall say where its
 * tiles are. The axis of the lines is left out: a transposed board reaches the same tiles in as
 * many moves. */
Fingerprint fingerprint_of(const Bitboard *board, const FingerprintKey *key);

#endif
