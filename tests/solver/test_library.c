/* The public header's promises. */
#include "solver/audit.h"
#include "support/suite.h"

static maxtile_solver *solver;

static void make_solver(void)
{
    solver = solver_for_test(&(SolverSetup){0});
}

static void free_solver(void)
{
    maxtile_solver_free(solver);
}

static const struct {
    OracleBoard board;
    uint64_t max_tile;
    const char *path;
} examples[] = {
    {{3, 3, {2, 2, 2, 4, 4, 4, 8, 8, 8}}, 16, "L"},
    {{2, 2, {0}}, 0, ""},
    {{1, 1, {1}}, 1, ""},
    {{2, 2, {2, 4, 4, 2}}, 4, ""},
    {{1, 4, {2, 2, 4, 8}}, 16, "LLL"},
    {{2, 1, {UINT64_C(1) << 47, UINT64_C(1) << 47}}, UINT64_C(1) << 48, "U"},
};

START_TEST(answers_known_by_heart)
{
    const maxtile_result *result = solve_for_test(solver, &examples[_i].board, NULL);
    OraclePath path;
    path_to_letters(result, path);
    ck_assert_uint_eq(result->max_tile, examples[_i].max_tile);
    ck_assert_str_eq(path, examples[_i].path);
    ck_assert(result->status == MAXTILE_OPTIMAL && result->shortest && result->finished);
}
END_TEST

START_TEST(a_direction_may_have_to_be_repeated)
{
    OracleBoard board = {3, 3, {8, 8, 8, 16, 8, 8, 4, 4, 2}};
    ck_assert_uint_eq(solve_for_test(solver, &board, NULL)->max_tile, 64);
}
END_TEST

/* 32 takes five moves and 64 six, so what the table learnt about one must not refute the other. */
START_TEST(a_tile_may_follow_the_last_by_one_move)
{
    OracleBoard board = {3, 4, {0, 2, 4, 8, 0, 16, 8, 4, 4, 2, 16, 8}};
    maxtile_options options = untimed_options(6);
    const maxtile_result *result = solve_for_test(solver, &board, &options);
    ck_assert_uint_eq(result->max_tile, 64);
    audit(&board, &options, result);
}
END_TEST

static maxtile_error error_for_board(int rows, int columns, const uint64_t *cells)
{
    maxtile_board *board = NULL;
    maxtile_error error = maxtile_board_new(rows, columns, cells, &board);
    ck_assert_int_eq(board == NULL, error != MAXTILE_OK);
    maxtile_board_free(board);
    return error;
}

START_TEST(bad_boards_are_refused)
{
    ck_assert_int_eq(error_for_board(0, 1, NULL), MAXTILE_ERROR_SIZE);
    ck_assert_int_eq(error_for_board(1, 65, NULL), MAXTILE_ERROR_SIZE);
    ck_assert_int_eq(error_for_board(1, 2, (uint64_t[]){2, 3}), MAXTILE_ERROR_TILE);
    ck_assert_int_eq(error_for_board(1, 2, (uint64_t[]){MAXTILE_MAX_SUM, 0}), MAXTILE_OK);
    ck_assert_int_eq(error_for_board(1, 2, (uint64_t[]){MAXTILE_MAX_SUM, 1}), MAXTILE_ERROR_SUM);
    uint64_t wrapping[] = {UINT64_C(1) << 63, UINT64_C(1) << 63};
    ck_assert_int_eq(error_for_board(1, 2, wrapping), MAXTILE_ERROR_SUM);
}
END_TEST

START_TEST(bad_settings_are_refused)
{
    maxtile_config bad[7];
    for (int i = 0; i < 7; i++)
        bad[i] = (maxtile_config)MAXTILE_CONFIG_INIT;
    bad[0].kernel = "mmx";
    bad[1].size = 0;
    bad[2].size += sizeof(void *);
    bad[3].memory_bytes = MAXTILE_MIN_MEMORY - 1;
    bad[4].threads = 0;
    bad[5].threads = MAXTILE_MAX_THREADS + 1;
    bad[6].lender = &(maxtile_lender){0};
    for (int i = 0; i < 7; i++) {
        maxtile_solver *made = solver;
        ck_assert_int_eq(maxtile_solver_new(&bad[i], &made),
                         i == 0 ? MAXTILE_ERROR_KERNEL : MAXTILE_ERROR_OPTION);
        ck_assert(made == NULL);
    }
}
END_TEST

