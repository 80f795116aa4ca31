/* Split, solve and merge, through their text, against the oracle. */
#include <limits.h>
#include <stdlib.h>

#include "format/write/reply.h"
#include "split/merge.h"
#include "split/split.h"
#include "support/allocation.h"
#include "support/boards.h"
#include "support/random.h"
#include "support/suite.h"

static maxtile_solver *small_solver(void)
{
    maxtile_config config = MAXTILE_CONFIG_INIT;
    config.memory_bytes = MAXTILE_MIN_MEMORY;
    maxtile_solver *solver = NULL;
    ck_assert_int_eq(maxtile_solver_new(&config, &solver), MAXTILE_OK);
    return solver;
}

static SolveRequest request_for(const PieceSet *set, size_t index, uint64_t tile)
{
    Buffer line = {0};
    SolveRequest request;
    Problem problem;
    pieces_add_request(&line, set, index, tile);
    bool is_read = request_read_solve(&(RequestText){.body = line.bytes, .length = line.length},
                                      &(RequestLimits){0, INT_MAX}, &request, &problem);
    ck_assert_msg(is_read, "%s", problem.detail);
    buffer_free(&line);
    return request;
}

/* The set as merge has it: read back from its lines, here from the last to the first. */
static PieceSet split_and_reread(maxtile_solver *solver, const OracleBoard *board,
                                 const SplitOptions *options)
{
    maxtile_board *whole = board_to_public(board);
    PieceSet made;
    PieceSet set = {0};
    Problem problem;
    ck_assert_int_eq(split_board(solver, whole, options, &made, &(SplitForecast){0}), MAXTILE_OK);
    for (size_t i = made.count; i-- > 0;) {
        SolveRequest request = request_for(&made, i, made.pieces[0].bound);
        ck_assert(pieces_take(&set, &request, &problem));
        solve_request_free(&request);
    }
    ck_assert(pieces_verify(&set, &problem));
    pieces_free(&made);
    maxtile_board_free(whole);
    return set;
}

static void add_reply(Buffer *line, maxtile_solver *solver, SolveRequest request,
                      uint64_t max_nodes)
{
    const maxtile_result *result = NULL;
    request.options.max_nodes = max_nodes;
    ck_assert_int_eq(maxtile_solve(solver, request.board, &request.options, &result), MAXTILE_OK);
    reply_add_solve(line, &request, result, (Timing){0});
    solve_request_free(&request);
}

static MergeStep merge_bytes(Merger *merger, const Buffer *line, size_t length)
{
    Problem problem;
    return merger_add_line(merger, (Span){line->bytes, line->bytes + length}, &problem);
}

static void assert_true_result(const maxtile_result *result, const OracleBoard *start,
                               int max_moves, uint64_t answer)
{
    static OracleBoard board;
    board = *start;
    for (size_t i = 0; i < result->path_length; i++)
        ck_assert(oracle_move(&board, MOVE_LETTERS[result->path[i]]));
    ck_assert(max_moves == MAXTILE_UNLIMITED || result->path_length <= (size_t)max_moves);
    ck_assert_uint_eq(oracle_max_tile(&board), result->max_tile);
    ck_assert_uint_ge(result->upper_bound, answer);
    ck_assert_int_eq(result->status, result->upper_bound == result->max_tile ? MAXTILE_OPTIMAL
                                                                             : MAXTILE_TIME_LIMIT);
    ck_assert(!result->shortest);
}

/* First some replies that are unfinished, repeated or cut off, and then those that remain. */
static size_t assert_settles(maxtile_solver *solver, const OracleBoard *board,
                             const SplitOptions *options, uint64_t *seed)
{
    static OraclePath path;
    uint64_t answer = oracle_solve(board, options->max_moves, 0, path);
    PieceSet set = split_and_reread(solver, board, options);
    size_t count = set.count;
    ck_assert_uint_le(count, (size_t)options->pieces + 2);
    Merger *merger = merger_new(&set);
    Buffer line = {0};
    for (size_t turn = 0; turn < 2 * count; turn++, line.length = 0) {
        const maxtile_result *so_far = merger_result(merger);
        assert_true_result(so_far, board, options->max_moves, answer);
        if (turn < count) {
            size_t index = random_next(seed) % count;
            add_reply(&line, solver, request_for(&set, index, set.pieces[0].bound), turn % 2);
            size_t cut = random_next(seed) % line.length;
            ck_assert_int_eq(merge_bytes(merger, &line, cut), MERGE_IGNORED);
        } else if (merger_needs(merger, turn - count)) {
            add_reply(&line, solver, request_for(&set, turn - count, so_far->max_tile), 0);
        }
        ck_assert(line.length == 0 || merge_bytes(merger, &line, line.length) == MERGE_TAKEN);
    }
    const maxtile_result *result = merger_result(merger);
    assert_true_result(result, board, options->max_moves, answer);
    ck_assert_uint_eq(result->max_tile, answer);
    ck_assert_int_eq(result->status, MAXTILE_OPTIMAL);
    buffer_free(&line);
    merger_free(merger);
    pieces_free(&set);
    return count;
}

