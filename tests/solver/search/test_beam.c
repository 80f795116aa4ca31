/* The beam alone, at any width, against the oracle. */
#include <stdlib.h>
#include <string.h>

#include "solver/search/beam.h"
#include "support/boards.h"
#include "support/random.h"
#include "support/suite.h"

static void never_stop(Meter *meter)
{
    meter->nodes_to_check = METER_INTERVAL;
}

/* Improves `best`, whose path is `letters`, and leaves that in letters. */
static BeamState run_beam(const Kernel *kernel, const OracleBoard *board, BeamOptions *options,
                          Variation *best, OraclePath letters)
{
    static FingerprintKey key;
    static Root root;
    static Weights weights;
    static Bitboard scratch[BEAM_SCRATCH_BOARDS];
    static uint64_t salt;
    if (salt++ == 0)
        fingerprint_key_init(&key, 1);
    uint8_t ranks[BOARD_MAX_CELLS];
    Board view = board_to_ranks(board, ranks);
    weights_of(&view, &weights);
    root_init(&root, &view, &weights, kernel);
    root_fit_planes(&root, options->enough);

    Beam beam;
    size_t bytes = options->width * beam_bytes_per_board(&root, options);
    void *memory = aligned_alloc(sizeof(Bucket), (bytes / sizeof(Bucket) + 1) * sizeof(Bucket));
    beam_begin(&beam, &root, options, memory, &key, salt);
    BeamState state = BEAM_GOES_ON;
    while (state == BEAM_GOES_ON) {
        beam_work(&beam, scratch, &(Meter){.check = never_stop});
        state = beam_advance(&beam, best);
    }
    free(memory);
    *options = beam.options;
    for (int move = 0; move < best->length; move++)
        letters[move] = "LRUD"[best->path[move]];
    letters[best->length] = '\0';
    return state;
}

START_TEST(a_beam_claims_only_what_is_true)
{
    uint64_t seed = 1;
    int states[BEAM_EXHAUSTED + 1] = {0};
    int canonical = 0;
    for (int round = 0; round < 1500; round++) {
        OracleBoard board = {.rows = 2 + round % 3, .columns = 3 + round % 2};
        board_fill(&board, &seed, 15, 0, 4);
        int largest = rank_within(oracle_max_tile(&board));
        BeamOptions options = {.enough = rank_within(board_sum(&board)), .path_room = 8};
        if (options.enough == largest)
            continue;
        options.goal = random_between(&seed, largest + 1, options.enough);
        options.max_moves = random_between(&seed, 1, 14);
        options.width = (size_t)1 << random_between(&seed, 0, 8);
        int moves = options.max_moves;

        OraclePath path;
        OraclePath truth;
        Variation best = {(uint8_t *)path, 0, largest, true};
        BeamState state = run_beam(kernel_at(0), &board, &options, &best, path);
        states[state]++;
        if (state == BEAM_EXHAUSTED)
            ck_assert_uint_lt(oracle_solve(&board, moves, 0, truth), rank_to_tile(options.goal));
        if (best.canonical && best.length > 0) {
            oracle_solve(&board, moves, rank_to_tile(best.rank), truth);
            ck_assert_str_eq(path, truth);
            canonical++;
        }
        ck_assert_int_le(best.length, moves);
        for (const char *move = path; *move; move++)
            ck_assert(oracle_move(&board, *move));
        ck_assert_uint_eq(oracle_max_tile(&board), rank_to_tile(best.rank));
    }
    ck_assert(states[BEAM_EXHAUSTED] > 100 && states[BEAM_TOO_LONG] > 0 && canonical > 100);
}
END_TEST

/* With no move to spare, every cut is at its edge. Each kernel's beam must find the oracle's path
 * and prove it canonical. */
static void check_proof_of_shortest_path(const OracleBoard *board)
{
    OraclePath truth;
    int rank = rank_within(oracle_solve(board, 4, 0, truth));
    int moves = (int)strlen(truth);
    for (int index = 0; moves > 0 && kernel_at(index); index++) {
        BeamOptions options = {
            .goal = rank, .enough = rank, .max_moves = moves, .path_room = 8, .width = 64};
        OraclePath path = "";
        Variation best = {(uint8_t *)path, moves, rank, false};
        ck_assert(run_beam(kernel_at(index), board, &options, &best, path) != BEAM_EXHAUSTED);
        ck_assert(best.canonical);
        ck_assert_str_eq(path, truth);
    }
}

/* Few ranks give odd runs, where twins differ. */
START_TEST(a_wide_beam_proves_a_path_that_is_already_the_shortest)
{
    uint64_t seed = 1;
    for (int round = 0; round < 1000; round++) {
        OracleBoard board = {.rows = 1 + round % 3, .columns = 7};
        board_fill(&board, &seed, 10, 1, 3);
        check_proof_of_shortest_path(&board);
    }
}
END_TEST

static const int uneven_shapes[][2] = {{3, 40}, {40, 3}, {6, 24}, {24, 6}, {18, 34}, {34, 18}};

START_TEST(a_wide_beam_is_exact_where_rows_and_columns_need_different_lanes)
{
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 30; round++) {
        OracleBoard board = {.rows = uneven_shapes[_i][0], .columns = uneven_shapes[_i][1]};
        board_fill(&board, &seed, round % 2 * 10, 1, 3 + round % 8);
        check_proof_of_shortest_path(&board);
    }
}
END_TEST

START_TEST(the_shortfall_takes_the_heaviest_tiles_first)
{
    Prices prices;
    prices_init(&prices, 6, (PriceStyle){0});
    Tally tally = {.total = 14, .of_code = {[1] = 5, [2] = 6, [3] = 1, [4] = 1, [5] = 1}};
    Shortfall shortfall;
    shortfall_of(&tally, &prices, &shortfall);
    ck_assert_int_eq(shortfall.lightest, 2);
    for (int code = 3; code <= 6; code++)
        ck_assert_int_eq(shortfall.merges[code], 1);
}
END_TEST

START_TEST(selection_keeps_the_cheapest_new_boards_in_their_order)
{
    static Bucket buckets[4];
    TranspositionTable seen;
    table_init(&seen, NULL, buckets, sizeof buckets);
    table_store(&seen, (Fingerprint){{9, 9}}, 1);
    Offspring children[] = {
        {{{1, 1}}, 5, 1, true}, {{{2, 2}}, 3, 1, true},  {{{9, 9}}, 0, 1, true},
        {{{3, 3}}, 1, 1, true}, {{{4, 4}}, 0, 1, false}, {{{3, 3}}, 1, 1, true},
    };
    uint32_t kept[6];
    Selection selection = select_children(children, 6, 2 + (size_t)_i, &seen, 2, kept);
    ck_assert_int_eq(selection.dropped, _i == 0);
    ck_assert_uint_eq(selection.kept, 2 + _i);
    ck_assert_uint_eq(kept[_i], 1);
    ck_assert_uint_eq(kept[_i + 1], 3);
}
END_TEST

TEST_SUITE(beam)
{
    tcase_add_test(tests, a_beam_claims_only_what_is_true);
    tcase_add_test(tests, a_wide_beam_proves_a_path_that_is_already_the_shortest);
    tcase_add_loop_test(tests, a_wide_beam_is_exact_where_rows_and_columns_need_different_lanes, 0,
                        sizeof uneven_shapes / sizeof uneven_shapes[0]);
    tcase_add_test(tests, the_shortfall_takes_the_heaviest_tiles_first);
    tcase_add_loop_test(tests, selection_keeps_the_cheapest_new_boards_in_their_order, 0, 2);
}