START_TEST(bad_options_are_refused)
{
    maxtile_options bad[] = {untimed_options(-2), untimed_options(MAXTILE_MAX_MOVES + 1),
                             untimed_options(5), untimed_options(5), untimed_options(5)};
    bad[4].search_limit_ms = -1;
    bad[2].time_limit_ms = -1;
    bad[3].size = sizeof(size_t);
    maxtile_board *board = board_to_public(&examples[0].board);
    for (int i = 0; i < 5; i++) {
        maxtile_search *search = NULL;
        ck_assert_int_eq(maxtile_search_new(solver, board, &bad[i], &search), MAXTILE_ERROR_OPTION);
        const maxtile_result *result = NULL;
        ck_assert_int_eq(maxtile_solve(solver, board, &bad[i], &result), MAXTILE_ERROR_OPTION);
    }
    maxtile_board_free(board);
}
END_TEST

/* No search finishes this one at 40 moves. */
static const OracleBoard *hard_board(void)
{
    static OracleBoard board = {.rows = 64, .columns = 64};
    uint64_t seed = 1;
    board_fill(&board, &seed, 0, 1, 10);
    return &board;
}

static void assert_unproven(const maxtile_result *result)
{
    ck_assert(result->status == MAXTILE_TIME_LIMIT && !result->finished);
    ck_assert(result->upper_bound > result->max_tile);
    audit_path(hard_board(), result);
}

START_TEST(a_deadline_gives_the_best_so_far)
{
    maxtile_options options = untimed_options(40);
    options.time_limit_ms = 30;
    options.first_moves = _i;
    const maxtile_result *result = solve_for_test(solver, hard_board(), &options);
    assert_unproven(result);
    ck_assert(result->solve_us >= 30000);
}
END_TEST

START_TEST(time_already_spent_counts)
{
    maxtile_options options = untimed_options(40);
    options.time_limit_ms = 1000000;
    options.spent_us = UINT64_C(2000000000);
    assert_unproven(solve_for_test(solver, hard_board(), &options));
}
END_TEST

static bool until_8192(void *calls, const maxtile_result *so_far)
{
    ++*(int *)calls;
    assert_unproven(so_far);
    return so_far->max_tile < 8192;
}

START_TEST(the_caller_sees_progress_and_may_stop)
{
    int calls = 0;
    maxtile_options options = untimed_options(40);
    options.keep_going = until_8192;
    options.context = &calls;
    const maxtile_result *result = solve_for_test(solver, hard_board(), &options);
    assert_unproven(result);
    ck_assert(calls > 0 && result->max_tile >= 8192);
}
END_TEST

START_TEST(the_least_memory_serves_the_largest_board)
{
    maxtile_config config = MAXTILE_CONFIG_INIT;
    config.memory_bytes = MAXTILE_MIN_MEMORY;
    config.threads = MAXTILE_MAX_THREADS;
    maxtile_solver *small = NULL;
    ck_assert_int_eq(maxtile_solver_new(&config, &small), MAXTILE_OK);
    ck_assert_int_eq(maxtile_solver_threads(small), 2);
    maxtile_options options = untimed_options(40);
    options.max_nodes = 20000;
    const maxtile_result *result = solve_for_test(small, hard_board(), &options);
    assert_unproven(result);
    ck_assert(result->path_length > 20);
    maxtile_solver_free(small);
}
END_TEST

START_TEST(trimming_keeps_the_last_result_and_a_working_solver)
{
    OracleBoard board = {4, 4, {2, 4, 8, 2, 16, 2, 4, 8, 2, 8, 2, 4, 0, 2, 0, 0}};
    maxtile_options options = untimed_options(MAXTILE_UNLIMITED);
    options.first_moves = true;
    for (int round = 0; round < 2; round++) {
        const maxtile_result *result = solve_for_test(solver, &board, &options);
        maxtile_solver_trim(solver);
        ck_assert(result->finished);
        audit(&board, &options, result);
    }
}
END_TEST

