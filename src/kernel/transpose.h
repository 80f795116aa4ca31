/* Turns a board's lines into those of the other axis.
 *
 * A square of bits is transposed by swapping its two off-diagonal quarters, then those of each
 * quarter, and so on. The step for squares of side 2s trades bits between lines s apart. */
#ifndef KERNEL_TRANSPOSE_H
#define KERNEL_TRANSPOSE_H

#include "kernel/lines.h"

#ifndef K0
#define K0 2
#endif
enum { TRANSPOSE_BLIND_STEPS = K0 };

/* Swaps every second group of `side` bits in `a` with the group before it in `b`. */
INLINE void trade_bits(Lanes *a, Lanes *b, int side)
{
    Lane first_groups = (Lane)(UINT64_MAX / ((UINT64_C(1) << side) + 1));
    Lanes differ = (*a >> side ^ *b) & first_groups;
    *b ^= differ;
    *a ^= differ << side;
}

/* Interleaves the lanes: the first halves of both go to `a`, and the second halves to `b`. */
INLINE void zip(Lanes *a, Lanes *b)
{
    Lanes numbers = (lane_numbers() >> 1) + (lane_numbers() & 1) * LANES;
    Lanes first = shuffle(*a, *b, numbers);
    *b = shuffle(*a, *b, numbers + LANES / 2);
    *a = first;
}

/* The steps for lines in different vectors. In a large plane, it pays to pass over the vectors that
 * are still empty or will not be read. */
INLINE void transpose_between_vectors(Lanes *plane, int vectors_in, int vectors_out)
{
    UNROLLED
    for (int apart = PLANE_VECTORS / 2; apart > 0; apart /= 2)
        if (PLANE_VECTORS <= 4) {
            UNROLLED
            for (int vector = 0; vector < PLANE_VECTORS; vector++)
                if (!(vector & apart))
                    trade_bits(&plane[vector], &plane[vector + apart], apart * LANES);
        } else {
            for (int first = 0; first < vectors_out; first += 2 * apart)
                for (int vector = 0; vector < apart && vector < vectors_in; vector++)
                    trade_bits(&plane[first + vector], &plane[first + vector + apart],
                               apart * LANES);
        }
}

/* The steps for lines in one vector, for two planes at once. Each zip brings lines that were half
 * as far apart face to face, and the last puts every lane back. */
INLINE void transpose_within_vectors(Lanes *a, Lanes *b)
{
    UNROLLED
    for (int apart = LANES / 2; apart > 0; apart /= 2) {
        zip(a, b);
        trade_bits(a, b, apart);
    }
    zip(a, b);
}

/* Notes where the tiles are, and packs them against bit 0. */
INLINE void store_packed(Bitboard *to, int vector, Lanes *codes, int planes)
{
    Lanes tiles = {0};
    UNROLLED
    for (int plane = 0; plane < planes; plane++)
        tiles |= codes[plane];
    store(&to->cells, vector, tiles);

    /* The gap before the first tile is often long, so it goes in one shift. */
    Lanes first = count_in_lanes((tiles - 1) & ~tiles) & (LANE_BITS - 1);
    tiles = shift_down(tiles, first);
    UNROLLED
    for (int plane = 0; plane < planes; plane++)
        codes[plane] = shift_down(codes[plane], first);
    close_gaps(&tiles, codes, planes, TRANSPOSE_BLIND_STEPS);
    UNROLLED
    for (int plane = 0; plane < planes; plane++)
        store(&to->codes[plane], vector, codes[plane]);
}

INLINE void transpose_planes(const Bitboard *from, Bitboard *to, int planes)
{
    int vectors_in = vectors_for(from->lines);
    int vectors_out = vectors_for(from->length);
    Lanes square[MAX_PLANES][PLANE_VECTORS];
    UNROLLED
    for (int vector = 0; vector < PLANE_VECTORS; vector++) {
        LineGroup group = {0};
        if (vector < vectors_in) {
            group = load_group(from, vector, planes);
            if (from->wall) {
                Lanes distance = distance_to_wall(group.tiles, from->length);
                UNROLLED
                for (int plane = 0; plane < planes; plane++)
                    group.codes[plane] = shift_up(group.codes[plane], distance);
            }
        }
        UNROLLED
        for (int plane = 0; plane < planes; plane++)
            square[plane][vector] = group.codes[plane];
    }
    UNROLLED
    for (int plane = 0; plane < planes; plane++)
        transpose_between_vectors(square[plane], vectors_in, vectors_out);

    for (int vector = 0; vector < vectors_out; vector++) {
        Lanes codes[MAX_PLANES] = {0};
        UNROLLED
        for (int plane = 0; plane < planes; plane++)
            codes[plane] = square[plane][vector];
        UNROLLED
        for (int plane = 0; plane < planes; plane += 2)
            transpose_within_vectors(&codes[plane], &codes[plane + 1]);
        store_packed(to, vector, codes, planes);
    }
    to->lines = from->length;
    to->length = from->lines;
    to->lane_width = from->lane_width;
    to->planes = (uint8_t)planes;
    to->wall = 0;
}

#endif
