#include "generator/model.h"
#include "generator/patterns.h"
#include "generator/reference.h"
#include "support/suite.h"

enum { ROW = 4 };

static const struct {
    Rule rule;
    int before[ROW];
    int after[ROW];
} slides[] = {
    {{.ways = WAY_LEFT}, {2, 2, 4, 0}, {4, 4, 0, 0}},
    {{WAY_LEFT, .absorbs = true}, {2, 2, 4, 0}, {8, 0, 0, 0}},
    {{WAY_LEFT, .absorbs = true}, {4, 2, 2, 0}, {4, 4, 0, 0}},
    {{WAY_UP, .absorbs = true}, {2, 2, 4, 0}, {4, 4, 0, 0}},
    {{WAY_LEFT, .rolls_on = true}, {4, 2, 2, 0}, {8, 0, 0, 0}},
    {{WAY_LEFT, .rolls_on = true}, {2, 2, 4, 0}, {4, 4, 0, 0}},
    {{WAY_LEFT, .repeats = true}, {2, 2, 2, 2}, {8, 0, 0, 0}},
    {{WAY_LEFT, .far_end = true}, {2, 2, 0, 2}, {2, 4, 0, 0}},
    {{WAY_LEFT, .must_touch = true}, {2, 0, 2, 2}, {2, 4, 0, 0}},
    {{WAY_LEFT, .must_rest = true}, {0, 2, 2, 0}, {2, 2, 0, 0}},
    {{WAY_LEFT, .merges_once = true}, {2, 2, 4, 4}, {4, 4, 4, 0}},
    {{WAY_LEFT, .inert_rank = 8}, {64, 64, 128, 128}, {128, 128, 128, 0}},
};

START_TEST(each_fault_slides_as_described)
{
    Square square = {.size = ROW};
    for (int i = 0; i < ROW; i++)
        square.ranks[i] = (uint8_t)rank_within((uint64_t)slides[_i].before[i]);
    ck_assert(rule_slide(&slides[_i].rule, &square, MAXTILE_LEFT));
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
    const Model faultless = {.rule.ways = ALL_WAYS};
    Reference reference;
    ck_assert(reference_open(&reference, _i));
    for (int seed = 0; seed < 200; seed++) {
        Square square = random_square(seed);
        ck_assert_int_eq(model_answer(&faultless, &square, _i),
                         reference_solve(&reference, &square, reference.moves).rank);
    }
    reference_close(&reference);
}
END_TEST

/* The three faults as people write them. Returns the largest rank seen. */
static int search_as_written(const Model *model, Square *square, Square *backup, int moves)
{
    int best = square_max_rank(square);
    if (moves == 0)
        return best;
    Square copy = *square;
    *backup = *square;
    if (model->search == SEARCH_ONE_COPY)
        square = &copy;
    for (int i = 0; i < DIRECTIONS; i++) {
        square_slide(square, model->order[i]);
        int rank = search_as_written(model, square, backup, moves - 1);
        best = rank > best ? rank : best;
        if (model->search == SEARCH_ONE_BACKUP)
            *square = *backup;
    }
    return best;
}

START_TEST(remembering_outcomes_changes_no_answer)
{
    const Model model = {.search = (Search)_i, .order = {2, 0, 3, 1}};
    for (int seed = 0; seed < 300; seed++) {
        Square square = random_square(seed);
        Square backup;
        int moves = 1 + seed % EASY_MOVES;
        int answer = model_answer(&model, &square, moves);
        ck_assert_int_eq(answer, search_as_written(&model, &square, &backup, moves));
    }
}
END_TEST

START_TEST(orienting_turns_left_into_each_direction)
{
    for (int seed = 0; seed < 50; seed++) {
        Square square = random_square(seed);
        Square turned = square_oriented(&square, _i);
        square_slide(&square, MAXTILE_LEFT);
        square_slide(&turned, _i % DIRECTIONS);
        Square expected = square_oriented(&square, _i);
        ck_assert(square_equal(&turned, &expected));
    }
}
END_TEST

START_TEST(never_repeating_a_direction_loses_a_tile)
{
    const Square square = {3, {4, 4, 4, 5, 4, 4, 3, 3, 2}}; /* 8 8 8 / 16 8 8 / 4 4 2 */
    ck_assert_int_eq(rank_to_tile(model_answer(&(Model){0}, &square, 5)), 64);
    ck_assert_int_eq(rank_to_tile(model_answer(&(Model){.longest_run = 1}, &square, 5)), 32);
}
END_TEST

TEST_SUITE(model)
{
    tcase_add_loop_test(tests, each_fault_slides_as_described, 0, sizeof slides / sizeof *slides);
    tcase_add_loop_test(tests, a_model_without_faults_is_right, 1, 8);
    tcase_add_loop_test(tests, remembering_outcomes_changes_no_answer, SEARCH_ONE_BOARD,
                        SEARCH_ONE_COPY + 1);
    tcase_add_loop_test(tests, orienting_turns_left_into_each_direction, 0, SQUARE_ORIENTATIONS);
    tcase_add_test(tests, never_repeating_a_direction_loses_a_tile);
}
