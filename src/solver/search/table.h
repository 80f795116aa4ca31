/* The transposition table: a map of fixed size from boards to a small number, which forgets old
 * entries to make room. Threads and searches share it without locks. An entry is two words:
 *
 *     word 0   | 56 bits of fingerprint         | value |
 *     word 1   | 48 bits of fingerprint | salt  | value |
 *
 * Each word carries its own part of the fingerprint and its own copy of the value, so an entry torn
 * between two writers is no likelier to match than any stranger's.
 *
 * Each search has its own copy of TranspositionTable, and mixes its own number, the salt, into its
 * fingerprints. So it sees no other search's entries, and a new salt empties the table at no cost.
 * A search starts with the first few buckets, which fit the cache, and uses more as it grows. */
#ifndef SOLVER_SEARCH_TABLE_H
#define SOLVER_SEARCH_TABLE_H

#include <stdatomic.h>
#include <stddef.h>

#include "solver/search/fingerprint.h"

enum { BUCKET_ENTRIES = 4, TABLE_MAX_VALUE = 255 };

typedef struct {
    _Atomic uint64_t entries[BUCKET_ENTRIES][2];
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t capacity; /* in buckets, as is `used`; both are powers of two */
    size_t used;
    uint64_t salt;
    const FingerprintKey *key;
} TranspositionTable;

/* Borrows `key` and `memory`, which must hold a bucket at least. Returns the bytes taken. */
size_t table_init(TranspositionTable *table, const FingerprintKey *key, void *memory, size_t bytes);

/* Uses more buckets, up to room for `entries`. Each doubling loses half of the search's entries. */
void table_make_room(TranspositionTable *table, uint64_t entries);

static inline Fingerprint table_fingerprint(const TranspositionTable *table, const Bitboard *board)
{
    /* The bucket does not depend on the salt, so a search goes the same way every time. */
    Fingerprint salted = fingerprint_of(board, table->key);
    salted.words[1] ^= table->salt;
    return salted;
}

static inline Bucket *table_bucket(const TranspositionTable *table, Fingerprint board)
{
    return &table->buckets[board.words[0] & (table->used - 1)];
}

/* 0 if the board is not there. */
int table_probe(const TranspositionTable *table, Fingerprint board);

/* `value` is from 1 to TABLE_MAX_VALUE. A full bucket loses another search's entry, or else the one
 * of least value. */
void table_store(const TranspositionTable *table, Fingerprint board, int value);

#endif
