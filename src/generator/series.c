#include "generator/series.h"

#include <stddef.h>

#include "generator/climb.h"
#include "generator/patterns.h"

/* A board is drawn by its pattern, or else climbed to. Recipes speak of moving left and of the
 * last row; each time one comes round again, its board is turned another way. */
typedef struct {
    Pattern *pattern;
    Pattern *hard_pattern; /* if given, replaces the pattern above five moves */
    Layout layout;
    ClimbGoal goal;
} Recipe;

static const Model absorbs = {.rule = {WAY_LEFT, .absorbs = true}};
static const Model rolls_on = {.rule = {WAY_LEFT, .rolls_on = true}};
static const Model far_end = {.rule = {WAY_LEFT, .far_end = true}};
static const Model must_touch = {.rule = {WAY_LEFT, .must_touch = true}};
static const Model merges_once = {.rule = {WAY_LEFT, .merges_once = true}};
static const Model inert_128 = {.rule = {WAY_LEFT, .inert_rank = SQUARE_HIGH_RANK - 3}};
static const Model inert_2048 = {.rule = {WAY_LEFT, .inert_rank = SQUARE_HIGH_RANK + 1}};
static const Model no_left = {.missing_ways = WAY_LEFT};
static const Model never_twice = {.longest_run = 1, .plays_idle_moves = true};
static const Model never_thrice = {.longest_run = 2};
static const Model never_back = {.never_back = true};
static const Model no_lull_of_two = {.longest_lull = 2};
static const Model no_lull_of_three = {.longest_lull = 3};
static const Model forgets_depth = {.forgets_depth = true};

static const Recipe single_cell[] = {
    {.pattern = pattern_lone_two},
    {.pattern = pattern_all_largest},
    {.pattern = pattern_lone_tile},
};

static const Recipe tiny[] = {
    {.pattern = pattern_far_pair},  {.pattern = pattern_all_largest},
    {.pattern = pattern_stuck},     {.pattern = pattern_bystander},
    {.goal.steep = true},           {.pattern = pattern_checkered},
    {.pattern = pattern_lone_tile}, {.pattern = pattern_one_pair},
    {.pattern = pattern_corners},
};

static const Recipe small[] = {
    {.goal.exposes = &no_left},
    {.goal.exposes = &far_end},
    {.goal = {&absorbs, .extra_moves = 1}},
    {.goal.exposes = &never_twice},
    {.goal.extra_moves = 1},
    {.goal.exposes = &must_touch},
    {.goal = {&rolls_on, .extra_moves = 1}},
    {.goal.exposes = &never_back},
    {.goal.exposes = &inert_128},
    {.goal.exposes = &no_lull_of_two},
    {.goal.exposes = &forgets_depth},
    {.pattern = pattern_stuck},
    {.pattern = pattern_one_pair},
    {.pattern = pattern_one_gap},
    {.pattern = pattern_bystander},
    {.pattern = pattern_few_values},
};

static const Recipe classic[] = {
    {.goal.exposes = &merges_once},
    {.goal.exposes = &far_end},
    {.goal = {&inert_2048, .steep = true}},
    {.goal = {&absorbs, .extra_moves = 1}},
    {.goal.steep = true},
    {.goal.exposes = &no_lull_of_three},
    {.goal = {&rolls_on, .extra_moves = 1}},
    {.goal.exposes = &never_twice},
    {.goal.exposes = &forgets_depth},
    {.goal.exposes = &never_back},
    {.goal.extra_moves = 1},
    {.goal.exposes = &must_touch},
    {.pattern = pattern_few_values},
    {.pattern = pattern_stuck},
};

static const Recipe medium[] = {
    {.goal.steep = true},
    {.goal.exposes = &merges_once},
    {.pattern = pattern_ladder},
    {.goal = {&far_end, .steep = true}},
    {.layout = LAYOUT_CORNER},
    {.pattern = pattern_all_largest},
    {.goal.exposes = &never_twice},
    {.pattern = pattern_few_values},
    {.layout = LAYOUT_SPREAD, .goal.exposes = &must_touch},
    {.pattern = pattern_all_equal},
    {.goal = {&absorbs, .extra_moves = 1}},
    {.layout = LAYOUT_SPREAD, .goal.steep = true},
    {.goal = {&never_thrice, .steep = true}},
};

