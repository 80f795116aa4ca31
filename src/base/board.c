#include "base/board.h"

#include <stddef.h>

int board_max_rank(const Board *board)
{
    uint8_t max = 0;
    for (int i = 0; i < board_cells(board); i++)
        max = board->ranks[i] > max ? board->ranks[i] : max;
    return max;
}

/* Slides the `length` cells that lie `step` apart towards the one at `wall`. */
static bool slide_line(uint8_t *ranks, int wall, int step, int length, uint64_t *score,
                       int *destinations)
{
    bool changed = false;
    int last = wall - step; /* where the last tile came to rest */
    int open = 0;           /* its rank, while it may still merge */
    for (int i = 0, from = wall; i < length; i++, from += step) {
        int rank = ranks[from];
        if (rank != 0) {
            bool merges = rank == open;
            last += merges ? 0 : step;
            open = merges ? 0 : rank;
            ranks[from] = 0;
            ranks[last] = (uint8_t)(rank + merges);
            changed |= last != from;
            if (merges && score)
                *score += rank_to_tile(rank + 1);
        }
        if (destinations)
            destinations[from] = rank != 0 ? last : -1;
    }
    return changed;
}

bool board_slide(Board *board, int direction, uint64_t *score, int *destinations)
{
    bool vertical = direction / 2 == 1;
    bool backward = direction % 2 == 1;
    int lines = vertical ? board->columns : board->rows;
    int length = vertical ? board->rows : board->columns;
    int along = vertical ? board->columns : 1;
    int across = vertical ? 1 : board->columns;

    bool changed = false;
    for (int line = 0; line < lines; line++) {
        int wall = line * across + (backward ? (length - 1) * along : 0);
        changed |=
            slide_line(board->ranks, wall, backward ? -along : along, length, score, destinations);
    }
    return changed;
}
