/* Each side of every change of lane width and of the number of planes, against the oracle. */
#include "solver/audit.h"
#include "support/random.h"
#include "support/suite.h"

/* By each kernel: whole or in slices, and with min_tile absent, below, at or above the answer. */
static void check_every_way(const OracleBoard *board, int moves, uint64_t *seed)
{
    OraclePath path;
    uint64_t truth = oracle_solve(board, moves, 0, path);
    const uint64_t min_tiles[] = {0, truth / 2, truth, 2 * truth};
    for (int index = 0; maxtile_kernel_name(index); index++) {
        SolverSetup setup = {.kernel = maxtile_kernel_name(index), .eager = random_next(seed) % 2};
        maxtile_solver *solver = solver_for_test(&setup);
        for (int way = 0; way < 4; way++) {
            maxtile_options options = untimed_options(moves);
            options.min_tile = min_tiles[way];
            maxtile_search *search = search_for_test(solver, board, &options);
            bool in_slices = random_next(seed) % 2;
            while (!(in_slices ? run_random_slice(search, seed) : maxtile_search_run(search, NULL)))
                continue;

            const maxtile_result *result = maxtile_search_result(search);
            OraclePath found;
            path_to_letters(result, found);
            audit_path(board, result);
            ck_assert(result->finished);
            ck_assert_uint_eq(result->upper_bound, truth);
            ck_assert_int_eq(result->status, way == 3 ? MAXTILE_UNREACHABLE : MAXTILE_OPTIMAL);
            ck_assert(way == 3 || result->shortest);
            if (way < 3)
                ck_assert_str_eq(found, path);
            maxtile_search_free(search);
        }
        maxtile_solver_free(solver);
    }
}

static const int sides[] = {4, 5, 8, 9, 16, 17, 24, 25, 32, 33, 48, 49, 64};

enum { SIDES = sizeof sides / sizeof sides[0] };

START_TEST(lane_widths)
{
    uint64_t seed = (uint64_t)_i;
    static OracleBoard board;
    for (int round = 0; round < 4; round++) {
        int other = sides[random_between(&seed, 0, sides[_i] > 32 ? 5 : _i)];
        board.rows = round % 2 ? sides[_i] : other;
        board.columns = round % 2 ? other : sides[_i];
        board_fill(&board, &seed, round / 2 * 15, 0, random_between(&seed, 2, 12));
        check_every_way(&board, 6, &seed);
    }
}
END_TEST

/* The highest code that a search holds in its planes lies within three of these. */
static const int code_counts[] = {5, 6, 7, 8, 13, 14, 15, 16, 29, 30, 31, 32, 45};

/* Each rank up to the top has a tile, from 1 on, so each needs a code. */
START_TEST(numbers_of_planes)
{
    uint64_t seed = (uint64_t)_i;
    int top = code_counts[_i] - 1;
    for (int round = 0; round < 3; round++) {
        OracleBoard board = {.rows = round == 2 ? 17 : 8, .columns = 7};
        board_fill(&board, &seed, round == 2 ? 90 : 70, top - 3, top - 1);
        for (int exponent = 0; exponent <= top; exponent++)
            board.cells[exponent * 11 % 56] = UINT64_C(1) << exponent;
        check_every_way(&board, 6, &seed);
    }
}
END_TEST

/* A row holds 1 1 2 4 and so on twice. One beam passes two goals there without dropping a board,
 * and needs the planes of the second from the start. */
START_TEST(a_beam_outgrows_the_planes_of_its_first_goal)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    for (int half = 8; half <= 32; half *= 2) {
        OracleBoard board = {.rows = 1, .columns = 2 * half};
        for (int cell = 0; cell < board.columns; cell++)
            board.cells[cell] = cell % half ? rank_to_tile(cell % half) : 1;
        maxtile_options options = untimed_options(MAXTILE_UNLIMITED);
        audit_beam_first(solver, &board, &options);
    }
    maxtile_solver_free(solver);
}
END_TEST

/* The ranks between them get no code. */
START_TEST(the_smallest_tiles_beside_the_largest)
{
    uint64_t seed = 1;
    for (int round = 0; round < 20; round++) {
        OracleBoard board = {.rows = 4, .columns = 5};
        board_fill(&board, &seed, 20, 0, 1);
        board.cells[random_between(&seed, 0, 19)] = UINT64_C(1) << 47;
        for (int exponent = 45; exponent >= 42; exponent--)
            board.cells[random_between(&seed, 0, 19)] = UINT64_C(1) << exponent;
        check_every_way(&board, 7, &seed);
        board_fill_exact_sum(&board, &seed, 48);
        check_every_way(&board, 7, &seed);
    }
}
END_TEST

TEST_SUITE(boundaries)
{
    tcase_add_loop_test(tests, lane_widths, 0, SIDES);
    tcase_add_loop_test(tests, numbers_of_planes, 0, sizeof code_counts / sizeof code_counts[0]);
    tcase_add_test(tests, a_beam_outgrows_the_planes_of_its_first_goal);
    tcase_add_test(tests, the_smallest_tiles_beside_the_largest);
}
