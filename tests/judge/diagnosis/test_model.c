#include "judge/diagnosis/model.h"
#include "judge/generator/patterns.h"
#include "judge/generator/reference.h"
#include "support/suite.h"

enum { ROW = 5 };

static const struct {
    Rule rule;
    int before[ROW];
    int after[ROW];
} slides[] = {
    {0, {2, 2, 4}, {4, 4}},
    {SLIDE_ABSORBS, {2, 2, 4}, {8}},
    {SLIDE_ABSORBS, {4, 2, 2}, {4, 4}},
    {SLIDE_ROLLS_ON, {4, 2, 2}, {8}},
    {SLIDE_ROLLS_ON, {2, 2, 4}, {4, 4}},
    {SLIDE_REPEATS, {2, 2, 2, 2}, {8}},
    {SLIDE_TWO_PASSES, {2, 2, 4, 8}, {8, 8}},
    {SLIDE_FLAGS_SOURCE, {2, 2, 8, 8}, {4, 8, 8}},
    {SLIDE_RUN_DOUBLES, {2, 2, 2, 4}, {8, 4}},
    {SLIDE_SLID_IS_DONE, {2, 0, 2, 8, 8}, {4, 8, 8}},
    {SLIDE_FIRST_PAIR_STAYS, {2, 2, 2}, {2, 4}},
    {SLIDE_ONE_GAP_BEFORE, {2, 0, 0, 2}, {2, 2}},
    {SLIDE_ONE_GAP_AFTER, {2, 2, 4, 4, 2}, {4, 8, 0, 2}},
    {SLIDE_DROPS_RESTING, {2, 4, 0, 8}, {2, 8}},
    {SLIDE_FAR_PAIRS, {2, 2, 0, 2}, {2, 4}},
    {SLIDE_MUST_TOUCH, {2, 0, 2, 2}, {2, 4}},
    {SLIDE_MUST_REST, {0, 2, 2}, {2, 2}},
    {SLIDE_MERGES_ONCE, {2, 2, 4, 4}, {4, 4, 4}},
    {SLIDE_SKIPS_NEXT, {2, 2, 4, 4, 4}, {4, 4, 8}},
    {SLIDE_FIXED_PAIRS, {0, 2, 4, 4}, {2, 4, 4}},
    {SLIDE_THROUGH, {2, 4, 2}, {4, 4}},
    {SLIDE_INERT_128, {64, 64, 128, 128}, {128, 128, 128}},
    {SLIDE_LEAVES_GAPS, {2, 2, 4}, {4, 0, 4}},
    {SLIDE_FAR_FIRST, {0, 2, 4}, {2, 0, 4}},
    {SLIDE_ONE_STEP, {0, 0, 2}, {0, 2}},
    {SLIDE_WRAPS, {2, 8, 0, 0, 2}, {8, 4}},
    {SLIDE_SOURCE_STAYS, {2, 0, 2}, {4, 0, 2}},
    {SLIDE_SOURCE_FOLLOWS, {2, 0, 2}, {4, 2}},
    {SLIDE_SOURCE_FOLLOWS | SLIDE_ABSORBS, {2, 2, 2}, {4, 4, 2}},
    {SLIDE_STALE_TAIL, {0, 2, 4}, {2, 4, 4}},
    {SLIDE_STALE_END, {0, 0, 0, 4, 2}, {4, 2, 0, 0, 2}},
    {SLIDE_DROPS_LAST, {2, 4}, {2}},
    {SLIDE_DROPS_END, {2, 0, 0, 0, 2}, {2}},
    {SLIDE_SKIPS_END, {0, 2, 0, 0, 2}, {2, 0, 0, 0, 2}},
    {SLIDE_SKIPS_WALL, {2, 0, 2}, {2, 2}},
    {SLIDE_LAST_PAIR_STAYS, {2, 2, 8, 4, 4}, {4, 8, 4, 4}},
};

START_TEST(each_fault_slides_as_described)
{
    Square square = {.size = ROW};
    for (int i = 0; i < ROW; i++)
        square.ranks[i] = (uint8_t)rank_within((uint64_t)slides[_i].before[i]);
    ck_assert(rule_slide(slides[_i].rule, &square, LEFT, NULL).changed);
    for (int i = 0; i < ROW; i++)
        ck_assert_int_eq(rank_to_tile(square.ranks[i]), slides[_i].after[i]);
}
END_TEST

static Square random_square(int seed)
{
    Rng rng = rng_new((uint64_t)seed, 0);
    Square square = {.size = rng_between(&rng, 1, 6)};
    pattern_scatter(&square, &rng, 2, 5, 25);
    return square;
}

