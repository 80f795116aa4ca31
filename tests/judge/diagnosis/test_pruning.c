/* The timing boards, and what is concluded from the times on them. */
#include "judge/diagnosis/pruning.h"
#include "judge/generator/rule.h"
#include "support/suite.h"

enum { NO_BOUND = 99 };

/* A student's search, which counts its moves. */
typedef struct {
    bool skips_idle_moves;
    int looseness; /* how many doublings too many its bound allows */
    int first_direction;
    int best;
    int moves;
} Search;

static void explore(Search *search, const Square *square, int rank, int left)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        Square next = *square;
        SlideEffect effect = rule_slide(0, &next, (search->first_direction + i) % DIRECTIONS, NULL);
        int top = effect.merged_rank > rank ? effect.merged_rank : rank;
        search->best = top > search->best ? top : search->best;
        search->moves++;
        if (left > 1 && top + left - 1 + search->looseness > search->best &&
            (effect.changed || !search->skips_idle_moves))
            explore(search, &next, top, left - 1);
    }
}

static int count_moves(Square square, Search search)
{
    ck_assert(square_is_legal(&square));
    explore(&search, &square, square_max_rank(&square), HARD_MOVES);
    return search.moves;
}

START_TEST(both_cuts_tame_each_stress_board)
{
    ck_assert_int_lt(count_moves(stress_board(_i), (Search){.skips_idle_moves = true}), 300000);
}
END_TEST

START_TEST(a_stress_board_defeats_a_weak_bound)
{
    /* Eight moves show the same ratio as ten, in a fraction of the time. */
    Square dense = stress_board(0);
    Search usual = {.skips_idle_moves = true};
    Search loose = {.skips_idle_moves = true, .looseness = 1};
    explore(&usual, &dense, square_max_rank(&dense), HARD_MOVES - 2);
    explore(&loose, &dense, square_max_rank(&dense), HARD_MOVES - 2);
    ck_assert_int_gt(loose.moves, 3 * usual.moves);
    /* No bound cuts anything on the last board, as no path beats its largest tile. */
    Square giant = stress_board(STRESS_BOARDS - 1);
    Reference reference;
    ck_assert(reference_open(&reference, HARD_MOVES));
    ck_assert_int_eq(reference_solve(&reference, &giant, HARD_MOVES).length, 0);
    reference_close(&reference);
}
END_TEST

START_TEST(only_the_bound_tells_the_twin_boards_apart)
{
    Square open = cut_board(CUT_BOUND, CUT_BOARD_SIZE);
    int whole = count_moves(cut_board(CUT_NONE, CUT_BOARD_SIZE), (Search){true, .looseness = 0});
    for (int first = 0; first < DIRECTIONS; first += UP)
        ck_assert_int_lt(count_moves(open, (Search){true, .first_direction = first}), whole / 4);
    ck_assert_double_eq_tol(count_moves(open, (Search){true, .looseness = NO_BOUND}), whole,
                            whole / 10.0);
}
END_TEST

START_TEST(every_move_is_idle_on_its_board)
{
    for (int size = 1; size <= CUT_BOARD_SIZE; size++) {
        Square square = cut_board(CUT_IDLE_MOVE, size);
        ck_assert(square_is_legal(&square) && square_is_stuck(&square));
    }
}
END_TEST

#define IDLE MISTAKE_SEARCHES_AFTER_IDLE_MOVE

/* In milliseconds. The small and large boards are in the order none, bound, idle. */
static const struct {
    const char *program;
    CutTimes times;
    Mistake mistakes[2];
} timings[] = {
    {"has both cuts", {1, {20, 0, 1}, {300, 40, 1}, 1100, 20}, {0}},
    {"has only the bound", {90, {200, 0, 190}, {500, 20, 450}, 1800, 20}, {IDLE}},
    {"has only the idle cut", {1, {20, 0, 1}, {300, 290, 1}, 1700, 20}, {MISTAKE_NO_BOUND}},
    {"has neither", {50, {200, 0, 170}, {600, 590, 500}, 2400, 20}, {IDLE, MISTAKE_NO_BOUND}},
    {"has a loose bound", {1, {20, 0, 1}, {300, 150, 1}, 1400, 20}, {0}},
    {"got through the small boards only", {4000, {19000, 0, 15000}, {0}, 5000, 2}, {IDLE}},
    {"got through no board", {0, {0}, {0}, 5000, 1}, {0}},
    {"is slow to start", {1500, {1600, 0, 1700}, {1900, 1800, 1900}, 1900, 20}, {0}},
    {"wastes time from N = 10 on", {1, {2, 0, 2}, {1500, 1500, 1500}, 1500, 20}, {0}},
    {"wastes time from N = 2 on", {1, {1500, 0, 1500}, {1500, 1500, 1500}, 1500, 20}, {0}},
    {"loops for ever on one board", {1, {20, 0, 1}, {300, 290, 1}, 120000, 3}, {0}},
    {"has a stronger bound", {1, {2, 0, 1}, {50, 400, 1}, 1100, 20}, {0}},
};

START_TEST(names_a_missing_cut_only_on_evidence)
{
    CutTimes times = timings[_i].times;
    times.one_cell_us *= 1000;
    times.slowest_us *= 1000;
    for (int cut = 0; cut < CUTS; cut++) {
        times.small_us[cut] *= 1000;
        times.large_us[cut] *= 1000;
    }
    Finding findings[2] = {0};
    Observations observations = {0};
    pruning_diagnose(&times, findings, &observations);
    for (int i = 0; i < 2; i++)
        ck_assert_msg(findings[i].mistake == timings[_i].mistakes[i], "a program that %s",
                      timings[_i].program);
    ck_assert_int_eq(observations.count > 0, times.one_cell_us > 0);
}
END_TEST

TEST_SUITE(pruning)
{
    tcase_add_loop_test(tests, both_cuts_tame_each_stress_board, 0, STRESS_BOARDS);
    tcase_add_test(tests, a_stress_board_defeats_a_weak_bound);
    tcase_add_test(tests, only_the_bound_tells_the_twin_boards_apart);
    tcase_add_test(tests, every_move_is_idle_on_its_board);
    tcase_add_loop_test(tests, names_a_missing_cut_only_on_evidence, 0,
                        sizeof timings / sizeof *timings);
}
