/* Moves bits between lanes with plain shuffles, in vectors of 16 or 32 bytes. */
#ifndef SOLVER_KERNEL_SHUFFLES_H
#define SOLVER_KERNEL_SHUFFLES_H

#include "solver/kernel/lanes.h"

/* See a plane as an array of 16-bit pieces. A bit's address is then its line, its piece in the
 * line, and its place in the piece, and to transpose is to rearrange the digits of that address:
 *
 *     from   strip, line in the strip (4 digits), piece   | place in the piece (4 digits)
 *     to     piece, place in the piece (4 digits), strip  | line in the strip (4 digits)
 *
 * where a strip is 16 lines. Two steps do it all. A zip interleaves the halves of an array, which
 * moves the first digit to the end. A trade swaps the first digit with one of the place. */
typedef uint16_t Pieces __attribute__((vector_size(VECTOR_BYTES), may_alias));

DEFINE_SHUFFLE(pieces, Pieces, uint16_t)

enum {
    PIECES = VECTOR_BYTES / 2,
    BLOCK_PIECES = 8, /* in 128 bits */
    STRIP_LINES = 16,
    STRIP_VECTORS = STRIP_LINES / LANES,
    PLANES_AT_ONCE = STRIP_VECTORS == 1 ? 2 : 1
};

/* Swaps every second group of `size` bits in the first half with the group before in the second. */
INLINE void trade(Pieces *array, int count, int size)
{
    uint16_t first_groups = (uint16_t)(UINT16_MAX / ((1 << size) + 1));
    UNROLLED
    for (int i = 0; i < count / 2; i++) {
        Pieces differ = (array[i] >> size ^ array[i + count / 2]) & first_groups;
        array[i + count / 2] ^= differ;
        array[i] ^= differ << size;
    }
}

/* Interleaves runs of `run` pieces, within each `span` pieces of the vectors. */
INLINE void zip_runs(Pieces *array, int count, uint16_t run, uint16_t span)
{
    Pieces place = numbers_pieces() % span;
    Pieces firsts =
        numbers_pieces() - place + place / run / 2 * run + place % run + place / run % 2 * PIECES;
    Pieces halves[PLANE_VECTORS];
    UNROLLED
    for (int i = 0; i < count; i++)
        halves[i] = array[i];
    UNROLLED
    for (int i = 0; i < count / 2; i++) {
        array[2 * i] = shuffle_pieces(halves[i], halves[i + count / 2], firsts);
        array[2 * i + 1] =
            shuffle_pieces(halves[i], halves[i + count / 2], firsts + (uint16_t)(span / 2));
    }
}

INLINE void zip(Pieces *array, int count)
{
    zip_runs(array, count, 1, PIECES);
}

/* Trades each digit of the line in turn, and zips it away. Four zips in a row end the same if the
 * first moves whole blocks and the rest stay within them, and that takes half the instructions. */
INLINE void transpose_strip(Pieces *strip, int count)
{
    trade(strip, count, 8);
    zip_runs(strip, count, PIECES / BLOCK_PIECES == 2 ? BLOCK_PIECES : 1, PIECES);
    UNROLLED
    for (int size = 4; size > 0; size /= 2) {
        trade(strip, count, size);
        zip_runs(strip, count, 1, BLOCK_PIECES);
    }
}

/* A strip of one vector has no halves, so two planes go together, as if they were pieces. */
INLINE void transpose_strips_of_two(Pieces *first, Pieces *second)
{
    Pieces pair[2] = {*first, *second};
    zip(pair, 2);
    transpose_strip(pair, 2);
    *first = pair[0];
    *second = pair[1];
}

INLINE void transpose_bits(PlaneBits *planes, int new_lane_bits)
{
    int count = new_lane_bits / LANES;
    UNROLLED
    for (int first = 0; first < count; first += STRIP_VECTORS)
        if (PLANES_AT_ONCE == 1)
            transpose_strip((Pieces *)planes[0] + first, STRIP_VECTORS);
        else
            transpose_strips_of_two((Pieces *)planes[0] + first,
                                    (Pieces *)planes[PLANES_AT_ONCE - 1] + first);
    UNROLLED
    for (int plane = 0; plane < PLANES_AT_ONCE; plane++)
        UNROLLED
    for (int bits = STRIP_LINES; bits < new_lane_bits; bits *= 2)
        zip((Pieces *)planes[plane], count);
}

#endif
