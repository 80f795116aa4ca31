/* The forecast is judged in nodes, which do not depend on the machine. */
#include "solver/audit.h"
#include "support/suite.h"

static const maxtile_result *solve_up_to(maxtile_solver *solver, const OracleBoard *board,
                                         maxtile_options options, uint64_t max_nodes)
{
    options.max_nodes = max_nodes;
    return solve_for_test(solver, board, &options);
}

static const OracleBoard *next_board(uint64_t *seed, int empty_percent)
{
    static OracleBoard board = {.rows = 20, .columns = 20};
    board_fill(&board, seed, empty_percent, 1, 10);
    return &board;
}

START_TEST(it_is_absent_before_there_is_a_basis_and_after_the_end)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    uint64_t seed = 1;
    const OracleBoard *board = next_board(&seed, 0);
    const struct {
        int moves;
        uint64_t max_nodes;
    } cases[] = {{14, 1}, {10, 0}, {MAXTILE_UNLIMITED, 3000}, {40, 3000}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const maxtile_result *result =
            solve_up_to(solver, board, untimed_options(cases[i].moves), cases[i].max_nodes);
        ck_assert_int_eq(result->finished, cases[i].max_nodes == 0);
        ck_assert_uint_eq(result->remaining_nodes, 0);
        ck_assert_uint_eq(result->remaining_us, 0);
    }
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(a_tenth_of_the_way_in_it_is_mostly_within_a_factor_of_three)
{
    enum { BOARDS = 10 };
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    maxtile_options options = untimed_options(_i ? 11 : 13);
    options.first_moves = _i;
    uint64_t seed = 1;
    int close = 0;
    for (int i = 0; i < BOARDS; i++) {
        const OracleBoard *board = next_board(&seed, 0);
        uint64_t total = solve_up_to(solver, board, options, 0)->nodes;
        const maxtile_result *early = solve_up_to(solver, board, options, total / (_i ? 4 : 10));
        uint64_t forecast = early->nodes + early->remaining_nodes;
        close += 3 * forecast >= total && forecast <= 3 * total;
    }
    ck_assert_int_ge(close, 8);
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(it_falls_through_the_last_round)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    uint64_t seed = 2;
    const OracleBoard *board = next_board(&seed, 0);
    uint64_t total = solve_up_to(solver, board, untimed_options(12), 0)->nodes;
    const maxtile_result *late = solve_up_to(solver, board, untimed_options(12), total / 10 * 9);
    ck_assert_uint_gt(late->remaining_nodes, total / 30);
    ck_assert_uint_lt(late->remaining_nodes, total / 4);
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(a_sparse_board_that_the_beam_will_settle_is_never_told_years)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    maxtile_options options = untimed_options(40);
    options.shortest = false;
    uint64_t seed = 1;
    for (int i = 0; i < 10; i++) {
        maxtile_search *search = search_for_test(solver, next_board(&seed, 85), &options);
        uint64_t most = 0;
        while (maxtile_search_result(search)->nodes < 300000 && !run_random_slice(search, &seed)) {
            uint64_t remaining = maxtile_search_result(search)->remaining_nodes;
            most = remaining > most ? remaining : most;
        }
        ck_assert_uint_lt(most, 1000000000);
        maxtile_search_free(search);
    }
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(a_hopeless_search_says_so_within_the_maximum)
{
    static OracleBoard board = {.rows = 40, .columns = 40};
    uint64_t seed = 1;
    board_fill(&board, &seed, 0, 1, 10);
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    const maxtile_result *result = solve_up_to(solver, &board, untimed_options(55), 210000);
    ck_assert_uint_eq(result->remaining_nodes, MAXTILE_MAX_FORECAST);
    ck_assert(result->remaining_us > 0 && result->remaining_us <= MAXTILE_MAX_FORECAST);
    maxtile_solver_free(solver);
}
END_TEST

TEST_SUITE(forecast)
{
    tcase_add_test(tests, it_is_absent_before_there_is_a_basis_and_after_the_end);
    tcase_add_loop_test(tests, a_tenth_of_the_way_in_it_is_mostly_within_a_factor_of_three, 0, 2);
    tcase_add_test(tests, it_falls_through_the_last_round);
    tcase_add_test(tests, a_sparse_board_that_the_beam_will_settle_is_never_told_years);
    tcase_add_test(tests, a_hopeless_search_says_so_within_the_maximum);
}
