#include <stdlib.h>

#include "solver/search/table.h"
#include "support/random.h"
#include "support/suite.h"

static FingerprintKey key;
static TranspositionTable table;

static void make_table(void)
{
    const size_t bytes = (size_t)1 << 20;
    fingerprint_key_init(&key, 1);
    ck_assert_uint_eq(table_init(&table, &key, calloc(1, bytes), bytes), bytes);
    table.salt = 1;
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

START_TEST(growing_forgets_some_entries_and_changes_none)
{
    for (int i = 0; i < 200; i++)
        table_store(&table, board_number(i), 1 + i);
    table_make_room(&table, table.used * BUCKET_ENTRIES + 1);
    int kept = 0;
    for (int i = 0; i < 400; i++) {
        int value = table_probe(&table, board_number(i));
        ck_assert(value == 0 || value == 1 + i);
        kept += value != 0;
    }
    ck_assert(kept > 70 && kept < 130);
    table_make_room(&table, UINT64_MAX);
    ck_assert_uint_eq(table.used, table.capacity);
}
END_TEST

START_TEST(a_full_bucket_loses_its_cheapest_entry)
{
    static const int values[BUCKET_ENTRIES + 1] = {7, 9, 3, 8, 5};
    table.used = 1;
    for (int i = 0; i <= BUCKET_ENTRIES; i++)
        table_store(&table, board_number(i), values[i]);
    for (int i = 0; i <= BUCKET_ENTRIES; i++)
        ck_assert_int_eq(table_probe(&table, board_number(i)), values[i] == 3 ? 0 : values[i]);
}
END_TEST

START_TEST(every_one_of_104_bits_must_match)
{
    table.used = 1;
    table_store(&table, board_number(1), 5);
    for (int bit = 0; bit < 104; bit++) {
        Fingerprint near = board_number(1);
        near.words[bit / 56] ^= UINT64_C(1) << bit % 56;
        ck_assert_int_eq(table_probe(&table, near), 0);
    }
}
END_TEST

/* The second writer has another board, or the same one at another value. */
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
    ck_assert_int_eq(table_probe(&table, board_number(1)), 0);
    ck_assert_int_eq(table_probe(&table, board_number(2)), 0);
}
END_TEST

START_TEST(no_other_search_finds_an_entry)
{
    static const Bitboard board = {.lines = 2, .length = 2, .planes = 3, .codes = {{{1, 3}}}};
    table_store(&table, table_fingerprint(&table, &board), 5);
    ck_assert_int_eq(table_probe(&table, table_fingerprint(&table, &board)), 5);
    while (++table.salt < 600)
        ck_assert_int_eq(table_probe(&table, table_fingerprint(&table, &board)), 0);
}
END_TEST

static void assert_changed(const Bitboard *board, Fingerprint *last)
{
    Fingerprint now = table_fingerprint(&table, board);
    for (int word = 0; word < 2; word++)
        ck_assert(__builtin_popcountll(last->words[word] ^ now.words[word]) >= 8);
    *last = now;
}

START_TEST(every_bit_counts_in_a_fingerprint_and_so_do_the_wall_and_the_lanes)
{
    static Bitboard board = {.lines = 2, .length = 2, .planes = MAX_PLANES};
    Fingerprint last = table_fingerprint(&table, &board);
    board.lane_width = LANES_32;
    assert_changed(&board, &last);
    board.wall = 1;
    assert_changed(&board, &last);
    board.lane_width = LANES_64;
    board.lines = 63;
    last = table_fingerprint(&table, &board);
    for (int bit = 0; bit < MAX_PLANES * board.lines * 64; bit += 5) {
        board.codes[bit % MAX_PLANES].lanes64[bit / MAX_PLANES / 64] |= UINT64_C(1)
                                                                        << bit / MAX_PLANES % 64;
        assert_changed(&board, &last);
    }
}
END_TEST

TEST_SUITE(table)
{
    tcase_add_checked_fixture(tests, make_table, free_table);
    tcase_add_test(tests, growing_forgets_some_entries_and_changes_none);
    tcase_add_test(tests, a_full_bucket_loses_its_cheapest_entry);
    tcase_add_test(tests, every_one_of_104_bits_must_match);
    tcase_add_loop_test(tests, a_torn_entry_matches_neither_writer, 0, 2);
    tcase_add_test(tests, no_other_search_finds_an_entry);
    tcase_add_test(tests, every_bit_counts_in_a_fingerprint_and_so_do_the_wall_and_the_lanes);
}
