/* One deepening, driven as a plan might: its goal rises at any time, also in the middle of a leap,
 * and it is restarted on a lower goal. Every claim on the way is held against the oracle. */
#include <stdlib.h>
#include <string.h>

#include "solver/search/deepening.h"
#include "support/boards.h"
#include "support/random.h"
#include "support/suite.h"

enum { TABLE_BYTES = 1 << 16, MAX_MOVES = 11, OUT_OF_REACH = MAX_MOVES + 2 };

static uint64_t seed = 1;
static OracleBoard board;
static Root root;
static TranspositionTable table;
static _Atomic uint64_t salts;
static int leaps_given_up;

static void stop(Meter *meter)
{
    meter->stopped = true;
}

/* The oracle's canonical path to the goal. Returns its length, or OUT_OF_REACH. */
static int distance_to(int goal, OraclePath path)
{
    uint64_t tile = rank_to_tile(goal);
    return oracle_solve(&board, MAX_MOVES + 1, tile, path) >= tile ? (int)strlen(path)
                                                                   : OUT_OF_REACH;
}

static void open_round(Deepening *deepening, int goal)
{
    const Question *question = &deepening->round.question;
    Question before = *question;
    bool leap_is_unsettled = before.moves > deepening_fewest_moves(deepening, before.goal);
    bool goes_on = deepening->round_is_open && before.goal == goal;
    Aim aim = {goal, MAX_MOVES - random_between(&seed, 0, 1)};
    deepening_open_round(deepening, aim, 1, &table, &salts);
    deepening->round.question.root = &root;
    if (before.goal == 0 || goes_on)
        return;
    /* What the table was told lasts exactly as long as it is known to be true. */
    ck_assert_int_eq(question->table.salt != before.table.salt, leap_is_unsettled);
    if (before.goal != goal)
        ck_assert_int_eq(deepening->witness.length, 0);
    leaps_given_up += leap_is_unsettled && before.goal != goal;
}

/* Works on the goal until it is settled, or by chance gives it up. */
static void seek(Deepening *deepening, int goal)
{
    static BoardStack stack;
    OraclePath canonical;
    int distance = distance_to(goal, canonical);
    while (deepening_fewest_moves(deepening, goal) <= MAX_MOVES && random_between(&seed, 0, 12)) {
        open_round(deepening, goal);
        Meter meter = {1 << random_between(&seed, 0, 12), false, stop};
        round_work(&deepening->round, &stack, &meter);
        deepening_advance(deepening, 1);
        ck_assert_int_le(deepening_fewest_moves(deepening, goal), distance);
        if (deepening_has_canonical_path(deepening)) {
            OraclePath found = "";
            for (int move = 0; move < deepening->witness.length; move++)
                found[move] = "LRUD"[deepening->witness.moves[move]];
            ck_assert_str_eq(found, canonical);
            return;
        }
    }
}

START_TEST(every_claim_is_true_however_the_goal_moves)
{
    static FingerprintKey key;
    fingerprint_key_init(&key, 1);
    table_init(&table, &key, calloc(1, TABLE_BYTES), TABLE_BYTES);
    for (int i = 0; i < 400; i++) {
        board = (OracleBoard){.rows = 2 + i % 2, .columns = i % 2 ? 5 : 16};
        board_fill(&board, &seed, 10, 1, 3 + i % 3);
        uint8_t ranks[BOARD_MAX_CELLS];
        Board view = board_to_ranks(&board, ranks);
        Weights weights;
        weights_of(&view, &weights);
        root_init(&root, &view, &weights, kernel_at(0));
        int ceiling = weights_ceiling(&weights, MAX_MOVES);

        Cursor cursors[2];
        Deepening unused;
        Deepening deepening;
        deepening_init(&unused, -weights.max_rank, &cursors[0]);
        deepening_init(&deepening, -weights.max_rank, &cursors[1]);
        for (int pass = 0; pass < 2; pass++) {
            for (int goal = weights.max_rank + 1; goal <= ceiling; goal++)
                seek(&deepening, goal);
            deepening_restart_from(&deepening, &unused);
        }
    }
    ck_assert_int_gt(leaps_given_up, 0);
    free(table.buckets);
}
END_TEST

TEST_SUITE(deepening)
{
    tcase_add_test(tests, every_claim_is_true_however_the_goal_moves);
}
