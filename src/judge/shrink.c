#include "judge/shrink.h"

#include <string.h>

#include "pool/clock.h"

enum { SMALL_SIZE = 6 }; /* up to here, trying every pair of a row and a column is affordable */

typedef struct {
    Trial *trial;
    const Grid *grid; /* the trial's failure, which changes as the shrinking goes */
    uint64_t deadline_us;
} Shrinker;

static bool is_smaller(const Grid *a, const Grid *b)
{
    if (a->size != b->size)
        return a->size < b->size;
    if (grid_tile_count(a) != grid_tile_count(b))
        return grid_tile_count(a) < grid_tile_count(b);
    return grid_sum(a, 0) < grid_sum(b, 0);
}

/* Adopts the candidate if it is smaller and still fails. */
static bool offer(Shrinker *shrinker, const Grid *candidate)
{
    Trial *trial = shrinker->trial;
    if (!grid_is_legal(candidate) || !is_smaller(candidate, shrinker->grid))
        return false;
    trial->shrinking_cut_short = clock_now_us() >= shrinker->deadline_us;
    const Attempt *attempt = trial->shrinking_cut_short ? NULL : trial_run(trial, candidate);
    if (!attempt || attempt->verdict != trial->failure.verdict)
        return false;
    trial_convict(trial, attempt);
    return true;
}

/* Takes out `count` rows from `row` on, and as many columns. */
static bool offer_cut(Shrinker *shrinker, int row, int column, int count)
{
    const Grid *grid = shrinker->grid;
    Grid rest = {.size = grid->size - count};
    for (int r = 0; r < rest.size; r++)
        for (int c = 0; c < rest.size; c++)
            *grid_at(&rest, r, c) =
                grid->ranks[(r < row ? r : r + count) * grid->size + (c < column ? c : c + count)];
    return offer(shrinker, &rest);
}

static int emptiest_line(const Grid *grid, int across, int along)
{
    int emptiest = 0;
    int fewest = GRID_MAX_SIZE;
    for (int line = 0; line < grid->size; line++) {
        int tiles = 0;
        for (int i = 0; i < grid->size; i++)
            tiles += grid->ranks[line * across + i * along] != 0;
        if (tiles < fewest) {
            fewest = tiles;
            emptiest = line;
        }
    }
    return emptiest;
}

static bool cut_lines(Shrinker *shrinker)
{
    const Grid *grid = shrinker->grid;
    int size = grid->size;
    for (int count = size / 2; count > 0; count /= 2)
        for (int corner = 0; corner < 4; corner++)
            if (offer_cut(shrinker, corner / 2 * (size - count), corner % 2 * (size - count),
                          count))
                return true;
    if (offer_cut(shrinker, emptiest_line(grid, size, 1), emptiest_line(grid, 1, size), 1))
        return true;
    for (int cell = 0; cell < size * size && size <= SMALL_SIZE; cell++)
        if (offer_cut(shrinker, cell / size, cell % size, 1))
            return true;
    return false;
}

/* Empties runs of cells: long ones first, so that a large board takes few runs. */
static void clear_tiles(Shrinker *shrinker)
{
    int cells = grid_cells(shrinker->grid);
    for (int length = cells / 2; length > 0; length /= 2)
        for (int start = 0; start < cells; start += length) {
            Grid rest = *shrinker->grid;
            memset(rest.ranks + start, 0,
                   (size_t)(start + length < cells ? length : cells - start));
            offer(shrinker, &rest);
        }
}

/* A move that merges may bring the board nearer to the place where the program goes wrong. */
static void play_moves(Shrinker *shrinker)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Grid next = *shrinker->grid;
        grid_slide(&next, direction);
        offer(shrinker, &next);
    }
}

/* Divides all tiles from some rank up alike, which keeps equal tiles equal. */
static void lower_values(Shrinker *shrinker)
{
    for (int from = GRID_LOW_RANK + 1; from <= GRID_HIGH_RANK; from++)
        for (int drop = from - GRID_LOW_RANK; drop > 0; drop /= 2) {
            Grid lower = *shrinker->grid;
            for (int i = 0; i < grid_cells(&lower); i++)
                lower.ranks[i] -= lower.ranks[i] >= from ? drop : 0;
            offer(shrinker, &lower);
        }
}

static void lower_tiles(Shrinker *shrinker)
{
    for (int i = 0; i < grid_cells(shrinker->grid); i++) {
        Grid lower = *shrinker->grid;
        int rank = lower.ranks[i];
        if (rank <= GRID_LOW_RANK)
            continue;
        lower.ranks[i] = GRID_LOW_RANK;
        offer(shrinker, &lower);
        lower.ranks[i] = (uint8_t)(rank - 1);
        offer(shrinker, &lower);
    }
}

void shrink(Trial *trial, int budget_ms)
{
    Shrinker shrinker = {trial, &trial->failure.grid, clock_now_us() + (uint64_t)budget_ms * 1000};
    trial->phase = PHASE_SHRINKING;
    Grid before;
    do {
        before = *shrinker.grid;
        while (cut_lines(&shrinker))
            continue;
        clear_tiles(&shrinker);
        play_moves(&shrinker);
        lower_values(&shrinker);
        lower_tiles(&shrinker);
    } while (!grid_equal(&before, shrinker.grid));
}
