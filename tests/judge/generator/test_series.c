#include "judge/generator/climb.h"
#include "judge/generator/patterns.h"
#include "judge/generator/series.h"
#include "support/suite.h"

static Reference reference;

static void open_reference(void)
{
    ck_assert(reference_open(&reference, EASY_MOVES));
}

static void close_reference(void)
{
    ck_assert(!reference.failed);
    reference_close(&reference);
}

static uint64_t add_to_digest(uint64_t digest, const Square *square)
{
    for (int i = 0; i < square_cells(square); i++)
        digest = scramble(digest + square->ranks[i] + 1);
    return digest;
}

/* People quote seeds to each other. If a digest changes, so have their boards. */
START_TEST(the_default_round_is_pinned_and_covers_the_problem)
{
    const SeriesOptions options = {.seed = SERIES_DEFAULT_SEED};
    uint64_t digest = 0;
    int size = 1;
    int top_rank = 0;
    int need_every_move = 0;
    int length = series_length(&options, EASY_MOVES);
    for (int i = 0; i < length; i++) {
        Square square = series_board(&options, &reference, i);
        ck_assert(square_is_legal(&square));
        ck_assert(square.size == size || square.size == size + 1);
        size = square.size;
        Solution solution = reference_solve(&reference, &square, reference.moves);
        top_rank = solution.rank > top_rank ? solution.rank : top_rank;
        need_every_move += solution.length == EASY_MOVES;
        digest = add_to_digest(digest, &square);
    }
    ck_assert_int_eq(size, SQUARE_MAX_SIZE);
    ck_assert_int_eq(rank_to_tile(top_rank), 32768);
    ck_assert_int_gt(need_every_move, length / 2);
    ck_assert_uint_eq(digest, UINT64_C(826678894280505974));
}
END_TEST

START_TEST(hard_boards_are_pinned)
{
    reference.moves = HARD_MOVES;
    uint64_t digest = 0;
    for (int i = 0; i < 5; i++) {
        Square square = series_board(&(SeriesOptions){UINT64_MAX, 3}, &reference, i);
        digest = add_to_digest(digest, &square);
    }
    ck_assert_uint_eq(digest, UINT64_C(16907282982246421381));
}
END_TEST

START_TEST(a_later_round_has_new_boards)
{
    const SeriesOptions options = {.seed = 1};
    Square first = series_board(&options, &reference, 100);
    Square later = series_board(&options, &reference, 100 + series_length(&options, EASY_MOVES));
    ck_assert_int_eq(first.size, later.size);
    ck_assert(!square_equal(&first, &later));
}
END_TEST

START_TEST(every_pattern_is_legal_at_every_size)
{
    static Pattern *const patterns[] = {
        pattern_lone_two,   pattern_lone_tile,  pattern_all_largest, pattern_all_equal,
        pattern_checkered,  pattern_stuck,      pattern_one_pair,    pattern_one_gap,
        pattern_far_pair,   pattern_corners,    pattern_bystander,   pattern_ladder,
        pattern_few_values, pattern_any_values, pattern_far_rows,    pattern_far_ladder,
        pattern_far_hook,   pattern_pinned,     pattern_pinned_256,
    };
    Rng rng = rng_new(1, 1);
    for (size_t p = 0; p < sizeof patterns / sizeof *patterns; p++)
        for (int i = 0; i < 10 * SQUARE_MAX_SIZE; i++) {
            Square square = {.size = 1 + i % SQUARE_MAX_SIZE};
            patterns[p](&square, &rng);
            ck_assert(square_is_legal(&square));
        }
}
END_TEST

START_TEST(a_pinned_block_must_start_sideways)
{
    Rng rng = rng_new(1, 1);
    Square square = {.size = SQUARE_MAX_SIZE};
    bool hard = _i >= DIRECTIONS;
    int first = _i % DIRECTIONS;
    (hard ? pattern_pinned_256 : pattern_pinned)(&square, &rng);
    int whole = square_max_rank(&square) + (hard ? 8 : 5);
    square_slide(&square, first);
    ck_assert_int_eq(
        reference_solve(&reference, &square, (hard ? HARD_MOVES : EASY_MOVES) - 1).rank,
        first < MAXTILE_UP ? whole : whole - 1);
}
END_TEST

START_TEST(a_climbed_board_exposes_its_variant)
{
    const Variant no_left = {.never_left = true};
    Rng rng = rng_new(1, 1);
    Square square = {.size = 6};
    ck_assert(climb(&square, (Layout)_i, &(ClimbGoal){.exposes = &no_left}, &reference, &rng));
    ck_assert_int_eq(square.size, 6);
    ck_assert_int_lt(variant_answer(&no_left, &square, EASY_MOVES),
                     reference_solve(&reference, &square, reference.moves).rank);
}
END_TEST

START_TEST(a_goal_that_cannot_be_met_still_gives_a_board)
{
    Rng rng = rng_new(1, 1);
    const Variant faultless = {0};
    Square square = {.size = 2};
    ck_assert(!climb(&square, LAYOUT_WHOLE, &(ClimbGoal){.exposes = &faultless}, &reference, &rng));
    ck_assert(square_is_legal(&square));
}
END_TEST

