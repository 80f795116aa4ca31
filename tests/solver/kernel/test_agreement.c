/* All kernels against each other, node counts included. A kernel that miscounts what a move would
 * merge seldom gives a wrong answer, but it does search other boards. */
#include <string.h>

#include "solver/audit.h"
#include "support/suite.h"

/* Rows and columns need lanes of different widths, from the start or once the board has shrunk. */
static const int shapes[][2] = {{3, 40},  {40, 3},  {6, 24},  {24, 6}, {2, 17},
                                {20, 40}, {64, 17}, {18, 18}, {34, 34}};

enum { SHAPES = sizeof shapes / sizeof shapes[0], MAX_KERNELS = 3, NODES = 4000 };

static void check_agreement(maxtile_solver **solvers, int kernels, const OracleBoard *board,
                            int moves)
{
    maxtile_options options = untimed_options(moves);
    options.max_nodes = NODES;
    const maxtile_result *first = solve_for_test(solvers[0], board, &options);
    audit_path(board, first);
    for (int index = 1; index < kernels; index++) {
        const maxtile_result *other = solve_for_test(solvers[index], board, &options);
        ck_assert_uint_eq(other->nodes, first->nodes);
        ck_assert_uint_eq(other->max_tile, first->max_tile);
        ck_assert_uint_eq(other->upper_bound, first->upper_bound);
        ck_assert_uint_eq(other->path_length, first->path_length);
        ck_assert(memcmp(other->path, first->path, first->path_length) == 0);
    }
}

/* The exact search does all the work at 7 moves, and the beam most of it with no limit. */
START_TEST(all_kernels_search_the_same_boards)
{
    maxtile_solver *solvers[MAX_KERNELS] = {0};
    int kernels = 0;
    for (; maxtile_kernel_name(kernels); kernels++)
        solvers[kernels] =
            solver_for_test(&(SolverSetup){.kernel = maxtile_kernel_name(kernels), .eager = true});
    uint64_t seed = (uint64_t)_i;
    static OracleBoard board;
    board.rows = shapes[_i][0];
    board.columns = shapes[_i][1];
    for (int round = 0; round < 3; round++) {
        board_fill(&board, &seed, 15 * round, 1, 10 - 3 * round);
        check_agreement(solvers, kernels, &board, 7);
        check_agreement(solvers, kernels, &board, MAXTILE_UNLIMITED);
    }
    for (int index = 0; index < kernels; index++)
        maxtile_solver_free(solvers[index]);
}
END_TEST

TEST_SUITE(agreement)
{
    tcase_add_loop_test(tests, all_kernels_search_the_same_boards, 0, SHAPES);
}
