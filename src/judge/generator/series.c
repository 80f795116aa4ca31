#include "judge/generator/series.h"

#include <assert.h>
#include <stddef.h>

#include "judge/generator/climb.h"
#include "judge/generator/patterns.h"

/* How to make a board: a pattern draws it, or else hill climbing finds it. Recipes are written for
 * a move left and for the last row. Each time a recipe is used again, its board is rotated or
 * mirrored another way, so that every direction and edge gets its turn. */
typedef struct {
    Pattern *pattern;
    Pattern *hard_pattern; /* if given, replaces the pattern above five moves */
    Layout layout;
    ClimbGoal goal;
} Recipe;

static const Variant absorbs = {.left_rule = SLIDE_ABSORBS};
static const Variant rolls_on = {.left_rule = SLIDE_ROLLS_ON};
static const Variant far_end = {.left_rule = SLIDE_FAR_PAIRS};
static const Variant must_touch = {.left_rule = SLIDE_MUST_TOUCH};
static const Variant merges_once = {.left_rule = SLIDE_MERGES_ONCE};
static const Variant inert_128 = {.left_rule = SLIDE_INERT_128};
static const Variant inert_2048 = {.left_rule = SLIDE_INERT_2048};
static const Variant no_left = {.never_left = true};
static const Variant never_twice = {.longest_run = 1, .plays_idle_moves = true};
static const Variant never_thrice = {.longest_run = 2};
static const Variant never_back = {.never_back = true};
static const Variant no_lull_of_two = {.longest_lull = 2};
static const Variant no_lull_of_three = {.longest_lull = 3};
static const Variant forgets_depth = {.forgets_depth = true};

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
} SizeClass;

#define RECIPES(list) list, (int)(sizeof(list) / sizeof *(list))

enum { MOST_OF_A_SIZE = 112 };

static const SizeClass size_classes[] = {
    {1, 1, 3, 3, RECIPES(single_cell)}, {2, 2, 9, 9, RECIPES(tiny)},
    {3, 3, 64, 32, RECIPES(small)},     {4, 4, MOST_OF_A_SIZE, 42, RECIPES(classic)},
    {5, 5, 52, 52, RECIPES(medium)},    {6, 8, 13, 5, RECIPES(medium)},
    {9, 19, 3, 1, RECIPES(large)},      {20, 20, 48, 11, RECIPES(largest)},
};

static const SizeClass *class_of(int size)
{
    const SizeClass *sizes = size_classes;
    while (sizes->to_size < size)
        sizes++;
    return sizes;
}

