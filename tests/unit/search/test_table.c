#include <stdlib.h>

#include "search/table.h"
#include "support/random.h"
#include "support/suite.h"

static FingerprintKey key;
static Table table;

static void make_table(void)
{
    const size_t bytes = (size_t)1 << 20;
    fingerprint_key_init(&key, 1);
    ck_assert_uint_eq(table_init(&table, &key, calloc(1, bytes), bytes), bytes);
    table_begin_search(&table);
}

static void free_table(void)
{
    free(table.buckets);
}

static Fingerprint board_number(uint64_t number)
{
    uint64_t first = random_next(&number);
    return (Fingerprint){{first, random_next(&number)}};
}

static bool always(Meter *meter)
{
    (void)meter;
    return true;
}

START_TEST(growing_keeps_every_entry)
{
    for (int i = 0; i < 200; i++)
        table_store(&table, board_number(i), 1 + i);
    ck_assert(table_make_room(&table, UINT64_MAX, &(Meter){.may_go_on = always}));
    ck_assert_uint_eq(table.used, table.capacity);
    for (int i = 0; i < 400; i++)
        ck_assert_int_eq(table_worth(&table, board_number(i)), i < 200 ? 1 + i : 0);
}
END_TEST

START_TEST(a_full_bucket_loses_its_cheapest_entry)
{
    static const int worths[BUCKET_ENTRIES + 1] = {7, 9, 3, 8, 5};
    table.used = 1;
    for (int i = 0; i <= BUCKET_ENTRIES; i++)
        table_store(&table, board_number(i), worths[i]);
    for (int i = 0; i <= BUCKET_ENTRIES; i++)
        ck_assert_int_eq(table_worth(&table, board_number(i)), worths[i] == 3 ? 0 : worths[i]);
}
END_TEST

START_TEST(every_one_of_104_bits_must_match)
{
    table.used = 1;
    table_store(&table, board_number(1), 5);
    for (int bit = 0; bit < 104; bit++) {
        Fingerprint near = board_number(1);
        near.words[bit / 56] ^= UINT64_C(1) << bit % 56;
        ck_assert_int_eq(table_worth(&table, near), 0);
    }
}
END_TEST

/* The second writer has another board, or the same one at another worth. */
START_TEST(a_torn_entry_matches_neither_writer)
{
    _Atomic uint64_t *entry = table.buckets[0].entries[0];
    table.used = 1;
    table_store(&table, board_number(1), 5);
    uint64_t first_half = entry[0];
    entry[0] = entry[1] = 0;
    table_store(&table, board_number(1 + _i), _i ? 5 : 9);
    ck_assert(entry[0] != 0);
    entry[0] = first_half;
    ck_assert_int_eq(table_worth(&table, board_number(1)), 0);
    ck_assert_int_eq(table_worth(&table, board_number(2)), 0);
}
END_TEST

START_TEST(no_later_search_finds_an_entry)
{
    static const Grid grid = {{{1, 2}, {3, 4}}, 2, 2};
    table_store(&table, table_fingerprint(&table, &grid), 5);
    ck_assert_int_eq(table_worth(&table, table_fingerprint(&table, &grid)), 5);
    for (int search = 0; search < 600; search++) {
        table_begin_search(&table);
        ck_assert_int_eq(table_worth(&table, table_fingerprint(&table, &grid)), 0);
    }
}
END_TEST

START_TEST(every_cell_counts_in_a_fingerprint)
{
    static Grid grid = {.rows = 63, .lanes = 64};
    for (int cell = 0; cell < grid.rows * grid.lanes; cell++) {
        Fingerprint before = table_fingerprint(&table, &grid);
        grid.cells[cell / grid.lanes][cell % grid.lanes] = 1;
        Fingerprint after = table_fingerprint(&table, &grid);
        for (int word = 0; word < 2; word++)
            ck_assert(__builtin_popcountll(before.words[word] ^ after.words[word]) >= 12);
    }
}
END_TEST

TEST_SUITE(table)
{
    tcase_add_checked_fixture(tests, make_table, free_table);
    tcase_add_test(tests, growing_keeps_every_entry);
    tcase_add_test(tests, a_full_bucket_loses_its_cheapest_entry);
    tcase_add_test(tests, every_one_of_104_bits_must_match);
    tcase_add_loop_test(tests, a_torn_entry_matches_neither_writer, 0, 2);
    tcase_add_test(tests, no_later_search_finds_an_entry);
    tcase_add_test(tests, every_cell_counts_in_a_fingerprint);
}