static const Recipe large[] = {
    {.layout = LAYOUT_SPREAD},
    {.layout = LAYOUT_CORNER},
    {.pattern = pattern_few_values},
    {.pattern = pattern_one_pair},
    {.goal.steep = true},
    {.layout = LAYOUT_SPREAD, .goal.extra_moves = 1},
    {.goal.extra_moves = 1},
};

static const Recipe largest[] = {
    {.pattern = pattern_all_largest},
    {.layout = LAYOUT_SPREAD, .goal.exposes = &far_end},
    {.layout = LAYOUT_CORNER},
    {.pattern = pattern_one_pair},
    {.pattern = pattern_few_values},
    {.pattern = pattern_far_rows},
    {.pattern = pattern_any_values},
    {.pattern = pattern_stuck},
    {.goal.steep = true},
    {.pattern = pattern_far_ladder, .hard_pattern = pattern_pinned_256},
    {.pattern = pattern_far_hook, .hard_pattern = pattern_pinned_256},
    {.pattern = pattern_pinned},
};

typedef struct {
    int from_size;
    int to_size;
    int easy_boards; /* of each size */
    int hard_boards; /* fewer, since a program needs far longer for each */
    const Recipe *recipes;
    int recipe_count;
} Stage;

#define RECIPES(list) list, (int)(sizeof(list) / sizeof *(list))

static const Stage stages[] = {
    {1, 1, 3, 3, RECIPES(single_cell)}, {2, 2, 9, 9, RECIPES(tiny)},
    {3, 3, 64, 32, RECIPES(small)},     {4, 4, 112, 42, RECIPES(classic)},
    {5, 5, 52, 52, RECIPES(medium)},    {6, 8, 13, 5, RECIPES(medium)},
    {9, 19, 3, 1, RECIPES(large)},      {20, 20, 48, 11, RECIPES(largest)},
};

static const Stage *stage_of(int size)
{
    const Stage *stage = stages;
    while (stage->to_size < size)
        stage++;
    return stage;
}

static int boards_of(int size, int moves)
{
    return moves <= EASY_MOVES ? stage_of(size)->easy_boards : stage_of(size)->hard_boards;
}

int series_length(const SeriesOptions *options, int moves)
{
    int length = 0;
    for (int size = 1; size <= SQUARE_MAX_SIZE; size++)
        if (options->size == 0 || options->size == size)
            length += boards_of(size, moves);
    return length;
}

/* The board that is `number`th among those of its size. */
static Square make_board(uint64_t seed, Reference *reference, int size, int number)
{
    const Stage *stage = stage_of(size);
    /* Each size of a stage takes up the recipes where the size before it left off. */
    int turn = number + (size - stage->from_size) * boards_of(size, reference->moves);
    const Recipe *recipe = &stage->recipes[turn % stage->recipe_count];

    Rng rng = rng_new(seed, (uint64_t)number * SQUARE_MAX_SIZE + (uint64_t)size);
    Square square = {.size = size};
    if (recipe->hard_pattern && reference->moves > EASY_MOVES)
        recipe->hard_pattern(&square, &rng);
    else if (recipe->pattern)
        recipe->pattern(&square, &rng);
    else
        climb(&square, recipe->layout, &recipe->goal, reference, &rng);
    int orientation = turn / stage->recipe_count + turn % stage->recipe_count;
    return square_oriented(&square, orientation % SQUARE_ORIENTATIONS);
}

Square series_board(const SeriesOptions *options, Reference *reference, int index)
{
    if (options->size)
        return make_board(options->seed, reference, options->size, index);
    int moves = reference->moves;
    int round = index / series_length(options, moves);
    int number = index % series_length(options, moves);
    int size = 1;
    while (number >= boards_of(size, moves))
        number -= boards_of(size++, moves);
    return make_board(options->seed, reference, size, round * boards_of(size, moves) + number);
}
