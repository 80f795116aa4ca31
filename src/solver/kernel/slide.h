/* Plays a move along the lines. */
#ifndef SOLVER_KERNEL_SLIDE_H
#define SOLVER_KERNEL_SLIDE_H

#include "solver/kernel/lines.h"

/* Adds 1 to the codes in `up`, and takes 1 from those in `down`. As in any binary sum, a carry runs
 * on through set bits, and a borrow through clear ones. Returns what is carried out. */
INLINE Lanes step_codes(Lanes *codes, Lanes up, Lanes down, int planes)
{
    Lanes carry = up | down;
    UNROLLED
    for (int plane = 0; plane < planes; plane++) {
        Lanes next = carry & (codes[plane] ^ down);
        codes[plane] ^= carry;
        carry = next;
    }
    return carry;
}

/* The highest bit that is set in any lane gives the length. */
INLINE int longest_line(Lanes packed_tiles)
{
    Block words = block_of((Words)packed_tiles, 0) | block_of((Words)packed_tiles, 1);
    uint64_t all = words[0] | words[1];
    for (int bits = 32; bits >= LANE_BITS; bits /= 2)
        all |= all >> bits;
    return rank_within((Lane)all);
}

INLINE void slide_planes(const Bitboard *from, Bitboard *to, int planes)
{
    Lanes all_tiles = {0};
    Lanes twins_differ = {0};
    Lanes overflow = {0};
    Lanes pairs = {0};
    for (int vector = 0; vector < vectors_for(from->lines); vector++) {
        LineGroup group = load_group(from, vector, planes);
        Merges merges = find_merges(&group, planes);
        twins_differ |= merges.grown[0] ^ merges.grown[1];

        /* What grows at each wall moves along with the planes. */
        GappedLines lines = {group.tiles ^ merges.removed, {merges.grown[0], merges.grown[1]}};
        Lanes *codes = lines.masks + 2;
        UNROLLED
        for (int plane = 0; plane < planes; plane++)
            codes[plane] = group.codes[plane] & ~merges.removed;
        close_gaps(&lines, from->length, 2 + planes, GAPS_FROM_MERGES);
        /* A code that outgrows the planes carries into a new one. */
        Lanes carry = step_codes(codes, lines.masks[0], splat(0), planes);
        if (planes < MAX_PLANES) {
            store(&to->codes[planes], vector, carry);
            overflow |= carry;
        }

        /* Could another move along the lines merge anything? */
        group.tiles = lines.tiles;
        UNROLLED
        for (int plane = 0; plane < planes; plane++)
            group.codes[plane] = codes[plane];
        pairs |= equal_to_next(&group, planes);

        all_tiles |= lines.tiles;
        store(&to->cells, vector, lines.tiles);
        store(&to->merged[0], vector, lines.masks[0]);
        store(&to->merged[1], vector, lines.masks[1]);
        UNROLLED
        for (int plane = 0; plane < planes; plane++)
            store(&to->codes[plane], vector, codes[plane]);
    }
    to->lines = from->lines;
    to->length = (uint8_t)longest_line(all_tiles);
    to->lane_width = from->lane_width;
    to->planes = (uint8_t)(planes + any(overflow));
    to->wall = 0;
    to->twins_alike = !any(twins_differ);
    to->at_rest = !any(twins_differ | pairs);
}

/* The tiles that grew only in the first twin shrink again, and those of the second grow. */
INLINE void switch_twin_planes(Bitboard *board, int planes)
{
    board->wall = 1;
    if (board->twins_alike)
        return;
    for (int vector = 0; vector < vectors_for(board->lines); vector++) {
        LineGroup group = load_group(board, vector, planes);
        Lanes was = load(&board->merged[0], vector);
        Lanes is = load(&board->merged[1], vector);
        step_codes(group.codes, is & ~was, was & ~is, planes);
        UNROLLED
        for (int plane = 0; plane < planes; plane++)
            store(&board->codes[plane], vector, group.codes[plane]);
    }
}

/* Has a bit set in each line where an empty cell lies between a tile and that wall. */
INLINE Lanes gaps_towards(const Bitboard *board, int wall)
{
    Lanes gaps = {0};
    for (int vector = 0; vector < vectors_for(board->lines); vector++) {
        Lanes cells = load(&board->cells, vector);
        if (wall == board->wall) {
            gaps |= cells & (cells + 1);
        } else {
            /* Taking 1 away sets the bits before the first tile, and only a gap is left clear. */
            cells <<= LANE_BITS - board->length;
            gaps |= ~(cells | (cells - 1));
        }
    }
    return gaps;
}

#endif
