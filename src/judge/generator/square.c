#include "judge/generator/square.h"

#include <inttypes.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/write/draw.h"
#include "judge/generator/rng.h"

int square_max_rank(const Square *square)
{
    return board_max_rank(&(const Board){square->size, square->size, (uint8_t *)square->ranks});
}

int square_tile_count(const Square *square)
{
    int count = 0;
    for (int i = 0; i < square_cells(square); i++)
        count += square->ranks[i] != 0;
    return count;
}

static int compare(const void *left, const void *right)
{
    const Square *a = left;
    const Square *b = right;
    return a->size != b->size ? a->size - b->size
                              : memcmp(a->ranks, b->ranks, (size_t)square_cells(a));
}

bool square_equal(const Square *a, const Square *b)
{
    return compare(a, b) == 0;
}

uint64_t square_fingerprint(const Square *square, uint64_t salt)
{
    uint64_t print = salt;
    for (int i = 0; i < square_cells(square); i++)
        print = (i % 8 ? print : scramble(print + 1)) + ((uint64_t)square->ranks[i] << i % 8 * 8);
    return scramble(print);
}

uint64_t square_sum(const Square *square, int from_rank)
{
    uint64_t sum = 0;
    for (int i = 0; i < square_cells(square); i++)
        sum += square->ranks[i] >= from_rank ? rank_to_tile(square->ranks[i]) : 0;
    return sum;
}

bool square_is_legal(const Square *square)
{
    for (int i = 0; i < square_cells(square); i++)
        if (square->ranks[i] &&
            (square->ranks[i] < SQUARE_LOW_RANK || square->ranks[i] > SQUARE_HIGH_RANK))
            return false;
    return square_tile_count(square) > 0;
}

bool square_slide(Square *square, int direction)
{
    return board_slide(&(Board){square->size, square->size, square->ranks}, direction, NULL, NULL);
}

Square square_oriented(const Square *square, int orientation)
{
    Square image = {.size = square->size};
    int last = square->size - 1;
    for (int i = 0; i < square_cells(square); i++) {
        int along = orientation & 1 ? last - i % square->size : i % square->size;
        int across = orientation & 4 ? last - i / square->size : i / square->size;
        *(orientation & 2 ? square_at(&image, along, across) : square_at(&image, across, along)) =
            square->ranks[i];
    }
    return image;
}

int direction_oriented(int direction, int orientation)
{
    /* Bit 0 of an orientation mirrors left and right, and bit 2 up and down. Then bit 1 swaps the
     * axes. In a direction, bit 0 is the end and bit 1 the axis. */
    int mirrored = orientation >> (direction >= UP ? 2 : 0) & 1;
    return direction ^ mirrored ^ (orientation & 2);
}

SquareBrief square_brief(const Square *square)
{
    enum { MAX_WRITTEN_SIZE = 5 };
    SquareBrief brief;
    snprintf(brief.text, sizeof brief.text, "%dx%d", square->size, square->size);
    for (int i = 0; i < square_cells(square) && square->size <= MAX_WRITTEN_SIZE; i++) {
        size_t length = strlen(brief.text);
        const char *before = i == 0 ? ":" : i % square->size == 0 ? " /" : "";
        snprintf(brief.text + length, sizeof brief.text - length, "%s %" PRIu64, before,
                 rank_to_tile(square->ranks[i]));
    }
    return brief;
}

bool square_is_stuck(const Square *square)
{
    Square moved = *square;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (square_slide(&moved, direction))
            return false;
    return true;
}

maxtile_board *square_to_board(const Square *square)
{
    uint64_t tiles[SQUARE_MAX_CELLS];
    for (int i = 0; i < square_cells(square); i++)
        tiles[i] = rank_to_tile(square->ranks[i]);
    maxtile_board *board = NULL;
    return maxtile_board_new(square->size, square->size, tiles, &board) == MAXTILE_OK ? board
                                                                                      : NULL;
}

void square_add_text(Buffer *out, const Square *square)
{
    maxtile_board *board = square_to_board(square);
    if (board)
        draw_judge_text(out, board);
    else
        out->failed = true;
    maxtile_board_free(board);
}

bool square_set_has(const SquareSet *set, const Square *square)
{
    return tfind(square, &set->tree, compare) != NULL;
}

bool square_set_add(SquareSet *set, const Square *square)
{
    if (square_set_has(set, square))
        return false;
    Square *copy = malloc(sizeof *copy);
    if (!copy || !tsearch(memcpy(copy, square, sizeof *copy), &set->tree, compare)) {
        free(copy);
        set->failed = true;
    }
    return true;
}

void square_set_free(SquareSet *set)
{
    tdestroy(set->tree, free);
}
