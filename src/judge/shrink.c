#include "judge/shrink.h"

#include <string.h>

#include "base/clock.h"

enum {
    SMALL_SIZE = 6, /* up to here, trying every pair of a row and a column is affordable */
    RANKS = SQUARE_HIGH_RANK - SQUARE_LOW_RANK,
    HALVINGS = 4 /* this many take half of any size, or any drop in rank, down to 1 */
};

/* One kind of change to a board. Makes the change with this index, or returns false if there is no
 * such index. Changes are numbered so that several can be tried at once, on different processors.
 */
typedef bool ShrinkStep(Square *square, int index);

/* Takes out `count` rows from `row` on, and as many columns. */
static void cut(Square *square, int row, int column, int count)
{
    Square rest = {.size = square->size - count};
    for (int r = 0; r < rest.size; r++)
        for (int c = 0; c < rest.size; c++)
            *square_at(&rest, r, c) =
                *square_at(square, r < row ? r : r + count, c < column ? c : c + count);
    *square = rest;
}

static int emptiest_line(const Square *square, int across, int along)
{
    int emptiest = 0;
    int fewest = SQUARE_MAX_SIZE;
    for (int line = 0; line < square->size; line++) {
        int tiles = 0;
        for (int i = 0; i < square->size; i++)
            tiles += square->ranks[line * across + i * along] != 0;
        if (tiles < fewest) {
            fewest = tiles;
            emptiest = line;
        }
    }
    return emptiest;
}

/* Tries large cuts at each of the four corners, then the emptiest row and column, and on a small
 * board every row with every column. */
static bool cut_lines(Square *square, int index)
{
    int size = square->size;
    int cell = index - 4 * HALVINGS - 1;
    if (index < 4 * HALVINGS) {
        int count = size / 2 >> index / 4;
        cut(square, index / 2 % 2 * (size - count), index % 2 * (size - count), count);
    } else if (cell < 0) {
        cut(square, emptiest_line(square, size, 1), emptiest_line(square, 1, size), 1);
    } else if (size <= SMALL_SIZE && cell < size * size) {
        cut(square, cell / size, cell % size, 1);
    } else {
        return false;
    }
    return true;
}

/* Empties runs of cells: long ones first, so that a large board takes few runs. */
static bool clear_tiles(Square *square, int index)
{
    int cells = square_cells(square);
    for (int length = cells / 2; length > 0; length /= 2) {
        int start = index * length;
        if (start < cells) {
            memset(square->ranks + start, 0,
                   (size_t)(start + length < cells ? length : cells - start));
            return true;
        }
        index -= (cells + length - 1) / length;
    }
    return false;
}

/* A move that merges may bring the board nearer to the place where the program goes wrong. */
static bool play_move(Square *square, int index)
{
    if (index < DIRECTIONS)
        square_slide(square, index);
    return index < DIRECTIONS;
}

/* Divides all tiles from some rank up alike, which keeps equal tiles equal. */
static bool lower_values(Square *square, int index)
{
    int from = SQUARE_LOW_RANK + 1 + index / HALVINGS;
    int drop = (from - SQUARE_LOW_RANK) >> index % HALVINGS;
    for (int i = 0; i < square_cells(square); i++)
        square->ranks[i] -= square->ranks[i] >= from ? drop : 0;
    return index < RANKS * HALVINGS;
}

static bool lower_tile(Square *square, int index)
{
    if (index / 2 >= square_cells(square))
        return false;
    uint8_t *rank = &square->ranks[index / 2];
    if (*rank > SQUARE_LOW_RANK)
        *rank = index % 2 ? *rank - 1 : SQUARE_LOW_RANK;
    return true;
}

static bool is_smaller(const Square *a, const Square *b)
{
    if (a->size != b->size)
        return a->size < b->size;
    if (square_tile_count(a) != square_tile_count(b))
        return square_tile_count(a) < square_tile_count(b);
    return square_sum(a, 0) < square_sum(b, 0);
}

typedef struct {
    ShrinkStep *step;
    Square square;
    int first;
} ShrinkPass;

static bool candidate_at(const void *context, int index, Square *square)
{
    const ShrinkPass *pass = context;
    *square = pass->square;
    return pass->step(square, pass->first + index) && square_is_legal(square) &&
           is_smaller(square, &pass->square);
}

/* Adopts the first change from `first` on that still fails. Returns the index after it, or 0. */
static int adopt_change(Trial *trial, ShrinkStep *step, int first)
{
    const Attempt *failure = &trial->evidence.failure;
    ShrinkPass pass = {step, failure->square, first};
    int count = 0;
    for (Square changed = pass.square; step(&changed, first + count); changed = pass.square)
        count++;
    int found = trial_find_failure(trial, (BoardSource){count, candidate_at, &pass},
                                   1U << failure->verdict);
    return found < 0 ? 0 : first + found + 1;
}

void shrink(Trial *trial, Shrinking *shrinking, uint64_t deadline_us)
{
    static ShrinkStep *const steps[] = {cut_lines, clear_tiles, play_move, lower_values,
                                        lower_tile};
    const Execution *run = &trial->failed_execution;
    if (run->ending == ENDING_CPU_LIMIT || run->ending == ENDING_MEMORY_LIMIT)
        return;
    shrinking->status = SHRINK_UNFINISHED;
    /* A smaller board cannot be seen to time out unless there is time for the whole limit. */
    if (run->ending == ENDING_TIMEOUT && clock_now_us() + run->wall_us > deadline_us)
        return;
    trial_enter(trial, TRIAL_SHRINKING, deadline_us);
    while (shrinking->status == SHRINK_UNFINISHED && trial_goes_on(trial)) {
        ShrinkStep *step = steps[shrinking->step];
        int next = adopt_change(trial, step, shrinking->next);
        if (next) {
            /* A board with fewer lines has other cuts, so they are all tried again. */
            shrinking->next = step == cut_lines ? 0 : next;
            shrinking->changed = true;
        } else if (trial_goes_on(trial)) {
            shrinking->next = 0;
            if (++shrinking->step == sizeof steps / sizeof *steps)
                *shrinking =
                    (Shrinking){.status = shrinking->changed ? SHRINK_UNFINISHED : SHRINK_FINISHED};
        }
    }
}
