#include "solver/kernel/bitboard.h"

#include <string.h>

enum { GROUP_CELLS = 8, VECTOR_WORDS = 4 /* in the widest vector of any kernel */ };

/* Bit `plane` of each of eight bytes, side by side. The product's terms never overlap, and bit 0
 * of byte i lands on bit 56 + i. */
static uint64_t gather_bits(uint64_t bytes, int plane)
{
    return (bytes >> plane & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

static void set_lane(Plane *plane, LaneWidth width, int line, uint64_t bits)
{
    if (width == LANES_16)
        plane->lanes16[line] = (uint16_t)bits;
    else if (width == LANES_32)
        plane->lanes32[line] = (uint32_t)bits;
    else
        plane->lanes64[line] = bits;
}

static void set_line(Bitboard *bitboard, int line, const uint8_t *ranks,
                     const uint8_t *code_of_rank)
{
    uint64_t lanes[MAX_PLANES] = {0};
    for (int first = 0; first < bitboard->length; first += GROUP_CELLS) {
        uint64_t codes = 0;
        for (int cell = first; cell < first + GROUP_CELLS && cell < bitboard->length; cell++)
            codes |= (uint64_t)code_of_rank[ranks[cell]] << 8 * (cell - first);
        for (int plane = 0; plane < bitboard->planes; plane++)
            lanes[plane] |= gather_bits(codes, plane) << first;
    }
    for (int plane = 0; plane < bitboard->planes; plane++)
        set_lane(&bitboard->codes[plane], bitboard->lane_width, line, lanes[plane]);
}

void bitboard_shape(Bitboard *bitboard, int lines, int length, LaneWidth width, int planes)
{
    bitboard->lines = (uint8_t)lines;
    bitboard->length = (uint8_t)length;
    bitboard->lane_width = (uint8_t)width;
    bitboard->planes = (uint8_t)planes;
    bitboard->wall = 0;
    int last_vector = (bitboard_words(lines, width) - 1) / VECTOR_WORDS * VECTOR_WORDS;
    for (int plane = 0; plane < planes; plane++)
        memset(&bitboard->codes[plane].lanes64[last_vector], 0, VECTOR_WORDS * sizeof(uint64_t));
}

void bitboard_from_rows(Bitboard *bitboard, const Board *board, const uint8_t *code_of_rank,
                        int planes)
{
    bitboard_shape(bitboard, board->rows, board->columns, lane_width_for(board->columns), planes);
    for (int row = 0; row < board->rows; row++)
        set_line(bitboard, row, board->ranks + row * board->columns, code_of_rank);
}
