/* The exact search alone. Threads may take its branches in any order, and be recalled. */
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

typedef struct {
    int depth;
    int number;
} Branch;

static bool is_the_branch(void *context, const uint8_t *path)
{
    const Branch *branch = context;
    int number = 0;
    for (int depth = 0; depth < branch->depth; depth++)
        number = number * DIRECTIONS + path[depth];
    return number == branch->number;
}

static Answer search_branch(const Question *question, Branch branch, uint64_t nodes)
{
    Split split = {branch.depth, is_the_branch, &branch};
    return exact_search(question, &explorer, &split, &(Meter){0, nodes, never, NULL});
}

/* Goes from the last branch to the first, so that each meets the table entries of later ones. */
static void check_branches(const Question *question, int depth, const char *canonical)
{
    OraclePath first = "";
    for (Branch branch = {depth, (1 << 2 * depth) - 1}; branch.number >= 0; branch.number--) {
        Answer recalled = search_branch(question, branch, 8 + 6 * (branch.number % 9));
        Answer answer = search_branch(question, branch, UINT64_MAX);
        ck_assert(recalled == answer || recalled == ANSWER_STOPPED);
        for (int move = 0; answer == ANSWER_YES && move < question->moves; move++)
            first[move] = "LRUD"[explorer.path[move]];
    }
    ck_assert_str_eq(first, canonical);
}

START_TEST(the_first_find_is_canonical_whatever_was_searched_before)
{
    static FingerprintKey key;
    static Root root;
    Table table;
    fingerprint_key_init(&key, 1);
    table_init(&table, &key, calloc(1, TABLE_BYTES), TABLE_BYTES);
    uint64_t seed = 1;
    int questions = 0;
    while (questions < 1000) {
        OracleBoard board = {random_between(&seed, 3, 4), random_between(&seed, 3, 4), {0}};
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
        check_branches(&question, 2 + questions++ % 3, path);
    }
    free(table.buckets);
}
END_TEST

TEST_SUITE(exact)
{
    tcase_add_test(tests, the_first_find_is_canonical_whatever_was_searched_before);
}
