/* Every kernel's moves against the oracle's, in every lane width and number of planes. */
#include <string.h>

#include "solver/kernel/kernel.h"
#include "support/boards.h"
#include "support/random.h"
#include "support/suite.h"

static const char LETTERS[AXES][2] = {{'L', 'R'}, {'U', 'D'}};

static int count_rank(const OracleBoard *board, int rank)
{
    int count = 0;
    for (int i = 0; i < board->rows * board->columns; i++)
        count += rank_within(board->cells[i]) == rank;
    return count;
}

/* Plays the move with the other tiles disguised, so that none of them becomes a watched one. */
static int stranded_by(const OracleBoard *board, int axis, int watched)
{
    OracleBoard after = *board;
    for (int i = 0; i < after.rows * after.columns; i++)
        if (after.cells[i] != 0 && rank_within(after.cells[i]) != watched)
            after.cells[i] = UINT64_C(1) << 55;
    oracle_move(&after, LETTERS[axis][0]);
    return watched ? count_rank(&after, watched) : 0;
}

static uint64_t lane_of(const Bitboard *board, const Plane *plane, int line)
{
    return board->lane_width == LANES_16   ? plane->lanes16[line]
           : board->lane_width == LANES_32 ? plane->lanes32[line]
                                           : plane->lanes64[line];
}

/* Whether the lines on `axis` have the same tiles in the same order. Empty ones do not count. */
static bool has_lines_of(const Bitboard *bitboard, const OracleBoard *board, int axis)
{
    int lines = axis == VERTICAL ? board->columns : board->rows;
    int length = axis == VERTICAL ? board->rows : board->columns;
    int lane = 0;
    bool same = true;
    for (int line = 0; line < lines; line++) {
        uint64_t planes[MAX_PLANES] = {0};
        int tiles = 0;
        for (int i = 0; i < length; i++) {
            int rank =
                rank_within(board->cells[axis == VERTICAL ? i * lines + line : line * length + i]);
            for (int plane = 0; rank && plane < MAX_PLANES; plane++)
                planes[plane] |= (uint64_t)(rank >> plane & 1) << tiles;
            tiles += rank != 0;
        }
        if (tiles == 0)
            continue;
        while (lane < bitboard->lines && lane_of(bitboard, &bitboard->cells, lane) == 0)
            lane++;
        same &= lane < bitboard->lines && tiles <= bitboard->length;
        for (int plane = 0; same && plane < MAX_PLANES; plane++)
            same &=
                planes[plane] ==
                (plane < bitboard->planes ? lane_of(bitboard, &bitboard->codes[plane], lane) : 0);
        lane++;
    }
    for (; lane < bitboard->lines; lane++)
        same &= lane_of(bitboard, &bitboard->cells, lane) == 0;
    return same;
}

/* Tries a spare on each side of what each follow-up loses. */
static void check_preview(const Kernel *kernel, const Bitboard *from, const OracleBoard *board,
                          const OracleBoard twins[2], int axis, int watched)
{
    int below = watched - 1;
    int dropped = stranded_by(board, axis, below);
    int losses[2 * AXES];
    for (int i = 0; i < 2 * AXES; i++)
        losses[i] = dropped + 2 * stranded_by(&twins[i / AXES], axis ^ i % AXES, watched);
    for (int try = 0; try <= 4 * AXES; try++) {
        int spare = try < 4 * AXES ? losses[try / 2] - try % 2 : MAX_SPARE;
        if (spare < 0)
            continue;
        int expected = 0;
        for (int i = 0; i < 2 * AXES; i++)
            expected |= losses[i] <= spare ? follow_up_bit(i / AXES, i % AXES) : 0;
        Watch watch = {(uint8_t)watched, (uint8_t)below, (uint16_t)spare};
        Preview preview = kernel_preview(kernel, from, watch);
        ck_assert_int_eq(preview.follow_ups, expected);
        ck_assert_int_eq(preview.dropped, dropped);
        ck_assert_int_eq(preview.merges, count_rank(twins, 0) > count_rank(board, 0));
    }
}

/* Checks all that the kernel says about a move along the lines. `rank` is that of a tile, or 0. */
static void check_counts(const Kernel *kernel, const Bitboard *from, const OracleBoard *board,
                         int axis, int rank)
{
    static OracleBoard twins[2];
    for (int wall = 0; wall < 2; wall++) {
        twins[wall] = *board;
        bool changed = oracle_move(&twins[wall], LETTERS[axis][wall]);
        ck_assert(changed || kernel_is_flush(kernel, from, wall));
    }
    for (int watched = rank > 0 ? rank : 1; watched <= rank + 1; watched++)
        check_preview(kernel, from, board, twins, axis, watched);

    uint16_t pairs[MAX_CODES] = {0};
    ck_assert_int_eq(kernel_count_pairs(kernel, from, UINT64_C(1) << rank & ~UINT64_C(1), pairs),
                     count_rank(twins, 0) - count_rank(board, 0));
    if (rank > 0)
        ck_assert_int_eq(2 * pairs[rank], count_rank(board, rank) - stranded_by(board, axis, rank));

    static Bitboard first;
    kernel_slide(kernel, from, &first);
    ck_assert_int_eq(first.planes, planes_for(rank_within(oracle_max_tile(twins))));
    ck_assert_int_eq(first.twins_alike, has_lines_of(&first, &twins[1], axis));
    ck_assert_int_eq(first.at_rest, first.twins_alike && !oracle_move(twins, LETTERS[axis][0]));
}

