/* Counts what moves would merge, without playing them. kernel.h says what a preview gives.
 *
 * A preview has two steps. The first finds where the first move would leave the watched tiles. The
 * second counts the pairs of them that each follow-up would merge. */
#ifndef SOLVER_KERNEL_PREVIEW_H
#define SOLVER_KERNEL_PREVIEW_H

#include "solver/kernel/lines.h"

/* ---- The first move ---- */

/* One vector of lines after the first move, with a gap where each merge took a tile out. */
typedef struct {
    Lanes tiles;
    Lanes watched[2]; /* after the move to each wall; see watch_second_twin for the second */
    Lanes equal;      /* the tiles that equalled the next one before the move */
    Lanes left_over;  /* the last of each odd run that makes the twins' watched tiles differ */
} WatchedLines;

/* These are the same for both twins. */
typedef struct {
    uint32_t watched;
    uint32_t dropped;
    bool merges;
    bool twins_differ; /* in where their watched tiles are */
} Census;

/* Follows only the watched tiles through the move. That is much cheaper than a slide, which must
 * pack every plane, and it is enough to show that most moves lead nowhere. */
INLINE Census watch_first_twin(const Bitboard *board, Watch watch, int vectors, WatchedLines *after,
                               int planes)
{
    Lanes all_equal = {0};
    Lanes all_left_over = {0};
    Words watched = {0};
    Words dropped = {0};
    int vector = 0;
    do {
        LineGroup group = load_group(board, vector, planes);
        Lanes equal = equal_to_next(&group, planes);
        Lanes grown = every_other(equal);
        Lanes tiles = group.tiles ^ (grown + grown);
        Lanes same = cells_with(&group, watch.code, planes) & tiles;
        Lanes below = cells_with(&group, watch.code_below, planes) & tiles;

        WatchedLines *lines = &after[vector];
        lines->tiles = tiles;
        /* A tile that grows leaves the watched code, or enters it from the one below. */
        lines->watched[0] = (same & ~grown) | (below & grown);
        lines->equal = equal;
        /* A tile that follows its equal, and is neither taken out nor grown, ends an odd run. */
        lines->left_over = ((same & ~grown) | (below & ~grown)) & (equal + equal);
        all_equal |= equal;
        all_left_over |= lines->left_over;
        watched += count_in_words(lines->watched[0]);
        dropped += count_in_words(below & ~grown);
    } while (++vector < vectors);
    uint64_t counts = sum_of_words(watched + (dropped << 32));
    return (Census){(uint32_t)counts, (uint32_t)(counts >> 32), any(all_equal), any(all_left_over)};
}

/* The twins differ only at the two ends of an odd run, and just one of those ends is watched. */
INLINE void watch_second_twin(WatchedLines *after, int vectors)
{
    for (WatchedLines *lines = after; lines < after + vectors; lines++)
        lines->watched[1] =
            lines->watched[0] ^ lines->left_over ^ run_starts(lines->equal, lines->left_over);
}

/* ---- The follow-ups ---- */

/* The counts for the four follow-ups share one word, in the order of their follow_up_bit. */
enum { COUNT_BITS = 16 };

/* Counts the pairs of watched tiles that a move along the lines would merge. */
INLINE Words pairs_along(Lanes watched)
{
    return count_in_words(watched & ~every_other(watched));
}

/* The watched tiles and the other tiles after the move to one wall, where they really lie. */
typedef struct {
    Plane watched;
    Plane others;
} Twin;

/* Counts the watched pairs that a move across the lines would merge, and shifts each count to its
 * place among the four. The lines are taken a block at a time. A vector holds a block of the twin
 * at `wall` and, if it has room, the same block of the second twin.
 *
 * Each bit stands for a column of the board. Going from line to line, it notes whether a watched
 * tile waits there for a partner. A watched tile flips the note, any other tile clears it, and a
 * gap leaves it alone. Two such steps in a row are again one such step, so a prefix scan does all
 * the lanes of a block at once. `waiting` carries the notes from one block to the next. */
