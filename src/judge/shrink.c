#include "judge/shrink.h"

#include <string.h>

#include "thread/clock.h"

enum { SMALL_SIZE = 6 }; /* up to here, trying every pair of a row and a column is affordable */

typedef struct {
    Trial *trial;
    const Square *square; /* the trial's failure, which changes as the shrinking goes */
    uint64_t deadline_us;
} Shrinker;

static bool is_smaller(const Square *a, const Square *b)
{
    if (a->size != b->size)
        return a->size < b->size;
    if (square_tile_count(a) != square_tile_count(b))
        return square_tile_count(a) < square_tile_count(b);
    return square_sum(a, 0) < square_sum(b, 0);
}

/* Adopts the candidate if it is smaller and still fails. */
static bool offer(Shrinker *shrinker, const Square *candidate)
{
    Trial *trial = shrinker->trial;
    if (!square_is_legal(candidate) || !is_smaller(candidate, shrinker->square))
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
    const Square *square = shrinker->square;
    Square rest = {.size = square->size - count};
    for (int r = 0; r < rest.size; r++)
        for (int c = 0; c < rest.size; c++)
            *square_at(&rest, r, c) = square->ranks[(r < row ? r : r + count) * square->size +
                                                    (c < column ? c : c + count)];
    return offer(shrinker, &rest);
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

static bool cut_lines(Shrinker *shrinker)
{
    const Square *square = shrinker->square;
    int size = square->size;
    for (int count = size / 2; count > 0; count /= 2)
        for (int corner = 0; corner < 4; corner++)
            if (offer_cut(shrinker, corner / 2 * (size - count), corner % 2 * (size - count),
                          count))
                return true;
    if (offer_cut(shrinker, emptiest_line(square, size, 1), emptiest_line(square, 1, size), 1))
        return true;
    for (int cell = 0; cell < size * size && size <= SMALL_SIZE; cell++)
        if (offer_cut(shrinker, cell / size, cell % size, 1))
            return true;
    return false;
}

/* Empties runs of cells: long ones first, so that a large board takes few runs. */
static void clear_tiles(Shrinker *shrinker)
{
    int cells = square_cells(shrinker->square);
    for (int length = cells / 2; length > 0; length /= 2)
        for (int start = 0; start < cells; start += length) {
            Square rest = *shrinker->square;
            memset(rest.ranks + start, 0,
                   (size_t)(start + length < cells ? length : cells - start));
            offer(shrinker, &rest);
        }
}

/* A move that merges may bring the board nearer to the place where the program goes wrong. */
static void play_moves(Shrinker *shrinker)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Square next = *shrinker->square;
        square_slide(&next, direction);
        offer(shrinker, &next);
    }
}

/* Divides all tiles from some rank up alike, which keeps equal tiles equal. */
static void lower_values(Shrinker *shrinker)
{
    for (int from = SQUARE_LOW_RANK + 1; from <= SQUARE_HIGH_RANK; from++)
        for (int drop = from - SQUARE_LOW_RANK; drop > 0; drop /= 2) {
            Square lower = *shrinker->square;
            for (int i = 0; i < square_cells(&lower); i++)
                lower.ranks[i] -= lower.ranks[i] >= from ? drop : 0;
            offer(shrinker, &lower);
        }
}

static void lower_tiles(Shrinker *shrinker)
{
    for (int i = 0; i < square_cells(shrinker->square); i++) {
        Square lower = *shrinker->square;
        int rank = lower.ranks[i];
        if (rank <= SQUARE_LOW_RANK)
            continue;
        lower.ranks[i] = SQUARE_LOW_RANK;
        offer(shrinker, &lower);
        lower.ranks[i] = (uint8_t)(rank - 1);
        offer(shrinker, &lower);
    }
}

void shrink(Trial *trial, int budget_ms)
{
    Shrinker shrinker = {trial, &trial->failure.square,
                         clock_now_us() + (uint64_t)budget_ms * 1000};
    trial->phase = PHASE_SHRINKING;
    Square before;
    do {
        before = *shrinker.square;
        while (cut_lines(&shrinker))
            continue;
        clear_tiles(&shrinker);
        play_moves(&shrinker);
        lower_values(&shrinker);
        lower_tiles(&shrinker);
    } while (!square_equal(&before, shrinker.square));
}
