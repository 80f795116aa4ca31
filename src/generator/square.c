#include "generator/square.h"

#include <string.h>

#include "write/draw.h"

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

bool square_equal(const Square *a, const Square *b)
{
    return a->size == b->size && memcmp(a->ranks, b->ranks, (size_t)square_cells(a)) == 0;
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