static const struct {
    int rounds;
    int min_side, max_side;
    int min_moves, max_moves;
    int min_cut; /* how many boards must end in several pieces, for this to test anything */
} campaigns[] = {
    {300, 1, 5, 0, 4, 3},
    {100, 3, 6, 6, 9, 5},
    {12, 9, 14, 6, 7, 2},
    {100, 1, 3, MAXTILE_UNLIMITED, MAXTILE_UNLIMITED, 1},
};

START_TEST(settles_random_boards_as_the_oracle_does)
{
    uint64_t seed = 1 + (uint64_t)_i;
    maxtile_solver *solver = small_solver();
    static OracleBoard board;
    int cut = 0;
    for (int round = 0; round < campaigns[_i].rounds; round++) {
        int rows = random_between(&seed, campaigns[_i].min_side, campaigns[_i].max_side);
        int columns = random_between(&seed, campaigns[_i].min_side, campaigns[_i].max_side);
        board_random(&board, &seed, rows, columns);
        int max_moves = random_between(&seed, campaigns[_i].min_moves, campaigns[_i].max_moves);
        SplitOptions options = {max_moves, 1 << random_between(&seed, 0, 6), 1, PIECE_MAX_PATH};
        /* Paths that an id cannot hold, without the boards that would need 900 moves. */
        if (round % 2)
            options.max_path = (size_t)random_between(&seed, 0, 3);
        cut += assert_settles(solver, &board, &options, &seed) > 1;
    }
    ck_assert_int_ge(cut, campaigns[_i].min_cut);
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(gives_one_piece_for_a_stuck_board)
{
    static const OracleBoard stuck = {2, 2, {2, 4, 4, 2}};
    maxtile_solver *solver = small_solver();
    SplitOptions options = {_i ? MAXTILE_UNLIMITED : 20, 100, 1, PIECE_MAX_PATH};
    ck_assert_uint_eq(assert_settles(solver, &stuck, &options, &(uint64_t){1}), 1);
    maxtile_solver_free(solver);
}
END_TEST

static OracleBoard *dense_board(void)
{
    static OracleBoard board = {20, 20, {0}};
    board_fill(&board, &(uint64_t){1}, 0, 1, 10);
    return &board;
}

START_TEST(gives_about_the_pieces_asked_for_and_the_same_each_time)
{
    maxtile_solver *solver = small_solver();
    SplitOptions options = {18, _i ? 300 : 20, 20000, PIECE_MAX_PATH};
    PieceSet set = split_and_reread(solver, dense_board(), &options);
    PieceSet again = split_and_reread(solver, dense_board(), &options);
    ck_assert_int_le(abs((int)set.count - options.pieces), 2);
    ck_assert_uint_eq(set.checksum, again.checksum);
    pieces_free(&set);
    pieces_free(&again);
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(keeps_the_longest_id_within_the_limit)
{
    static char path[PIECE_MAX_PATH + 1];
    memset(path, 'L', PIECE_MAX_PATH);
    Piece piece = {board_to_public(dense_board()), path, 1, MAXTILE_MAX_SUM};
    SolveRequest request = request_for(&(PieceSet){&piece, MAX_PIECES, UINT64_MAX}, 0, 2);
    ck_assert_str_eq(strrchr(request.id, ':') + 1, path);
    ck_assert_uint_le(strlen(request.id) + strlen("000000"),
                      1024); /* for the last piece's number */
    solve_request_free(&request);
    maxtile_board_free(piece.board);
}
END_TEST

START_TEST(fails_cleanly_at_each_allocation)
{
    maxtile_solver *solver = small_solver();
    maxtile_board *board = board_to_public(dense_board());
    SplitOptions options = {14, 6, 1, PIECE_MAX_PATH};
    PieceSet set;
    for (int allowed = 0, failed = true; failed; allowed++) {
        allocation_fail_after(allowed);
        maxtile_error error = split_board(solver, board, &options, &set, &(SplitForecast){0});
        failed = allocation_did_fail();
        ck_assert_int_eq(error, failed ? MAXTILE_ERROR_MEMORY : MAXTILE_OK);
    }
    Buffer line = {0};
    add_reply(&line, solver, request_for(&set, 1, set.pieces[0].bound), 0);
    for (int allowed = 0, failed = true; failed; allowed++) {
        allocation_fail_after(allowed);
        Merger *merger = merger_new(&set);
        MergeStep step = merger ? merge_bytes(merger, &line, line.length) : MERGE_FAILED;
        failed = allocation_did_fail();
        ck_assert_int_eq(step, failed ? MERGE_FAILED : MERGE_TAKEN);
        merger_free(merger);
    }
    buffer_free(&line);
    pieces_free(&set);
    maxtile_board_free(board);
    maxtile_solver_free(solver);
}
END_TEST

TEST_SUITE(split)
{
    tcase_add_loop_test(tests, settles_random_boards_as_the_oracle_does, 0,
                        sizeof campaigns / sizeof *campaigns);
    tcase_add_loop_test(tests, gives_one_piece_for_a_stuck_board, 0, 2);
    tcase_add_loop_test(tests, gives_about_the_pieces_asked_for_and_the_same_each_time, 0, 2);
    tcase_add_test(tests, keeps_the_longest_id_within_the_limit);
    tcase_add_test(tests, fails_cleanly_at_each_allocation);
}
