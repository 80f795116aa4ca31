/* A bounded, forgetful map from boards to a small number, their worth. Threads may share it.
 *
 *     word 0   | 56 bits of fingerprint           | worth |
 *     word 1   | 48 bits of fingerprint | search  | worth |
 *
 * Each word carries its own part of the fingerprint and its own copy of the worth, so an entry torn
 * between two writers is no likelier to match than any stranger's.
 *
 * Each search salts its fingerprints afresh, which empties the table without touching it. A search
 * starts in a corner that fits the cache, and takes more memory only as it needs it. */
#ifndef SEARCH_TABLE_H
#define SEARCH_TABLE_H

#include <stdatomic.h>
#include <stddef.h>

#include "search/fingerprint.h"
#include "search/meter.h"

enum { BUCKET_ENTRIES = 4, MAX_WORTH = 255 };

typedef struct {
    _Atomic uint64_t entries[BUCKET_ENTRIES][2];
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t capacity; /* in buckets, as is `used`; both are powers of two */
    size_t used;
    uint64_t search;
    const FingerprintKey *key;
} Table;

/* Borrows `key` and zeroed `memory`, which must hold a bucket at least. Returns the bytes taken. */
size_t table_init(Table *table, const FingerprintKey *key, void *memory, size_t bytes);

/* Forgets everything, in constant time. */
void table_begin_search(Table *table);

/* Grows towards `entries`, keeping what it holds. No other thread may be using the table. Returns
 * false if the meter stopped it. */
bool table_make_room(Table *table, uint64_t entries, Meter *meter);

static inline Fingerprint table_fingerprint(const Table *table, const Grid *grid)
{
    return fingerprint_of(grid, table->key, table->search);
}

/* 0 if the board is not there. */
int table_worth(const Table *table, Fingerprint board);

/* `worth` is from 1 to MAX_WORTH. A full bucket loses the entry that is worth least. */
void table_store(Table *table, Fingerprint board, int worth);

#endif