START_TEST(a_model_without_faults_is_right)
{
    const Model faultless = {0};
    Reference reference;
    ck_assert(reference_open(&reference, _i));
    for (int seed = 0; seed < 200; seed++) {
        Square square = random_square(seed);
        ck_assert_int_eq(model_answer(&faultless, &square, _i, NULL),
                         reference_solve(&reference, &square, reference.moves).rank);
    }
    reference_close(&reference);
}
END_TEST

START_TEST(without_faults_both_slides_are_the_true_one)
{
    for (int seed = 0; seed < 400; seed++) {
        Square right = random_square(seed);
        Square quick = right;
        Square flagged = right;
        bool changed = square_slide(&right, seed % DIRECTIONS);
        SlideEffect effect = rule_slide(0, &quick, seed % DIRECTIONS, NULL);
        SlideEffect other = rule_slide(0, &flagged, seed % DIRECTIONS, &(MergeFlags){0});
        ck_assert(square_equal(&quick, &right) && square_equal(&flagged, &right));
        ck_assert(effect.changed == changed && other.changed == changed);
        ck_assert_int_eq(effect.merged_rank, other.merged_rank);
    }
}
END_TEST

/* The faults as people write them. Returns the largest rank seen. */
static int search_as_written(const Traversal *traversal, Square *square, Square *backup, int moves)
{
    int best = square_max_rank(square);
    if (moves == 0)
        return best;
    Square copy = *square;
    *backup = *square;
    if (traversal->restoring == RESTORE_ONE_COPY)
        square = &copy;
    for (int i = 0; i < DIRECTIONS; i++) {
        square_slide(square, traversal->order[i]);
        int rank = search_as_written(traversal, square, backup, moves - 1);
        best = rank > best ? rank : best;
        if (traversal->restoring == RESTORE_ONE_BACKUP)
            *square = *backup;
        if (traversal->spared_ways >> traversal->order[i] & 1)
            *square = copy;
    }
    return best;
}

static const Traversal restorings[] = {
    {{2, 0, 3, 1}, true, .restoring = RESTORE_NEVER},
    {{2, 0, 3, 1}, true, .restoring = RESTORE_ONE_BACKUP},
    {{2, 0, 3, 1}, true, .restoring = RESTORE_ONE_COPY},
    {{2, 0, 3, 1}, true, .restoring = RESTORE_SOME_WAYS, .spared_ways = WAY_UP | WAY_DOWN},
};

START_TEST(remembering_outcomes_changes_no_answer)
{
    const Model model = {.traversal = restorings[_i]};
    for (int seed = 0; seed < 300; seed++) {
        Square square = random_square(seed);
        Square backup;
        int moves = 1 + seed % EASY_MOVES;
        int answer = model_answer(&model, &square, moves, NULL);
        ck_assert_int_eq(answer, search_as_written(&model.traversal, &square, &backup, moves));
    }
}
END_TEST

START_TEST(orienting_a_board_turns_each_move_with_it)
{
    ck_assert_int_eq(direction_oriented(LEFT, _i), _i % DIRECTIONS);
    for (int seed = 0; seed < 50; seed++) {
        Square square = random_square(seed);
        Square turned = square_oriented(&square, _i);
        square_slide(&square, seed % DIRECTIONS);
        square_slide(&turned, direction_oriented(seed % DIRECTIONS, _i));
        Square expected = square_oriented(&square, _i);
        ck_assert(square_equal(&turned, &expected));
    }
}
END_TEST

START_TEST(never_repeating_a_direction_loses_a_tile)
{
    const Square square = {3, {4, 4, 4, 5, 4, 4, 3, 3, 2}}; /* 8 8 8 / 16 8 8 / 4 4 2 */
    ck_assert_int_eq(rank_to_tile(model_answer(&(Model){0}, &square, 5, NULL)), 64);
    ck_assert_int_eq(
        rank_to_tile(model_answer(&(Model){.traversal.no_repeat_at = ~0U}, &square, 5, NULL)), 32);
}
END_TEST

TEST_SUITE(model)
{
    tcase_add_loop_test(tests, each_fault_slides_as_described, 0, sizeof slides / sizeof *slides);
    tcase_add_loop_test(tests, a_model_without_faults_is_right, 1, 8);
    tcase_add_loop_test(tests, remembering_outcomes_changes_no_answer, 0,
                        sizeof restorings / sizeof *restorings);
    tcase_add_test(tests, without_faults_both_slides_are_the_true_one);
    tcase_add_loop_test(tests, orienting_a_board_turns_each_move_with_it, 0, SQUARE_ORIENTATIONS);
    tcase_add_test(tests, never_repeating_a_direction_loses_a_tile);
}