INLINE Words pairs_across(const Twin twins[2], int wall, int lines)
{
    Words pairs = {0};
    Lanes waiting = {0};
    int block = 0;
    do {
        Lanes watched = join_blocks(load_block(&twins[wall].watched, block),
                                    load_block(&twins[1].watched, block));
        Lanes flips = watched;
        Lanes clears = join_blocks(load_block(&twins[wall].others, block),
                                   load_block(&twins[1].others, block));
        UNROLLED
        for (int level = 0; level < __builtin_ctz(BLOCK_LANES); level++) {
            flips ^= earlier_lanes(flips, 1 << level) & ~clears;
            clears |= earlier_lanes(clears, 1 << level);
        }
        Lanes notes = flips ^ (waiting & ~clears);
        waiting = last_of_each_block(notes);
        pairs += count_in_words(watched & ~notes);
    } while (++block * BLOCK_LANES < lines);
    Words walls = (uint64_t)wall + numbers_words() / 2; /* a block has two words */
    return pairs << COUNT_BITS * (AXES * walls + ACROSS);
}

/* The watched pairs that each follow-up would merge. `second` is 0 if watched[0] serves for both
 * twins, and otherwise 1. */
INLINE uint64_t watched_pairs(const Bitboard *board, const WatchedLines *after, int second)
{
    Twin twins[2];
    Words along[2] = {{0}, {0}};
    int vector = 0;
    do {
        const WatchedLines *gapped = &after[vector];
        GappedLines packed = {gapped->tiles, {gapped->watched[0], gapped->watched[second]}};
        close_gaps(&packed, board->length, 1 + second, GAPS_FROM_MERGES);
        Lanes distance = distance_to_wall(gapped->tiles, LANE_BITS);
        store(&twins[0].others, vector, packed.tiles ^ packed.masks[0]);
        store(&twins[0].watched, vector, packed.masks[0]);
        store(&twins[1].others, vector, shift_up(packed.tiles ^ packed.masks[second], distance));
        store(&twins[1].watched, vector, shift_up(packed.masks[second], distance));
        along[0] += pairs_along(packed.masks[0]);
        along[1] += pairs_along(packed.masks[second]);
    } while (++vector < vectors_for(board->lines));

    Words pairs = along[0] + (along[second] << COUNT_BITS * AXES);
    UNROLLED
    for (int wall = 0; wall < 2; wall += BLOCKS)
        pairs += pairs_across(twins, wall, board->lines);
    return sum_of_words(pairs);
}

/* The follow_up_bit of each of the four counts that is `least` or more. Adding 2^15 - least sets
 * the top bits of those fields, and a multiplication gathers the four top bits. */
INLINE uint8_t follow_ups_with(uint64_t pairs, uint64_t least)
{
    const uint64_t ones = UINT64_C(0x0001000100010001);
    uint64_t enough = (pairs + ((1 << 15) - least) * ones) >> 15 & ones;
    return (uint8_t)(enough * UINT64_C(0x1000200040008000) >> 60);
}

INLINE Preview preview_moves(const Bitboard *board, Watch watch)
{
    int vectors = vectors_for(board->lines);
    WatchedLines after[PLANE_VECTORS];
    Census census = WITH_PLANES(board->planes, watch_first_twin, board, watch, vectors, after);
    Preview preview = {ALL_FOLLOW_UPS, census.merges, (uint16_t)census.dropped};
    /* If the search can spare every watched tile, it need not know which of them merge. */
    int excess = (int)(census.dropped + 2 * census.watched) - watch.spare;
    if (excess <= 0)
        return preview;

    uint64_t pairs;
    if (census.twins_differ) {
        watch_second_twin(after, vectors);
        pairs = watched_pairs(board, after, 1);
    } else {
        pairs = watched_pairs(board, after, 0);
    }
    /* A pair that merges saves two watched tiles, which count as four. */
    preview.follow_ups = follow_ups_with(4 * pairs, (uint64_t)excess);
    return preview;
}

/* ---- Pairs of every code ---- */

INLINE int count_pairs_planes(const Bitboard *board, uint64_t codes, uint16_t *pairs, int planes)
{
    int vectors = vectors_for(board->lines);
    Lanes firsts[PLANE_VECTORS];
    Words total = {0};
    for (int vector = 0; vector < vectors; vector++) {
        LineGroup group = load_group(board, vector, planes);
        firsts[vector] = every_other(equal_to_next(&group, planes));
        total += count_in_words(firsts[vector]);
    }
    for (; codes; codes &= codes - 1) {
        int code = __builtin_ctzll(codes);
        Words count = {0};
        for (int vector = 0; vector < vectors; vector++) {
            LineGroup group = load_group(board, vector, planes);
            count += count_in_words(firsts[vector] & cells_with(&group, code, planes));
        }
        pairs[code] = (uint16_t)sum_of_words(count);
    }
    return (int)sum_of_words(total);
}

#endif
