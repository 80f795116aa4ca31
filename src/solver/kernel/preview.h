/* Counts what moves would merge, without playing them. */
#ifndef SOLVER_KERNEL_PREVIEW_H
#define SOLVER_KERNEL_PREVIEW_H

#include "solver/kernel/lines.h"

/* The steps below are long chains, so each is taken for several vectors at once. The processor then
 * always has independent work in view. */
enum { MOST_AT_ONCE = 3 };

/* The usual board has this many, and gets shorter code of its own. */
enum { FEW_LINES = 4 };

/* One vector of lines after a move: its tiles, and those of the watched code. */
typedef struct {
    Lanes tiles;
    Lanes watched;
} WatchedLines;

/* Counts the watched tiles that a move along the lines would merge into the one before. */
INLINE Words pairs_along(Lanes watched)
{
    return count_in_words(watched & ~every_other(watched));
}

/* The same across the lines.
 *
 * Going from line to line, each bit is a column of the board, and notes whether a watched tile
 * waits there for a partner. A watched tile flips the note, any other tile clears it, and a gap
 * leaves it alone. Two such steps in a row are again one such step, so all lanes are done by
 * doubling. `waiting` carries the notes from one vector to the next. */
INLINE Words pairs_across(const GappedLines *lines, int count, Lanes *waiting)
{
    int vectors = vectors_for((unsigned)count);
    Lanes flips[MOST_AT_ONCE];
    Lanes clears[MOST_AT_ONCE];
    UNROLLED
    for (int vector = 0; vector < vectors; vector++) {
        flips[vector] = lines[vector].masks[0];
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
        pairs += count_in_words(lines[vector].masks[0] & ~notes);
    }
    return pairs;
}

/* Puts a count in its place among a Preview's four. */
INLINE Words in_field(Words count, int wall, int next_axis)
{
    return count << 16 * (AXES * wall + next_axis);
}

/* In the first `count` lines: a constant, and a power of two or a number of whole vectors. */
INLINE Words pairs_in(const WatchedLines *after, int count, Lanes waiting[2])
{
    int vectors = vectors_for((unsigned)count);
    GappedLines lines[MOST_AT_ONCE];
    UNROLLED
    for (int vector = 0; vector < vectors; vector++)
        lines[vector] = (GappedLines){after[vector].tiles, {after[vector].watched}};
    close_gaps(lines, vectors, 1, count <= FEW_LINES ? 1 : GAPS_FROM_MERGES);

    Words along = {0};
    Words pairs = in_field(pairs_across(lines, count, &waiting[0]), 0, ACROSS);
    UNROLLED
    for (int vector = 0; vector < vectors; vector++) {
        along += pairs_along(lines[vector].masks[0]);
        Lanes distance = distance_to_wall(after[vector].tiles, LANE_BITS);
        lines[vector].tiles = shift_up(lines[vector].tiles, distance);
        lines[vector].masks[0] = shift_up(lines[vector].masks[0], distance);
    }
    pairs += in_field(pairs_across(lines, count, &waiting[1]), 1, ACROSS);
    return pairs + in_field(along, 0, ALONG) + in_field(along, 1, ALONG);
}

/* The watched pairs that each next move would merge, with these lines at either wall. */
INLINE Words watched_pairs(const WatchedLines *after, int lines)
{
    Lanes waiting[2] = {{0}, {0}};
    if (LANE_BITS == 16 && lines <= FEW_LINES)
        return pairs_in(after, FEW_LINES, waiting);
    if (lines <= LANES)
        return pairs_in(after, LANES, waiting);
    if (lines <= 2 * LANES || PLANE_VECTORS == 2)
        return pairs_in(after, 2 * LANES, waiting);
    if (lines <= MOST_AT_ONCE * LANES)
        return pairs_in(after, MOST_AT_ONCE * LANES, waiting);
    Words pairs = {0};
    for (int vector = 0; vector < vectors_for((unsigned)lines); vector++)
        pairs += pairs_in(after + vector, LANES, waiting);
    return pairs;
}

typedef struct {
    uint32_t watched, dropped;
    bool merges;
    bool twins_differ; /* in where the watched tiles are */
} Census;

/* Most moves lead nowhere, and this shows it from two masks, where a slide packs every plane. */
INLINE Census watch_planes(const Bitboard *board, Watch watch, int wall, WatchedLines *lines,
                           int planes)
{
    Lanes merges_seen = {0};
    Lanes twins_differ = {0};
    Words watched = {0};
    Words dropped = {0};
    int vector = 0;
    do {
        LineGroup group = load_group(board, vector, planes);
        Lanes equal = equal_to_next(&group, planes);
        Lanes grown = every_other(equal);
        Lanes tiles = group.tiles ^ (grown + grown);
        Lanes left_over = grown << 2 & (equal + equal) & ~equal;
        merges_seen |= grown;
        if (wall)
            grown = find_merges(&group, planes).grown[1];

        /* A tile that grows enters the watched code from the one below, or leaves it. */
        Lanes same = cells_with(&group, watch.code, planes) & tiles;
        Lanes below = cells_with(&group, watch.code_below, planes) & tiles;
        twins_differ |= left_over & (same | below);
        lines[vector] = (WatchedLines){tiles, (same & ~grown) | (below & grown)};
        watched += count_in_words(lines[vector].watched);
        dropped += count_in_words(below & ~grown);
    } while (++vector < vectors_for(board->lines));
    uint64_t counts = sum_of_words(watched + (dropped << 32));
    return (Census){(uint32_t)counts, (uint32_t)(counts >> 32), any(merges_seen),
                    any(twins_differ)};
}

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
