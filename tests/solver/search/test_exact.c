/* The exact search alone, with no plan around it, on one thread. */
#include <string.h>

#include "solver/search/exact.h"
#include "support/boards.h"
#include "support/random.h"
#include "support/suite.h"

typedef struct {
    Meter meter;
    uint64_t nodes;
} Counter;

static void count_nodes(Meter *meter)
{
    ((Counter *)meter)->nodes += (uint64_t)-meter->nodes_to_check;
    meter->nodes_to_check = 0;
}

static bool always_needed(void *context)
{
    (void)context;
    return true;
}

/* Asks one question with an empty table. Returns whether the answer is yes. */
static bool ask(const OracleBoard *board, int goal, int moves, OraclePath path, Counter *counter)
{
    static FingerprintKey key;
    static Bucket buckets[256];
    static Root root;
    static BoardStack stack;
    if (key.words[0][0][0] == 0)
        fingerprint_key_init(&key, 1);
    uint8_t ranks[BOARD_MAX_CELLS];
    Board view = board_to_ranks(board, ranks);
    Weights weights;
    weights_of(&view, &weights);
    root_init(&root, &view, &weights, kernel_at(0));
    root_fit_planes(&root, weights.max_rank + 1);
    Question question = {.root = &root, .goal = goal, .moves = moves};
    table_init(&question.table, &key, memset(buckets, 0, sizeof buckets), sizeof buckets);

    Cursor cursor = {0};
    counter->meter.check = count_nodes;
    Answer answer = exact_search(&question, &(Branching){.is_needed = always_needed}, &cursor,
                                 &stack, &counter->meter);
    ck_assert(answer != ANSWER_PAUSED);
    int length = answer == ANSWER_YES ? cursor.length : 0;
    for (int move = 0; move < length; move++)
        path[move] = "LRUD"[cursor.moves[move]];
    path[length] = '\0';
    return answer == ANSWER_YES;
}

/* Asks for the best tile within `most_moves`, at each depth around that of its shortest path. */
static void check_depths(const OracleBoard *board, int most_moves)
{
    OraclePath truth;
    OraclePath path;
    Counter counter = {0};
    int goal = rank_within(oracle_solve(board, most_moves, 0, truth));
    int moves = (int)strlen(truth);
    if (moves == 0)
        return;
    ck_assert(moves == 1 || !ask(board, goal, moves - 1, path, &counter));
    ck_assert(ask(board, goal, moves, path, &counter));
    ck_assert_str_eq(path, truth);
    ck_assert(ask(board, goal, moves + 1, path, &counter));
}

/* Few ranks give long runs, where twins differ. The deepest of these searches use the table. */
START_TEST(the_shortest_path_is_found_at_its_depth_and_one_more_but_not_one_less)
{
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        OracleBoard board = {.rows = 1 + round % 3, .columns = random_between(&seed, 3, 9)};
        board_fill(&board, &seed, round % 2 * 15, 0, random_between(&seed, 1, 4));
        check_depths(&board, round % 10 == 0 ? 11 : 5);
    }
}
END_TEST

/* The board starts in 3 or 4 planes, with every code that they hold. */
START_TEST(tiles_may_outgrow_the_planes_of_the_root)
{
    uint64_t seed = 1;
    int top = (1 << _i) - 2;
    for (int round = 0; round < 100; round++) {
        OracleBoard board = {.rows = 6, .columns = 5};
        board_fill(&board, &seed, 10, top - 1, top);
        for (int exponent = 0; exponent < top; exponent++)
            board.cells[exponent] = UINT64_C(1) << exponent;
        check_depths(&board, 5);
    }
}
END_TEST

/* A cut that stops cutting gives no wrong answer, so only a count can show it. A change that is
 * meant to alter the search updates these. */
static const struct {
    int rows, columns, empty_percent, highest_exponent, most_moves;
    uint64_t nodes;
} workloads[] = {{20, 20, 0, 10, 11, 441306},
                 {20, 20, 85, 10, 11, 38916},
                 {12, 12, 30, 2, 11, 56506},
                 {2, 12, 0, 10, 20, 27724}}; /* here the table saves nodes */

START_TEST(the_cuts_leave_a_known_number_of_nodes)
{
    uint64_t seed = 1;
    Counter counter = {0};
    for (int round = 0; round < 10; round++) {
        OracleBoard board = {.rows = workloads[_i].rows, .columns = workloads[_i].columns};
        board_fill(&board, &seed, workloads[_i].empty_percent, 1, workloads[_i].highest_exponent);
        int goal = rank_within(oracle_max_tile(&board)) + 1;
        int highest = rank_within(board_sum(&board));
        OraclePath path;
        for (int moves = 1; moves <= workloads[_i].most_moves && goal <= highest; moves++)
            goal += ask(&board, goal, moves, path, &counter);
    }
    ck_assert_uint_eq(counter.nodes, workloads[_i].nodes);
}
END_TEST

TEST_SUITE(exact)
{
    tcase_add_test(tests, the_shortest_path_is_found_at_its_depth_and_one_more_but_not_one_less);
    tcase_add_loop_test(tests, tiles_may_outgrow_the_planes_of_the_root, 3, 5);
    tcase_add_loop_test(tests, the_cuts_leave_a_known_number_of_nodes, 0,
                        sizeof workloads / sizeof workloads[0]);
}