START_TEST(a_tile_above_the_bound_is_unreachable_at_once)
{
    maxtile_options options = untimed_options(40);
    options.target = options.min_tile = 2 * board_sum(hard_board());
    const maxtile_result *result = solve_for_test(solver, hard_board(), &options);
    ck_assert(result->status == MAXTILE_UNREACHABLE && result->finished);
    ck_assert_uint_eq(result->nodes, 0);
}
END_TEST

START_TEST(target_and_min_tile_take_any_value)
{
    const uint64_t values[] = {0, 1, 3, 16, MAXTILE_MAX_SUM, MAXTILE_MAX_SUM + 1, UINT64_MAX};
    enum { VALUES = sizeof values / sizeof values[0] };
    for (int pair = 0; pair < VALUES * VALUES; pair++) {
        maxtile_options options = untimed_options(pair % 2 ? 1 : MAXTILE_UNLIMITED);
        options.first_moves = true;
        options.target = values[pair / VALUES];
        options.min_tile = values[pair % VALUES];
        const maxtile_result *result = solve_for_test(solver, &examples[_i].board, &options);
        ck_assert(result->finished);
        audit(&examples[_i].board, &options, result);
    }
}
END_TEST

START_TEST(the_depth_is_that_of_the_proof)
{
    OracleBoard board = {3, 3, {8, 8, 8, 16, 8, 8, 4, 4, 2}};
    for (int moves = 4; moves <= 6; moves++) {
        maxtile_options options = untimed_options(moves);
        ck_assert_int_eq(solve_for_test(solver, &board, &options)->depth, moves < 5 ? moves : 5);
    }
}
END_TEST

START_TEST(helpers_keep_to_the_node_limit)
{
    enum { THREADS = 4, MAX_NODES = 30000 };
    maxtile_solver *team = solver_for_test(&(SolverSetup){.threads = THREADS});
    maxtile_options options = untimed_options(_i ? 40 : 14);
    options.max_nodes = MAX_NODES;
    const maxtile_result *result = solve_for_test(team, hard_board(), &options);
    ck_assert(result->threads > 1 && result->nodes >= MAX_NODES);
    ck_assert_uint_le(result->nodes, MAX_NODES + THREADS * 300);
    maxtile_solver_free(team);
}
END_TEST

START_TEST(the_default_memory_has_room_for_64_threads)
{
    maxtile_solver *many = solver_for_test(&(SolverSetup){.threads = 64});
    ck_assert_int_eq(maxtile_solver_threads(many), 64);
    maxtile_solver_free(many);
}
END_TEST

TEST_SUITE(library)
{
    tcase_add_checked_fixture(tests, make_solver, free_solver);
    tcase_add_loop_test(tests, answers_known_by_heart, 0, sizeof examples / sizeof examples[0]);
    tcase_add_test(tests, a_direction_may_have_to_be_repeated);
    tcase_add_test(tests, a_tile_may_follow_the_last_by_one_move);
    tcase_add_test(tests, bad_boards_are_refused);
    tcase_add_test(tests, bad_settings_are_refused);
    tcase_add_test(tests, bad_options_are_refused);
    tcase_add_loop_test(tests, a_deadline_gives_the_best_so_far, 0, 2);
    tcase_add_test(tests, a_tile_above_the_bound_is_unreachable_at_once);
    tcase_add_loop_test(tests, target_and_min_tile_take_any_value, 0,
                        sizeof examples / sizeof examples[0]);
    tcase_add_test(tests, the_depth_is_that_of_the_proof);
    tcase_add_loop_test(tests, helpers_keep_to_the_node_limit, 0, 2);
    tcase_add_test(tests, the_default_memory_has_room_for_64_threads);
    tcase_add_test(tests, time_already_spent_counts);
    tcase_add_test(tests, the_caller_sees_progress_and_may_stop);
    tcase_add_test(tests, the_least_memory_serves_the_largest_board);
    tcase_add_test(tests, trimming_keeps_the_last_result_and_a_working_solver);
}
