#include "solver/search/table.h"

#include <assert.h>

enum { FIRST_BUCKETS = 1024 };

typedef struct {
    uint64_t words[2];
} TableEntry;

static TableEntry load(const Bucket *bucket, int slot)
{
    return (TableEntry){{atomic_load_explicit(&bucket->entries[slot][0], memory_order_relaxed),
                         atomic_load_explicit(&bucket->entries[slot][1], memory_order_relaxed)}};
}

static void store(Bucket *bucket, int slot, TableEntry entry)
{
    atomic_store_explicit(&bucket->entries[slot][0], entry.words[0], memory_order_relaxed);
    atomic_store_explicit(&bucket->entries[slot][1], entry.words[1], memory_order_relaxed);
}

static TableEntry entry_for(const TranspositionTable *table, Fingerprint board, uint8_t value)
{
    return (TableEntry){
        {board.words[0] << 8 | value, board.words[1] << 16 | (table->salt & 0xff) << 8 | value}};
}

static uint8_t value_of(TableEntry entry)
{
    return (uint8_t)entry.words[0];
}

static bool holds(const TranspositionTable *table, TableEntry entry, Fingerprint board)
{
    TableEntry expected = entry_for(table, board, value_of(entry));
    return ((entry.words[0] ^ expected.words[0]) | (entry.words[1] ^ expected.words[1])) == 0;
}

/* One in 256 of other searches' entries passes this test too. That only keeps it a little longer.
 */
static bool is_own(const TranspositionTable *table, TableEntry entry)
{
    return (uint8_t)(entry.words[1] >> 8) == (uint8_t)table->salt;
}

size_t table_init(TranspositionTable *table, const FingerprintKey *key, void *memory, size_t bytes)
{
    assert(bytes >= sizeof(Bucket));
    *table = (TranspositionTable){.buckets = memory, .capacity = 1, .key = key};
    while (2 * table->capacity * sizeof(Bucket) <= bytes)
        table->capacity *= 2;
    table->used = table->capacity < FIRST_BUCKETS ? table->capacity : FIRST_BUCKETS;
    return table->capacity * sizeof(Bucket);
}

void table_make_room(TranspositionTable *table, uint64_t entries)
{
    while (table->used < table->capacity && table->used * BUCKET_ENTRIES < entries)
        table->used *= 2;
    assert(table->used <= table->capacity && (table->used & (table->used - 1)) == 0);
}

int table_probe(const TranspositionTable *table, Fingerprint board)
{
    const Bucket *bucket = table_bucket(table, board);
    int value = 0;
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        TableEntry entry = load(bucket, slot);
        value = holds(table, entry, board) ? value_of(entry) : value;
    }
    return value;
}

void table_store(const TranspositionTable *table, Fingerprint board, int value)
{
    assert(value >= 1 && value <= TABLE_MAX_VALUE);
    Bucket *bucket = table_bucket(table, board);
    int cheapest = (TABLE_MAX_VALUE + 2) * BUCKET_ENTRIES; /* a cost and a slot in one number */
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        TableEntry entry = load(bucket, slot);
        int cost = holds(table, entry, board) ? 0 : 1 + is_own(table, entry) * value_of(entry);
        int choice = cost * BUCKET_ENTRIES + slot;
        cheapest = choice < cheapest ? choice : cheapest;
    }
    store(bucket, cheapest % BUCKET_ENTRIES, entry_for(table, board, (uint8_t)value));
}