START_TEST(any_count_is_shared_out_over_all_sizes)
{
    for (int count = 1; count < 800; count++) {
        int total = 0;
        int sizes = 0;
        for (int size = 1; size <= SQUARE_MAX_SIZE; size++) {
            total += series_share(_i, count, size);
            sizes += series_share(_i, count, size) > 0;
        }
        ck_assert_int_eq(total, count);
        ck_assert_int_eq(sizes, count < SQUARE_MAX_SIZE ? count : SQUARE_MAX_SIZE);
        ck_assert_int_gt(series_share(_i, count, SQUARE_MAX_SIZE), 0);
    }
}
END_TEST

START_TEST(a_small_count_keeps_the_edge_cases)
{
    int stuck = 0;
    int one_axis = 0; /* boards on which the moves along the other axis change nothing */
    for (int i = 0; i < 20; i++) {
        Square square = series_spread_board((uint64_t)_i, &reference, 20, i);
        stuck += square.size > 1 && square_is_stuck(&square);
        for (int axis = LEFT; axis <= UP && !square_is_stuck(&square); axis += UP) {
            Square moved = square;
            if (!square_slide(&moved, axis) && !square_slide(&moved, axis + 1))
                one_axis |= 1 << axis;
        }
    }
    ck_assert_int_gt(stuck, 0);
    ck_assert_int_eq(one_axis, 1 << LEFT | 1 << UP);
}
END_TEST

/* A student's search, which rotates the board so that it need only slide one way. */
typedef struct {
    int way;
    int rotation;       /* an orientation that is a quarter turn */
    bool saves_in_loop; /* it restores a copy taken in the same pass, where others rotate back */
} Rotator;

static Square rotated(const Rotator *rotator, Square square, int turns)
{
    for (; turns > 0; turns--)
        square = square_oriented(&square, rotator->rotation);
    return square;
}

static int rotator_answer(const Rotator *rotator, Square square, int moves)
{
    int best = square_max_rank(&square);
    for (int turns = 0; turns < DIRECTIONS && moves > 0; turns++) {
        Square next = rotated(rotator, square, turns);
        if (!square_slide(&next, rotator->way)) {
            square = next; /* the mistake */
            continue;
        }
        if (!rotator->saves_in_loop)
            next = rotated(rotator, next, (DIRECTIONS - turns) % DIRECTIONS);
        int rank = rotator_answer(rotator, next, moves - 1);
        best = rank > best ? rank : best;
    }
    return best;
}

START_TEST(a_small_count_catches_a_board_left_rotated)
{
    Square boards[20];
    for (int i = 0; i < 20; i++)
        boards[i] = series_spread_board((uint64_t)_i, &reference, 20, i);
    for (int form = 0; form < 4 * DIRECTIONS; form++) {
        Rotator rotator = {form / 4, form & 1 ? 3 : 6, form & 2};
        bool is_caught = false;
        for (int i = 0; i < 20 && boards[i].size <= 4 && !is_caught; i++)
            is_caught = rotator_answer(&rotator, boards[i], EASY_MOVES) !=
                        reference_solve(&reference, &boards[i], EASY_MOVES).rank;
        ck_assert_msg(is_caught, "form %d escapes", form);
    }
}
END_TEST

START_TEST(forty_boards_have_every_size_small_ones_first)
{
    int size = 1;
    for (int i = 0; i < 40; i++) {
        Square square = series_spread_board(1, &reference, 40, i);
        ck_assert(square.size == size || square.size == size + 1);
        size = square.size;
    }
    ck_assert_int_eq(size, SQUARE_MAX_SIZE);
}
END_TEST

TEST_SUITE(series)
{
    tcase_add_checked_fixture(tests, open_reference, close_reference);
    tcase_add_test(tests, the_default_round_is_pinned_and_covers_the_problem);
    tcase_add_test(tests, hard_boards_are_pinned);
    tcase_add_loop_test(tests, any_count_is_shared_out_over_all_sizes, EASY_MOVES, EASY_MOVES + 2);
    tcase_add_loop_test(tests, a_small_count_keeps_the_edge_cases, 1, 3);
    tcase_add_loop_test(tests, a_small_count_catches_a_board_left_rotated, 1, 3);
    tcase_add_test(tests, forty_boards_have_every_size_small_ones_first);
    tcase_add_test(tests, a_later_round_has_new_boards);
    tcase_add_test(tests, every_pattern_is_legal_at_every_size);
    tcase_add_loop_test(tests, a_pinned_block_must_start_sideways, 0, 2 * DIRECTIONS);
    tcase_add_loop_test(tests, a_climbed_board_exposes_its_variant, LAYOUT_WHOLE,
                        LAYOUT_CORNER + 1);
    tcase_add_test(tests, a_goal_that_cannot_be_met_still_gives_a_board);
}
