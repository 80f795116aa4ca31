#include "judge/generator/timing_boards.h"

#include <assert.h>

#include "judge/generator/patterns.h"

/* What a cut saves varies fourfold from one random board to the next. These streams of random
 * numbers give boards that keep the header's promises, as the tests check by counting moves. */
enum { CUT_BOARD_STREAM = 361 };

static const struct {
    uint64_t stream;
    uint64_t top_tile;
    int gaps;       /* in 100 cells */
    bool has_giant; /* a lone 1024, beside which the bound cuts nothing */
} stress_recipes[STRESS_BOARDS] = {{0, 8, 0, false}, {0, 16, 20, false}, {1, 32, 85, true}};

Square stress_board(int index)
{
    assert(index >= 0 && index < STRESS_BOARDS);
    Square square = {.size = SQUARE_MAX_SIZE};
    Rng rng = rng_new(0, stress_recipes[index].stream);
    pattern_scatter(&square, &rng, SQUARE_LOW_RANK, rank_within(stress_recipes[index].top_tile),
                    stress_recipes[index].gaps);
    if (stress_recipes[index].has_giant)
        square.ranks[0] = SQUARE_HIGH_RANK;
    return square;
}

Square cut_board(Cut cut, int size)
{
    assert(cut != CUT_BOUND || size == CUT_BOARD_SIZE);
    Square square = {.size = size};
    Rng rng = rng_new(0, CUT_BOARD_STREAM);
    /* These tiles add up to more than the giant. With a smaller sum, a search could stop at once,
     * knowing that no tile can exceed the sum. */
    int rank = rank_within(size < CUT_BOARD_SIZE ? 64 : 16);
    if (cut == CUT_IDLE_MOVE) {
        pattern_jam(&square, &rng, rank - 1, rank + 1);
    } else {
        pattern_scatter(&square, &rng, rank, rank, 30);
        for (int i = 0; i < square_cells(&square); i++)
            if (!square.ranks[i])
                square.ranks[i] = (uint8_t)(rank - 1);
    }
    if (cut != CUT_BOUND)
        square.ranks[0] = SQUARE_HIGH_RANK;
    return square;
}