/* Plays a few random moves, as a search does, and returns the lane widths that it met, as bits. */
static int check_game(const Kernel *kernel, OracleBoard board, uint64_t seed)
{
    enum { GAME_MOVES = 4 };
    static Bitboard boards[2];
    Bitboard *from = &boards[0];
    Bitboard *to = &boards[1];
    uint8_t ranks[BOARD_MAX_CELLS];
    Board view = board_to_ranks(&board, ranks);
    uint8_t same_codes[MAX_CODES]; /* in these tests a tile's code is its rank */
    for (int rank = 0; rank < MAX_CODES; rank++)
        same_codes[rank] = (uint8_t)rank;
    int axis = HORIZONTAL;
    int widths = 0;
    memset(boards, 0x2a, sizeof boards);
    bitboard_from_rows(from, &view, same_codes, planes_for(board_max_rank(&view)));

    for (int move = 0; move < GAME_MOVES; move++) {
        if (random_between(&seed, 0, 2) != 0) {
            kernel_transpose(kernel, from, to);
            *from = *to;
            axis = !axis;
        } else if (move == 0) {
            kernel_pack(kernel, from);
        }
        ck_assert_msg(has_lines_of(from, &board, axis), "%s transposes wrongly", kernel->name);
        int cell = random_between(&seed, 0, board.rows * board.columns - 1);
        check_counts(kernel, from, &board, axis, rank_within(board.cells[cell]));

        int wall = random_between(&seed, 0, 1);
        kernel_slide(kernel, from, to);
        if (wall == 1)
            kernel_switch_twin(kernel, to);
        oracle_move(&board, LETTERS[axis][wall]);
        ck_assert_msg(has_lines_of(to, &board, axis), "%s slides wrongly", kernel->name);
        widths |= 1 << from->lane_width | 1 << to->lane_width;
        *from = *to;
    }
    return widths;
}

START_TEST(every_kernel_moves_as_the_oracle_does)
{
    uint64_t seed = 1;
    int games_by_widths[1 << LANE_WIDTHS] = {0};
    for (int round = 0; round < 400; round++) {
        OracleBoard board;
        int rows = random_awkward_side(&seed);
        board_random(&board, &seed, rows, random_awkward_side(&seed));
        for (int index = 0; kernel_at(index) && board_sum(&board) > 0; index++)
            games_by_widths[check_game(kernel_at(index), board, seed)]++;
    }
    ck_assert(games_by_widths[1 << LANES_32 | 1 << LANES_16] > 0);
    ck_assert(games_by_widths[1 << LANES_64 | 1 << LANES_32] > 0);
}
END_TEST

/* The largest tiles have the last code that 3, 4 or 5 planes hold, so any merge of them adds one.
 */
START_TEST(a_slide_adds_a_plane_when_a_tile_needs_it)
{
    uint64_t seed = (uint64_t)_i;
    int last_exponent = (1 << _i) - 2;
    for (int round = 0; round < 30; round++) {
        OracleBoard board = {.rows = random_awkward_side(&seed), .columns = 3 + round};
        board_fill(&board, &seed, 20, last_exponent - 2, last_exponent);
        for (int index = 0; kernel_at(index) && board_sum(&board) > 0; index++)
            check_game(kernel_at(index), board, seed);
    }
}
END_TEST

START_TEST(kernels_are_found_by_name)
{
    int count = 0;
    for (; kernel_at(count); count++)
        ck_assert(kernel_named(kernel_at(count)->name) == kernel_at(count));
    ck_assert_str_eq(kernel_at(count - 1)->name, "portable");
    ck_assert(kernel_at(-1) == NULL);
    ck_assert(kernel_named("mmx") == NULL);
#if defined(__AARCH64EL__)
    ck_assert_str_eq(kernel_at(0)->name, "neon");
#endif
}
END_TEST

TEST_SUITE(kernel)
{
    tcase_add_test(tests, every_kernel_moves_as_the_oracle_does);
    tcase_add_loop_test(tests, a_slide_adds_a_plane_when_a_tile_needs_it, MIN_PLANES, MAX_PLANES);
    tcase_add_test(tests, kernels_are_found_by_name);
}
