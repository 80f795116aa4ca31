#include "judge/generator/climb.h"

#include "judge/generator/patterns.h"

enum {
    CORE_SIZE = 4, /* of the part of a large board that matters */
    PLANTING_SWAPS = 200,
    RESTART_GAP = 30, /* steps after which a board that exposes nothing is given up */
    MOVE_FITNESS = 8  /* a longer path is worth this many detours */
};

typedef struct {
    const ClimbGoal *goal;
    Reference *reference;
    Rng *rng;
    int moves;  /* that the board is to be tight for */
    int window; /* the climb changes this many rows and columns, at the bottom left */
    int low;    /* the lowest rank that it places */
} Climb;

typedef struct {
    Square square;
    bool exposes;
    int fitness;
} ClimbPoint;

static uint8_t *random_cell(const Climb *climb, Square *square)
{
    int row = rng_between(climb->rng, square->size - climb->window, square->size - 1);
    return square_at(square, row, rng_between(climb->rng, 0, climb->window - 1));
}

static void swap(uint8_t *a, uint8_t *b)
{
    uint8_t rank = *a;
    *a = *b;
    *b = rank;
}

static void mutate(const Climb *climb, Square *square)
{
    uint8_t *cell = random_cell(climb, square);
    uint8_t *other = random_cell(climb, square);
    uint8_t rank = *other;
    switch (rng_between(climb->rng, 0, 5)) {
    case 0: *cell = 0; break;
    case 1: *cell = rank; break;
    case 2: *cell = rank ? rank + 1 : climb->low; break;
    case 3: *cell = *other = rank > climb->low ? rank - 1 : rank; break;
    default: swap(cell, other); break;
    }
}

static Square mutated(const Climb *climb, const Square *square)
{
    Square next;
    do {
        next = *square;
        for (int changes = rng_between(climb->rng, 1, 2); changes > 0; changes--)
            mutate(climb, &next);
    } while (!square_is_legal(&next) || square_equal(&next, square));
    return next;
}

static Square random_start(Climb *climb, int size)
{
    Square square = {.size = size};
    Square core = {.size = climb->window};
    int values = rng_between(climb->rng, 3, 5) - (climb->goal->steep ? 2 : 0);
    int floor = SQUARE_LOW_RANK;
    if (climb->window < size) {
        pattern_jam(&square, climb->rng, floor, floor + 3);
        floor += 4;
    }
    /* Both the smallest and the largest tiles come up often. */
    int top = SQUARE_HIGH_RANK - values + 1;
    int low = rng_between(climb->rng, floor - 3, top + 1);
    climb->low = low < floor ? floor : low > top ? top : low;
    pattern_scatter(&core, climb->rng, climb->low, climb->low + values - 1,
                    rng_between(climb->rng, 0, 40));
    for (int i = 0; i < square_cells(&core); i++)
        *square_at(&square, size - core.size + i / core.size, i % core.size) = core.ranks[i];
    return square;
}

/* The sum of the squares of the tiles after the path: every merge adds to it, large ones most. */
static uint64_t sum_of_squares(Square square, const int *path, int moves)
{
    for (int i = 0; i < moves; i++)
        square_slide(&square, path[i]);
    uint64_t sum = 0;
    for (int i = 0; i < square_cells(&square); i++)
        sum += rank_to_tile(square.ranks[i]) * rank_to_tile(square.ranks[i]);
    return sum;
}

/* Picks a path, and swaps tiles until they suit it far better than they suit the others. This
 * needs no search, and finds boards that would be rare by chance. */
static void plant_path(const Climb *climb, Square *square)
{
    int run = climb->goal->exposes ? climb->goal->exposes->longest_run : 0;
    int path[MAX_PATH];
    for (int i = 0; i < climb->moves; i++)
        path[i] = i > 0 && i <= run ? path[0] : rng_between(climb->rng, 0, DIRECTIONS - 1);

    uint64_t best = 0;
    for (int i = 0; i < PLANTING_SWAPS; i++) {
        Square next = *square;
        uint8_t *cell = random_cell(climb, &next);
        swap(cell, random_cell(climb, &next));
        uint64_t sum = sum_of_squares(next, path, climb->moves);
        if (sum >= best) {
            best = sum;
            *square = next;
        }
    }
}

