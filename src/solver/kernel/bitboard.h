/* A board as the kernels hold it: in bit planes, ready for a move along its lines.
 *
 * Each tile has a small number, its code: 0 is an empty cell, and a merge adds 1. Plane k holds
 * bit k of every code. Within a plane, each line of the board is one integer, a lane of a vector,
 * so one instruction works on every cell of many lines.
 *
 *      the board      its codes     cells     plane 0   plane 1      (bit 0 on the left)
 *      2  .  8  4     1 . 3 2       1 0 1 1   1 1 0 0   0 1 1 0      lane 0
 *      .  .  4  4     . . 2 2       0 0 1 1   0 0 0 0   1 1 0 0      lane 1
 *      8  2  .  .     3 1 . .       1 1 0 0   1 1 0 0   1 0 0 0      lane 2
 *
 * In the planes, every line is packed against bit 0. Gaps make no difference to a move along the
 * lines, and so neighbours in a lane are the tiles that meet. A move on the other axis transposes
 * the board first. Nothing is ever mirrored: bit 0 is the left or the top.
 *
 * The two moves on an axis are twins. They give the same tiles in lines of the same lengths, and
 * leave them at opposite walls. */
#ifndef SOLVER_KERNEL_BITBOARD_H
#define SOLVER_KERNEL_BITBOARD_H

#include <stdalign.h>

#include "base/board.h"

enum { MIN_PLANES = 3, MAX_PLANES = 6, MAX_CODES = MAX_RANK + 1 };

/* Each transposition picks the narrowest lanes that hold its lines, so boards get cheaper as they
 * shrink. */
typedef enum { LANES_16, LANES_32, LANES_64, LANE_WIDTHS } LaneWidth;

/* Lanes past the last line are zero, to the end of the kernel's vector. */
typedef union {
    alignas(64) uint16_t lanes16[BOARD_MAX_SIDE];
    uint32_t lanes32[BOARD_MAX_SIDE];
    uint64_t lanes64[BOARD_MAX_SIDE];
} Plane;

typedef struct {
    uint8_t lines;
    uint8_t length;     /* of the longest line, gaps included */
    uint8_t lane_width; /* a LaneWidth */
    uint8_t planes;     /* in use */
    uint8_t wall; /* 1 if the lines lie against the far wall, and `cells` is their mirror image */
    bool twins_alike; /* after a slide: the twin move gives the same planes */
    bool at_rest;     /* after a slide: twins_alike, and no line has two tiles left to merge */
    Plane cells;      /* where the tiles really are */
    Plane codes[MAX_PLANES];
    Plane merged[2]; /* the tiles that the last move made, at each wall */
} Bitboard;

static inline int lane_bits(LaneWidth width)
{
    return 16 << width;
}

static inline LaneWidth lane_width_for(int length)
{
    return length <= 16 ? LANES_16 : length <= 32 ? LANES_32 : LANES_64;
}

/* The 64-bit words of a plane that hold that many lines, in whole vectors of the smallest size. */
static inline int bitboard_words(int lines, LaneWidth width)
{
    return (lines * lane_bits(width) + 127) / 128 * 2;
}

static inline int planes_for(int highest_code)
{
    int planes = MIN_PLANES;
    while (highest_code >> planes)
        planes++;
    return planes;
}

/* Starts a board at wall 0 whose lines the caller will fill in, and clears the lanes past them. */
void bitboard_shape(Bitboard *bitboard, int lines, int length, LaneWidth width, int planes);

/* Lays out the board's rows as lines. The gaps are still in them, so the result is fit only to be
 * packed or transposed. */
void bitboard_from_rows(Bitboard *bitboard, const Board *board, const uint8_t *code_of_rank,
                        int planes);

#endif
