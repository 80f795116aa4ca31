#include "search/table.h"

enum { FIRST_BUCKETS = 2048, BUCKETS_PER_CHECK = 4096 };

typedef struct {
    uint64_t words[2];
} Entry;

static Entry load(const Bucket *bucket, int slot)
{
    return (Entry){{atomic_load_explicit(&bucket->entries[slot][0], memory_order_relaxed),
                    atomic_load_explicit(&bucket->entries[slot][1], memory_order_relaxed)}};
}

static void store(Bucket *bucket, int slot, Entry entry)
{
    atomic_store_explicit(&bucket->entries[slot][0], entry.words[0], memory_order_relaxed);
    atomic_store_explicit(&bucket->entries[slot][1], entry.words[1], memory_order_relaxed);
}

static Entry entry_for(const Table *table, Fingerprint board, uint8_t worth)
{
    return (Entry){
        {board.words[0] << 8 | worth, board.words[1] << 16 | (table->search & 0xff) << 8 | worth}};
}

static uint8_t worth_of(Entry entry)
{
    return (uint8_t)entry.words[0];
}

static bool holds(const Table *table, Entry entry, Fingerprint board)
{
    Entry expected = entry_for(table, board, worth_of(entry));
    return ((entry.words[0] ^ expected.words[0]) | (entry.words[1] ^ expected.words[1])) == 0;
}

/* May take an entry of 256 searches ago for a current one, which costs only its room. */
static bool is_current(const Table *table, Entry entry)
{
    return (uint8_t)(entry.words[1] >> 8) == (uint8_t)table->search;
}

static Bucket *bucket_for(const Table *table, Fingerprint board)
{
    return &table->buckets[board.words[0] & (table->used - 1)];
}

size_t table_init(Table *table, const FingerprintKey *key, void *memory, size_t bytes)
{
    *table = (Table){.buckets = memory, .capacity = 1, .key = key};
    while (2 * table->capacity * sizeof(Bucket) <= bytes)
        table->capacity *= 2;
    return table->capacity * sizeof(Bucket);
}

void table_begin_search(Table *table)
{
    table->search++;
    table->used = table->capacity < FIRST_BUCKETS ? table->capacity : FIRST_BUCKETS;
}

/* One more bit of the fingerprint now chooses between a bucket and its new partner. */
static void split_bucket(Table *table, size_t index)
{
    const Entry empty = {{0, 0}};
    Bucket *old = &table->buckets[index];
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        Entry entry = load(old, slot);
        bool moves = entry.words[0] >> 8 & table->used;
        store(old + table->used, slot, moves ? entry : empty);
        store(old, slot, moves ? empty : entry);
    }
}

bool table_make_room(Table *table, uint64_t entries, Meter *meter)
{
    for (; table->used < table->capacity && table->used * BUCKET_ENTRIES < entries;
         table->used *= 2)
        for (size_t index = 0; index < table->used; index++) {
            if (index % BUCKETS_PER_CHECK == 0 && !meter->may_go_on(meter))
                return false;
            split_bucket(table, index);
        }
    return true;
}

int table_worth(const Table *table, Fingerprint board)
{
    const Bucket *bucket = bucket_for(table, board);
    int worth = 0;
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        Entry entry = load(bucket, slot);
        worth = holds(table, entry, board) ? worth_of(entry) : worth;
    }
    return worth;
}

void table_store(Table *table, Fingerprint board, int worth)
{
    Bucket *bucket = bucket_for(table, board);
    int cheapest = (MAX_WORTH + 2) * BUCKET_ENTRIES; /* a cost and a slot in one number */
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        Entry entry = load(bucket, slot);
        int cost = holds(table, entry, board) ? 0 : 1 + is_current(table, entry) * worth_of(entry);
        int choice = cost * BUCKET_ENTRIES + slot;
        cheapest = choice < cheapest ? choice : cheapest;
    }
    store(bucket, cheapest % BUCKET_ENTRIES, entry_for(table, board, (uint8_t)worth));
}