/* Counts the ways to leave the canonical path and still reach the answer, up to `enough`. */
static int count_detours(Reference *reference, Square square, const Solution *solution, int enough)
{
    int detours = 0;
    /* The last move is not counted: its opposite always merges the same pair. */
    for (int step = 0; step < solution->length - 1; step++) {
        int moves_left = solution->length - 1 - step;
        /* Had an earlier direction worked, the path would not be canonical. */
        for (int way = solution->path[step] + 1; way < DIRECTIONS && detours < enough; way++) {
            Square next = square;
            detours += square_slide(&next, way) &&
                       reference_reaches(reference, &next, moves_left, solution->rank);
        }
        square_slide(&square, solution->path[step]);
    }
    return detours;
}

/* How tight the board is. Stops measuring once it is sure to be below `floor`. */
static int measure(const Climb *climb, const Square *square, const Solution *solution, int floor)
{
    int doublings = climb->goal->steep ? solution->rank - square_max_rank(square) : 0;
    int fitness = (solution->length + doublings) * MOVE_FITNESS;
    return fitness - count_detours(climb->reference, *square, solution, fitness - floor + 1);
}

static bool exposes(const Climb *climb, const Square *square)
{
    const ClimbGoal *goal = climb->goal;
    int moves = climb->reference->moves;
    if (goal->accepts)
        return goal->accepts(goal->context, square);
    return !goal->exposes || variant_answer(goal->exposes, square, moves) !=
                                 reference_solve(climb->reference, square, moves).rank;
}

/* Moves to the square unless it is worse. Until the condition is met only the path's length counts,
 * which lets the climb wander widely. */
static void consider(const Climb *climb, ClimbPoint *best, const Square *square)
{
    Solution solution = reference_solve(climb->reference, square, climb->moves);
    if (best->exposes) {
        int fitness = measure(climb, square, &solution, best->fitness);
        if (fitness >= best->fitness && exposes(climb, square))
            *best = (ClimbPoint){*square, true, fitness};
    } else if (solution.length >= best->fitness - 1) {
        if (exposes(climb, square))
            *best = (ClimbPoint){*square, true, measure(climb, square, &solution, 0)};
        else if (solution.length >= best->fitness)
            *best = (ClimbPoint){*square, false, solution.length};
    }
}

static ClimbPoint climb_window(Climb *climb, int size)
{
    int steps = size <= 5 ? 100 : size <= 8 ? 60 : 30;
    ClimbPoint best = {0};
    for (int step = 0; step < 6 * steps && !best.exposes; step++) {
        if (step % RESTART_GAP == 0) {
            best = (ClimbPoint){.square = random_start(climb, size)};
            if (climb->goal->steep)
                plant_path(climb, &best.square);
        }
        Square next = mutated(climb, &best.square);
        consider(climb, &best, &next);
    }
    for (int step = 0; step < steps && best.exposes; step++) {
        Square next = mutated(climb, &best.square);
        consider(climb, &best, &next);
    }
    return best;
}

/* Picks `count` of the lines 0 to size - 1, in order, with the first and the last among them. */
static void random_lines(Rng *rng, int size, int count, int *lines)
{
    lines[0] = 0;
    for (int i = 1; i < count - 1; i++)
        lines[i] = rng_between(rng, lines[i - 1] + 1, size - count + i);
    lines[count - 1] = size - 1;
}

/* Empty rows and columns change no answer, so the square is as tight as the core. */
static void spread(Square *square, const Square *core, Rng *rng)
{
    int rows[SQUARE_MAX_SIZE];
    int columns[SQUARE_MAX_SIZE];
    random_lines(rng, square->size, core->size, rows);
    random_lines(rng, square->size, core->size, columns);
    *square = (Square){.size = square->size};
    for (int row = 0; row < core->size; row++)
        for (int column = 0; column < core->size; column++)
            *square_at(square, rows[row], columns[column]) = core->ranks[row * core->size + column];
}

bool climb(Square *square, Layout layout, const ClimbGoal *goal, Reference *reference, Rng *rng)
{
    int core_size = square->size < CORE_SIZE ? square->size : CORE_SIZE;
    Climb state = {goal, reference, rng, .moves = reference->moves + goal->extra_moves,
                   .window = layout == LAYOUT_WHOLE ? square->size : core_size};
    ClimbPoint best = climb_window(&state, layout == LAYOUT_SPREAD ? core_size : square->size);
    if (layout == LAYOUT_SPREAD)
        spread(square, &best.square, rng);
    else
        *square = best.square;
    return best.exposes;
}
