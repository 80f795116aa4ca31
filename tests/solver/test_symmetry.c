/* Searches too deep for the oracle, held against each other. */
#include <string.h>

#include "solver/audit.h"
#include "support/random.h"
#include "support/suite.h"

typedef struct {
    uint64_t max_tile;
    OraclePath path;
} Outcome;

static void solve_into(maxtile_solver *solver, const OracleBoard *board, int moves,
                       Outcome *outcome)
{
    maxtile_options options = untimed_options(moves);
    const maxtile_result *result = solve_for_test(solver, board, &options);
    ck_assert(result->status == MAXTILE_OPTIMAL && result->shortest);
    audit_path(board, result);
    outcome->max_tile = result->max_tile;
    path_to_letters(result, outcome->path);
}

static void draw_board(OracleBoard *board, uint64_t *seed)
{
    board->rows = random_between(seed, 5, 24);
    board->columns = random_between(seed, 5, 24);
    board_fill(board, seed, random_between(seed, 0, 80), 1, random_between(seed, 2, 10));
}

enum { MIRROR = 1, FLIP = 2, TRANSPOSE = 4 };

static void turn(const OracleBoard *board, int symmetry, OracleBoard *turned)
{
    turned->rows = symmetry & TRANSPOSE ? board->columns : board->rows;
    turned->columns = symmetry & TRANSPOSE ? board->rows : board->columns;
    for (int i = 0; i < board->rows * board->columns; i++) {
        int row = symmetry & FLIP ? board->rows - 1 - i / board->columns : i / board->columns;
        int column =
            symmetry & MIRROR ? board->columns - 1 - i % board->columns : i % board->columns;
        turned->cells[symmetry & TRANSPOSE ? column * board->rows + row
                                           : row * board->columns + column] = board->cells[i];
    }
}

START_TEST(turning_a_board_keeps_its_tile_and_the_length_of_its_path)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    uint64_t seed = 1;
    for (int round = 0; round < 70; round++) {
        OracleBoard board;
        OracleBoard turned;
        Outcome before;
        Outcome after;
        draw_board(&board, &seed);
        turn(&board, 1 + round % 7, &turned);
        solve_into(solver, &board, 9, &before);
        solve_into(solver, &turned, 9, &after);
        ck_assert_uint_eq(after.max_tile, before.max_tile);
        ck_assert_uint_eq(strlen(after.path), strlen(before.path));
    }
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(doubling_every_tile_doubles_the_answer_by_the_same_path)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    uint64_t seed = 2;
    for (int round = 0; round < 28; round++) {
        OracleBoard board;
        Outcome before;
        Outcome after;
        draw_board(&board, &seed);
        solve_into(solver, &board, 9, &before);
        for (int i = 0; i < board.rows * board.columns; i++)
            board.cells[i] <<= 1 + round;
        solve_into(solver, &board, 9, &after);
        ck_assert_uint_eq(after.max_tile, before.max_tile << (1 + round));
        ck_assert_str_eq(after.path, before.path);
    }
    maxtile_solver_free(solver);
}
END_TEST

static void compare_with_one_thread(const SolverSetup *setup, uint64_t seed, int rounds, int moves)
{
    maxtile_solver *plain = solver_for_test(&(SolverSetup){0});
    maxtile_solver *other = solver_for_test(setup);
    for (int round = 0; round < rounds; round++) {
        OracleBoard board;
        Outcome expected;
        Outcome got;
        draw_board(&board, &seed);
        solve_into(plain, &board, moves, &expected);
        solve_into(other, &board, moves, &got);
        ck_assert_uint_eq(got.max_tile, expected.max_tile);
        ck_assert_str_eq(got.path, expected.path);
    }
    maxtile_solver_free(plain);
    maxtile_solver_free(other);
}

START_TEST(kernels_and_thread_counts_agree)
{
    for (int index = 0; maxtile_kernel_name(index); index++) {
        SolverSetup setup = {.kernel = maxtile_kernel_name(index), .threads = 4, .eager = true};
        compare_with_one_thread(&setup, 3 + index, 8, 10);
    }
}
END_TEST

/* Deep enough that a helper is recalled in the middle of a branch. */
START_TEST(recalled_helpers_lose_no_branch)
{
    compare_with_one_thread(&(SolverSetup){.threads = 4, .fickle_helpers = true}, 10, 30, 12);
}
END_TEST

TEST_SUITE(symmetry)
{
    tcase_add_test(tests, turning_a_board_keeps_its_tile_and_the_length_of_its_path);
    tcase_add_test(tests, doubling_every_tile_doubles_the_answer_by_the_same_path);
    tcase_add_test(tests, kernels_and_thread_counts_agree);
    tcase_add_test(tests, recalled_helpers_lose_no_branch);
}
