/* Counts what moves would merge, without playing them. */
#ifndef SOLVER_KERNEL_PREVIEW_H
#define SOLVER_KERNEL_PREVIEW_H

#include "solver/kernel/lines.h"

/* Counting pairs is a long chain of steps, so each step is taken for up to this many vectors at
 * once. The processor then always has independent work in view. */
enum { MOST_AT_ONCE = 3 };

/* The game's own board has this many lines, and gets shorter code. */
enum { FEW_LINES = 4 };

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
        lines->left_over = left_over(equal, grown) & (same | below);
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

/* Counts the pairs of watched tiles that a move along the lines would merge. */
INLINE Words pairs_along(Lanes watched)
{
    return count_in_words(watched & ~every_other(watched));
}

/* The same for a move across the first `count` lines, of the tiles in masks[twin].
 *
 * Each bit stands for a column of the board. Going from line to line, it notes whether a watched
 * tile waits there for a partner. A watched tile flips the note, any other tile clears it, and a
 * gap leaves it alone. Two such steps in a row are again one such step, so a prefix scan does all
 * the lanes at once. `waiting` carries the notes from one vector to the next. */
INLINE Words pairs_across(const GappedLines *lines, int twin, int count, Lanes *waiting)
{
    int vectors = vectors_for((unsigned)count);
    Lanes flips[MOST_AT_ONCE];
    Lanes clears[MOST_AT_ONCE];
    UNROLLED
    for (int vector = 0; vector < vectors; vector++) {
        flips[vector] = lines[vector].masks[twin];
        clears[vector] = lines[vector].tiles ^ flips[vector];
    }
    UNROLLED
    for (int level = 0; level < __builtin_ctz(count < LANES ? count : LANES); level++) {
        UNROLLED
        for (int vector = 0; vector < vectors; vector++) {
            flips[vector] ^= earlier_lanes(flips[vector], 1 << level) & ~clears[vector];
            clears[vector] |= earlier_lanes(clears[vector], 1 << level);
        }
    }
    Words pairs = {0};
    UNROLLED
    for (int vector = 0; vector < vectors; vector++) {
        Lanes notes = flips[vector] ^ (*waiting & ~clears[vector]);
        *waiting = shuffle_lanes(notes, notes, splat(LANES - 1));
        pairs += count_in_words(lines[vector].masks[twin] & ~notes);
    }
    return pairs;
}

/* The counts for the four follow-ups share a word, at 16 bits each. */
INLINE Words in_field(Words count, int wall, int next_axis)
{
    return count << 16 * (AXES * wall + next_axis);
}

/* The watched pairs that each follow-up would merge in the first `count` lines. `count` is a
 * constant: a power of two, or whole vectors. `twins` is 1 if watched[0] serves for both walls. */
INLINE Words pairs_in(const WatchedLines *after, int count, int twins, Lanes waiting[2])
{
    int vectors = vectors_for((unsigned)count);
    int second = twins - 1;
    GappedLines lines[MOST_AT_ONCE];
    UNROLLED
    for (int vector = 0; vector < vectors; vector++)
        lines[vector] = (GappedLines){after[vector].tiles,
                                      {after[vector].watched[0], after[vector].watched[second]}};
    close_gaps(lines, vectors, twins, count <= FEW_LINES ? 1 : GAPS_FROM_MERGES);

    Words along[2] = {{0}, {0}};
    Words pairs = in_field(pairs_across(lines, 0, count, &waiting[0]), 0, ACROSS);
    UNROLLED
    for (int vector = 0; vector < vectors; vector++) {
        Lanes *masks = lines[vector].masks;
        along[0] += pairs_along(masks[0]);
        along[1] += pairs_along(masks[second]);
        Lanes distance = distance_to_wall(after[vector].tiles, LANE_BITS);
        lines[vector].tiles = shift_up(lines[vector].tiles, distance);
        masks[second] = shift_up(masks[second], distance);
    }
    pairs += in_field(pairs_across(lines, second, count, &waiting[1]), 1, ACROSS);
    return pairs + in_field(along[0], 0, ALONG) + in_field(along[1], 1, ALONG);
}

/* As pairs_in. A `count` of 0 stands for any number of `vectors`, which are taken one by one. */
INLINE uint64_t watched_pairs(const WatchedLines *after, int count, int vectors, int twins)
{
    Lanes waiting[2] = {{0}, {0}};
    if (count > 0)
        return sum_of_words(pairs_in(after, count, twins, waiting));
    Words pairs = {0};
    for (int vector = 0; vector < vectors; vector++)
        pairs += pairs_in(after + vector, LANES, twins, waiting);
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

/* For a board of at most `count` lines, as in watched_pairs. */
INLINE Preview preview_lines(const Bitboard *board, Watch watch, int count)
{
    WatchedLines after[PLANE_VECTORS];
    int vectors = vectors_for(count > 0 ? (unsigned)count : board->lines);
    Census census = WITH_PLANES(board->planes, watch_first_twin, board, watch, vectors, after);
    Preview preview = {ALL_FOLLOW_UPS, census.merges, (uint16_t)census.dropped};
    /* If the search can spare every watched tile, it need not know which of them merge. */
    int excess = (int)(census.dropped + 2 * census.watched) - watch.spare;
    if (excess <= 0)
        return preview;

    uint64_t pairs;
    if (census.twins_differ) {
        watch_second_twin(after, vectors);
        pairs = watched_pairs(after, count, vectors, 2);
    } else {
        pairs = watched_pairs(after, count, vectors, 1);
    }
    /* A pair that merges saves two watched tiles, which count as four. */
    preview.follow_ups = follow_ups_with(4 * pairs, (uint64_t)excess);
    return preview;
}

/* ---- All pairs ---- */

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
