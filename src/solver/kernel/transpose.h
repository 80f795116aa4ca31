/* Turns a board's lines into those of the other axis. */
#ifndef SOLVER_KERNEL_TRANSPOSE_H
#define SOLVER_KERNEL_TRANSPOSE_H

#include "solver/kernel/lines.h"

/* Whether that vector of a plane is in use. The first test needs no code at run time: a board gets
 * new lanes of 32 or 64 bits only if it has more than half that many lines. */
INLINE bool holds_lines(const Bitboard *from, int vector, int new_lane_bits)
{
    return vector * LANES <= (new_lane_bits > 16 ? new_lane_bits / 2 : 0) ||
           vector * LANES < from->lines;
}

/* Puts the tiles where they really are, and transposes that. The new lines have gaps. */
INLINE void transpose_planes(const Bitboard *from, Bitboard *to, int new_lane_bits)
{
    int vectors = vectors_for((unsigned)new_lane_bits);
    Lanes distances[PLANE_VECTORS];
    UNROLLED
    for (int vector = 0; vector < vectors; vector++)
        distances[vector] = from->wall && holds_lines(from, vector, new_lane_bits)
                                ? distance_to_wall(load(&from->cells, vector), from->length)
                                : splat(0);

    for (int first = 0; first < from->planes; first += PLANES_AT_ONCE) {
        PlaneBits bits[PLANES_AT_ONCE];
        UNROLLED
        for (int plane = 0; plane < PLANES_AT_ONCE; plane++)
            UNROLLED
        for (int vector = 0; vector < vectors; vector++)
            bits[plane][vector] =
                holds_lines(from, vector, new_lane_bits)
                    ? shift_up(load(&from->codes[first + plane], vector), distances[vector])
                    : splat(0);
        transpose_bits(bits, new_lane_bits);
        UNROLLED
        for (int plane = 0; plane < PLANES_AT_ONCE; plane++)
            UNROLLED
        for (int vector = 0; vector < vectors; vector++)
            store(&to->codes[first + plane], vector, bits[plane][vector]);
    }
}

/* Closes the gaps in every line. */
INLINE void pack_planes(Bitboard *board, int planes)
{
    int vectors = vectors_for(board->lines);
    for (int vector = 0; vector < vectors; vector++) {
        LineGroup group = load_group(board, vector, planes);
        store(&board->cells, vector, group.tiles);
        /* The gap before the first tile is often long, so one shift closes it at the end. Until
         * then it must count as filled, and subtracting 1 sets just those bits. */
        GappedLines lines = {.tiles = group.tiles | (group.tiles - 1)};
        Lanes first = count_in_lanes(lines.tiles ^ group.tiles) & (LANE_BITS - 1);
        UNROLLED
        for (int plane = 0; plane < planes; plane++)
            lines.masks[plane] = group.codes[plane];
        close_gaps(&lines, board->length, planes, GAPS_FROM_TRANSPOSING);
        UNROLLED
        for (int plane = 0; plane < planes; plane++)
            store(&board->codes[plane], vector, shift_down(lines.masks[plane], first));
    }
}

#endif
