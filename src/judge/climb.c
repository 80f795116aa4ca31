#include "judge/climb.h"

#include "judge/patterns.h"

enum {
    CORE_SIZE = 4,    /* of the part of a large board that matters */
    RESTART_GAP = 60, /* steps after which a board that exposes nothing is given up */
    MOVE_MERIT = 8,   /* a longer path is worth this many detours */
    NEAR_MISS_MERIT = 3
};

typedef struct {
    const Demand *demand;
    Reference *reference;
    Dice *dice;
    int window; /* the climb changes this many rows and columns, at the bottom left */
    int low;    /* the lowest rank that it places */
} Climb;

typedef struct {
    Grid grid;
    bool exposes;
    int merit;
} Candidate;

static uint8_t *roll_cell(const Climb *climb, Grid *grid)
{
    int row = dice_roll(climb->dice, grid->size - climb->window, grid->size - 1);
    return grid_at(grid, row, dice_roll(climb->dice, 0, climb->window - 1));
}

static void mutate(const Climb *climb, Grid *grid)
{
    uint8_t *cell = roll_cell(climb, grid);
    uint8_t *other = roll_cell(climb, grid);
    uint8_t rank = *other;
    switch (dice_roll(climb->dice, 0, 5)) {
    case 0: *cell = 0; break;
    case 1: *cell = rank; break;
    case 2: *cell = rank ? rank + 1 : climb->low; break;
    case 3: *cell = *other = rank > climb->low ? rank - 1 : rank; break;
    default: *other = *cell, *cell = rank; break;
    }
}

static Grid mutated(const Climb *climb, const Grid *grid)
{
    Grid next;
    do {
        next = *grid;
        for (int changes = dice_roll(climb->dice, 1, 2); changes > 0; changes--)
            mutate(climb, &next);
    } while (!grid_is_legal(&next) || grid_equal(&next, grid));
    return next;
}

static Grid random_start(Climb *climb, int size)
{
    Grid grid = {.size = size};
    Grid core = {.size = climb->window};
    int values = dice_roll(climb->dice, 3, 5);
    int floor = GRID_LOW_RANK;
    if (climb->window < size) {
        pattern_jam(&grid, climb->dice, floor, floor + 3);
        floor += 4;
    }
    /* Both the smallest and the largest tiles come up often. */
    int top = GRID_HIGH_RANK - values + 1;
    int low = dice_roll(climb->dice, floor - 3, top + 1);
    climb->low = low < floor ? floor : low > top ? top : low;
    pattern_scatter(&core, climb->dice, climb->low, climb->low + values - 1,
                    dice_roll(climb->dice, 0, 40));
    for (int i = 0; i < grid_cells(&core); i++)
        *grid_at(&grid, size - core.size + i / core.size, i % core.size) = core.ranks[i];
    return grid;
}

/* Counts the ways to leave the canonical path and still reach the answer, up to `enough`. */
static int count_detours(Reference *reference, Grid grid, const Solution *solution, int enough)
{
    int detours = 0;
    /* The last move always has a twin: its opposite merges the same pair. */
    for (int step = 0; step < solution->length - 1; step++) {
        int moves_left = solution->length - 1 - step;
        /* Had an earlier direction worked, the path would not be canonical. */
        for (int way = solution->path[step] + 1; way < DIRECTIONS && detours < enough; way++) {
            Grid next = grid;
            detours += grid_slide(&next, way) &&
                       reference_reaches(reference, &next, moves_left, solution->rank);
        }
        grid_slide(&grid, solution->path[step]);
    }
    return detours;
}

/* How tight the board is. Stops measuring once it is sure to be below `floor`. */
static int measure(const Climb *climb, const Grid *grid, const Solution *solution, int floor)
{
    Reference *reference = climb->reference;
    int doublings = climb->demand->steep ? solution->rank - grid_max_rank(grid) : 0;
    int merit = (solution->length + doublings) * MOVE_MERIT + NEAR_MISS_MERIT;
    merit -= count_detours(reference, *grid, solution, merit - floor + 1);
    if (merit >= floor &&
        !reference_reaches(reference, grid, reference->moves + 1, solution->rank + 1))
        merit -= NEAR_MISS_MERIT;
    return merit;
}

static bool exposes(const Climb *climb, const Grid *grid, const Solution *solution)
{
    const Demand *demand = climb->demand;
    int moves = climb->reference->moves;
    if (!demand->exposes)
        return true;
    return model_answer(demand->exposes, grid, moves) !=
           (demand->rival ? model_answer(demand->rival, grid, moves) : solution->rank);
}

/* Moves to the grid unless it is worse. Until the model is exposed only the path's length counts,
 * which lets the climb wander widely. */
static void consider(const Climb *climb, Candidate *best, const Grid *grid)
{
    Solution solution = reference_solve(climb->reference, grid);
    if (best->exposes) {
        int merit = measure(climb, grid, &solution, best->merit);
        if (merit >= best->merit && exposes(climb, grid, &solution))
            *best = (Candidate){*grid, true, merit};
    } else if (solution.length >= best->merit - 1) {
        if (exposes(climb, grid, &solution))
            *best = (Candidate){*grid, true, measure(climb, grid, &solution, 0)};
        else if (solution.length >= best->merit)
            *best = (Candidate){*grid, false, solution.length};
    }
}

static Candidate climb_window(Climb *climb, int size)
{
    int steps = size <= 5 ? 100 : size <= 8 ? 60 : 30;
    Candidate best = {0};
    for (int step = 0; step < 6 * steps && !best.exposes; step++) {
        if (step % RESTART_GAP == 0)
            best = (Candidate){.grid = random_start(climb, size)};
        Grid next = mutated(climb, &best.grid);
        consider(climb, &best, &next);
    }
    for (int step = 0; step < steps && best.exposes; step++) {
        Grid next = mutated(climb, &best.grid);
        consider(climb, &best, &next);
    }
    return best;
}

/* Picks `count` of the lines 0 to size - 1, in order, with the first and the last among them. */
static void roll_lines(Dice *dice, int size, int count, int *lines)
{
    lines[0] = 0;
    for (int i = 1; i < count - 1; i++)
        lines[i] = dice_roll(dice, lines[i - 1] + 1, size - count + i);
    lines[count - 1] = size - 1;
}

/* Empty rows and columns change no answer, so the grid is as tight as the core. */
static void spread(Grid *grid, const Grid *core, Dice *dice)
{
    int rows[GRID_MAX_SIZE];
    int columns[GRID_MAX_SIZE];
    roll_lines(dice, grid->size, core->size, rows);
    roll_lines(dice, grid->size, core->size, columns);
    *grid = (Grid){.size = grid->size};
    for (int row = 0; row < core->size; row++)
        for (int column = 0; column < core->size; column++)
            *grid_at(grid, rows[row], columns[column]) = core->ranks[row * core->size + column];
}

bool climb(Grid *grid, Layout layout, const Demand *demand, Reference *reference, Dice *dice)
{
    int core_size = grid->size < CORE_SIZE ? grid->size : CORE_SIZE;
    Climb state = {demand, reference, dice, layout == LAYOUT_WHOLE ? grid->size : core_size, 0};
    Candidate best = climb_window(&state, layout == LAYOUT_SPREAD ? core_size : grid->size);
    if (layout == LAYOUT_SPREAD)
        spread(grid, &best.grid, dice);
    else
        *grid = best.grid;
    return best.exposes;
}