static int boards_of(int size, int moves)
{
    return moves <= EASY_MOVES ? class_of(size)->easy_boards : class_of(size)->hard_boards;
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
    const SizeClass *sizes = class_of(size);
    /* Each size of a class takes up the recipes where the size before it left off. */
    int turn = number + (size - sizes->from_size) * boards_of(size, reference->moves);
    const Recipe *recipe = &sizes->recipes[turn % sizes->recipe_count];

    Rng rng = rng_new(seed, (uint64_t)number * SQUARE_MAX_SIZE + (uint64_t)size);
    Square square = {.size = size};
    if (recipe->hard_pattern && reference->moves > EASY_MOVES)
        recipe->hard_pattern(&square, &rng);
    else if (recipe->pattern)
        recipe->pattern(&square, &rng);
    else
        climb(&square, recipe->layout, &recipe->goal, reference, &rng);
    int orientation = turn / sizes->recipe_count + turn % sizes->recipe_count;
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

/* The size whose turn it is to get one more board. Every size has a turn, the most telling first.
 * Then come several turns for the favoured ones: small boards show the most faults in the slide
 * and the search, and only the largest show an array that is too small. */
static int size_of_turn(int turn)
{
    static const int every_size[SQUARE_MAX_SIZE] = {20, 4,  3,  1, 2,  5, 8,  13, 17, 6,
                                                    10, 15, 19, 7, 11, 9, 16, 12, 18, 14};
    static const int favoured[] = {20, 4, 3, 20, 4, 5, 2, 20, 4, 3, 20, 4, 5};
    enum { FAVOURED = sizeof favoured / sizeof *favoured };
    int place = turn % (SQUARE_MAX_SIZE + 4 * FAVOURED);
    return place < SQUARE_MAX_SIZE ? every_size[place]
                                   : favoured[(place - SQUARE_MAX_SIZE) % FAVOURED];
}

int series_share(int moves, int count, int size)
{
    int round = series_length(&(SeriesOptions){0}, moves);
    int shares[SQUARE_MAX_SIZE + 1] = {0};
    for (int turn = 0, left = count % round; left > 0; turn++) {
        int next = size_of_turn(turn);
        if (shares[next] < boards_of(next, moves)) {
            shares[next]++;
            left--;
        }
    }
    return count / round * boards_of(size, moves) + shares[size];
}

Square series_best_board(uint64_t seed, Reference *reference, int size, int number)
{
    /* The boards of `largest` that catch what no smaller one does come first. The pinned block is
     * there twice, since it catches a search only if that starts on the other axis. */
    static const int largest_first[] = {0, 3,  9,  10, 5,  11, 23, 2,  7,  1,  8,  4,
                                        6, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22};
    if (size == SQUARE_MAX_SIZE && (size_t)number < sizeof largest_first / sizeof *largest_first)
        number = largest_first[number];
    return make_board(seed, reference, size, number);
}

/* The boards of a round that a small count keeps first, by size and by number within the size. */
static const struct {
    int size;
    int number;
} essentials[] = {
    /* clang-format off */
    /* The ends of the range of sizes and some between. The 2x2 board has no move. */
    {20, 0}, {4, 0}, {3, 0}, {1, 0}, {2, 2}, {5, 0}, {8, 0},
    /* Drawn edge cases: one pair on each axis, one gap, a far pair, a tile that never merges. */
    {2, 7}, {3, 12}, {3, 29}, {2, 0}, {2, 3},
    /* Tiles all along the first and the last row, for arrays and buffers that are too short. */
    {20, 4},
    /* A merge at the far end of a long row. */
    {20, 3},
    /* The places of rotation_boards. */
    {3, 24}, {4, 37},
    /* The climbed boards that catch the most models. */
    {5, 1}, {3, 22}, {3, 10}, {4, 35},
    /* clang-format on */
};

/* A program that leaves the board rotated after an idle move loses few paths. A whole round catches
 * it, but a few climbed boards do so only with a lucky seed. So a part of a round has these two in
 * place of two climbed ones. They catch it whichever way it rotates and slides. */
static const struct {
    int number;
    Square square;
} rotation_boards[] = {
    {24, {3, {0, 5, 4, 3, 2, 4, 2, 6, 4}}},
    {37, {4, {2, 5, 3, 0, 4, 5, 3, 2, 2, 4, 0, 5, 4, 2, 3, 0}}},
};

static Square board_of_part(uint64_t seed, Reference *reference, int size, int number)
{
    for (size_t i = 0; i < sizeof rotation_boards / sizeof *rotation_boards; i++)
        if (rotation_boards[i].square.size == size && rotation_boards[i].number == number)
            return rotation_boards[i].square;
    return series_best_board(seed, reference, size, number);
}

/* Which boards of a round are kept, by size and number. */
typedef struct {
    bool has[SQUARE_MAX_SIZE + 1][MOST_OF_A_SIZE];
} RoundPart;

static RoundPart part_of_round(int moves, int count)
{
    RoundPart part = {0};
    for (size_t i = 0; i < sizeof essentials / sizeof *essentials && count > 0; i++, count--) {
        assert(essentials[i].number < boards_of(essentials[i].size, moves));
        part.has[essentials[i].size][essentials[i].number] = true;
    }
    for (int turn = 0; count > 0; turn++) {
        int size = size_of_turn(turn);
        int number = 0;
        while (number < boards_of(size, moves) && part.has[size][number])
            number++;
        if (number < boards_of(size, moves)) {
            part.has[size][number] = true;
            count--;
        }
    }
    return part;
}

Square series_spread_board(uint64_t seed, Reference *reference, int count, int index)
{
    assert(index < count);
    const SeriesOptions options = {.seed = seed};
    int moves = reference->moves;
    int round = series_length(&options, moves);
    int whole_rounds = count / round;
    if (index < whole_rounds * round)
        return series_board(&options, reference, index);

    RoundPart part = part_of_round(moves, count % round);
    int to_skip = index % round;
    for (int size = 1;; size++)
        for (int number = 0; number < boards_of(size, moves); number++)
            if (part.has[size][number] && to_skip-- == 0)
                return board_of_part(seed, reference, size,
                                     whole_rounds * boards_of(size, moves) + number);
}
