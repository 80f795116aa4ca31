/* 128 bits that stand for a grid. */
#ifndef SEARCH_FINGERPRINT_H
#define SEARCH_FINGERPRINT_H

#include "kernel/grid.h"

typedef struct {
    uint64_t words[2];
} Fingerprint;

/* Random words: one for each word of a grid, in each of two independent hashes. */
typedef struct {
    uint64_t words[BOARD_MAX_SIDE / WORD_LANES][BOARD_MAX_SIDE][2];
} FingerprintKey;

void fingerprint_key_init(FingerprintKey *key, uint64_t seed);

/* Fingerprints under different salts are unrelated. */
Fingerprint fingerprint_of(const Grid *grid, const FingerprintKey *key, uint64_t salt);

#endif
