/* One round of the exact search, with its threads played by one: at any node, a worker may leave,
 * or stand still while another works. */
#include <stdlib.h>
#include <string.h>

#include "solver/search/round.h"
#include "support/boards.h"
#include "support/random.h"
#include "support/suite.h"

enum { TABLE_BYTES = 1 << 16, WORKERS = 4 };

static Round shared;
static uint64_t seed = 1;
static int at_work;
static bool cursors_overflowed;
static Cursor held; /* of length 0 for none */

static void work(void);

/* Workers that nest leave in the reverse order of their coming. This one takes up a cursor, gets
 * nowhere, and leaves at any time, so a later branch can reach the goal while an earlier waits. */
static void hold_or_put_down_a_cursor(void)
{
    if (held.length > 0) {
        shared.paused[shared.paused_count++] = held;
        held.length = 0;
    } else if (shared.paused_count > 0) {
        held = shared.paused[--shared.paused_count];
    }
}

static void leave_or_stand_still(Meter *meter)
{
    if (random_between(&seed, 0, 3) == 0)
        hold_or_put_down_a_cursor();
    meter->nodes_to_check = random_between(&seed, 1, 12);
    meter->stopped = random_between(&seed, 0, 3) == 0;
    if (at_work < WORKERS && random_between(&seed, 0, 1) == 0)
        work();
}

static void work(void)
{
    static BoardStack stacks[WORKERS];
    Meter meter = {random_between(&seed, 1, 12), false, leave_or_stand_still};
    round_work(&shared, &stacks[at_work++], &meter);
    at_work--;
    cursors_overflowed |= shared.paused_count > WORKERS + 1;
}

static Answer answer_in(int moves, int branch_depth)
{
    shared.question.moves = moves;
    round_begin(&shared, 1);
    shared.branch_depth = branch_depth;
    shared.cutoff = 1 << 2 * branch_depth;
    while (held.length > 0 || round_answer(&shared) == ANSWER_PAUSED) {
        hold_or_put_down_a_cursor();
        work();
    }
    ck_assert(!cursors_overflowed);
    return round_answer(&shared);
}

START_TEST(the_answer_is_that_of_one_thread_however_they_interleave)
{
    static FingerprintKey key;
    static Root root;
    static Weights weights;
    static Cursor paused[2 * WORKERS];
    Question *question = &shared.question;
    round_init(&shared, paused);
    fingerprint_key_init(&key, 1);
    table_init(&question->table, &key, calloc(1, TABLE_BYTES), TABLE_BYTES);

    while (question->table.salt < 400) {
        OracleBoard board = {.rows = 3 + (int)question->table.salt % 2, .columns = 4};
        board_fill(&board, &seed, 10, 1, 4);
        OraclePath path;
        question->goal = rank_within(oracle_solve(&board, 10, 0, path));
        int moves = (int)strlen(path);
        if (moves < 7)
            continue;
        uint8_t ranks[BOARD_MAX_CELLS];
        Board view = board_to_ranks(&board, ranks);
        weights_of(&view, &weights);
        root_init(&root, &view, &weights, kernel_at(0));
        question->root = &root;
        int branch_depth = (int)(++question->table.salt % 5);

        ck_assert_int_eq(answer_in(moves - 1, branch_depth), ANSWER_NO);
        ck_assert_int_eq(answer_in(moves, branch_depth), ANSWER_YES);
        OraclePath found = "";
        for (int move = 0; move < moves; move++)
            found[move] = "LRUD"[shared.found.moves[move]];
        ck_assert_str_eq(found, path);
    }
    free(question->table.buckets);
}
END_TEST

TEST_SUITE(round)
{
    tcase_add_test(tests, the_answer_is_that_of_one_thread_however_they_interleave);
}
