/* The exact search alone. Threads may take its branches in any order, so each must be exact. */
#include <stdlib.h>

#include "search/exact.h"
#include "support/boards.h"
#include "support/random.h"
#include "support/suite.h"

enum { TABLE_BYTES = 1 << 16 };

static Explorer explorer;

static bool never(Meter *meter)
{
    (void)meter;
    return false;
}

static Answer search_for(const Question *question, int forced, uint64_t nodes)
{
    return exact_search(question, &explorer, forced, &(Meter){0, nodes, never, NULL});
}

static void check_branch(const Question *question, const OracleBoard *board, int forced, int branch)
{
    OracleBoard after = *board;
    for (int depth = 0; depth < forced; depth++) {
        explorer.path[depth] = (uint8_t)(branch >> 2 * depth & 3);
        oracle_move(&after, "LRUD"[explorer.path[depth]]);
    }
    OraclePath rest;
    uint64_t goal_tile = rank_to_tile(question->goal);
    bool reachable = oracle_solve(&after, question->moves - forced, goal_tile, rest) >= goal_tile;

    /* First as a helper that is recalled part of the way through. */
    ck_assert(search_for(question, forced, 8 + 2 * (branch % 5)) !=
              (reachable ? ANSWER_NO : ANSWER_YES));
    ck_assert_int_eq(search_for(question, forced, UINT64_MAX), reachable ? ANSWER_YES : ANSWER_NO);
    for (int depth = forced; reachable && depth < question->moves; depth++)
        ck_assert_int_eq("LRUD"[explorer.path[depth]], rest[depth - forced]);
}

START_TEST(each_branch_is_exact_whatever_was_searched_before)
{
    static FingerprintKey key;
    static Root root;
    Table table;
    fingerprint_key_init(&key, 1);
    table_init(&table, &key, calloc(1, TABLE_BYTES), TABLE_BYTES);
    uint64_t seed = 1;
    int questions = 0;
    while (questions < 150) {
        OracleBoard board = {random_between(&seed, 3, 5), random_between(&seed, 3, 5), {0}};
        board_fill(&board, &seed, 20, 1, 4);
        OraclePath path;
        int goal = rank_within(oracle_solve(&board, 8, 0, path));
        Question question = {&root, kernel_at(0), &table, goal, (int)strlen(path)};
        if (question.moves < 6)
            continue;
        uint8_t ranks[BOARD_MAX_CELLS];
        Board view = board_to_ranks(&board, ranks);
        root_init(&root, &view, question.kernel, &explorer);
        table_begin_search(&table);
        int forced = 1 + questions++ % 3;
        for (int branch = (1 << 2 * forced) - 1; branch >= 0; branch--)
            check_branch(&question, &board, forced, branch);
    }
    free(table.buckets);
}
END_TEST

TEST_SUITE(exact)
{
    tcase_add_test(tests, each_branch_is_exact_whatever_was_searched_before);
}
