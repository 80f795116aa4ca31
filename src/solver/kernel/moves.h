/* One instruction set's Moves for one lane width, with code of its own for each count of planes.
 * Define KERNEL as its name first. */
#ifndef SOLVER_KERNEL_MOVES_H
#define SOLVER_KERNEL_MOVES_H

#include "solver/kernel/preview.h"
#include "solver/kernel/slide.h"
#include "solver/kernel/transpose.h"

_Static_assert(MIN_PLANES == 3 && MAX_PLANES == 6, "WITH_PLANES has a case for each");

#define WITH_PLANES(planes, function, ...)                                                         \
    ((planes) == 4   ? function(__VA_ARGS__, 4)                                                    \
     : (planes) == 3 ? function(__VA_ARGS__, 3)                                                    \
     : (planes) == 5 ? function(__VA_ARGS__, 5)                                                    \
                     : function(__VA_ARGS__, 6))

extern const Moves JOIN(KERNEL, _moves, 16), JOIN(KERNEL, _moves, 32), JOIN(KERNEL, _moves, 64);

static void transpose(const Bitboard *from, Bitboard *to)
{
    to->lines = from->length;
    to->length = from->lines;
    to->lane_width = lane_width_for(from->lines);
    to->planes = from->planes;
    to->wall = 0;
    if (from->lines <= 16) {
        transpose_planes(from, to, 16);
        JOIN(KERNEL, _moves, 16).pack(to);
    } else if (from->lines <= 32) {
        transpose_planes(from, to, 32);
        JOIN(KERNEL, _moves, 32).pack(to);
    } else {
        transpose_planes(from, to, 64);
        JOIN(KERNEL, _moves, 64).pack(to);
    }
}

static void pack(Bitboard *board)
{
    WITH_PLANES(board->planes, pack_planes, board);
}

/* Seldom needed, so it is kept out of the way. */
static __attribute__((noinline)) uint64_t pairs_of_second_twin(const Bitboard *board, Watch watch)
{
    WatchedLines lines[PLANE_VECTORS];
    WITH_PLANES(board->planes, watch_planes, board, watch, 1, lines);
    return sum_of_words(watched_pairs(lines, board->lines)) >> 32;
}

static Preview preview(const Bitboard *board, Watch watch)
{
    WatchedLines lines[PLANE_VECTORS];
    Census census = WITH_PLANES(board->planes, watch_planes, board, watch, 0, lines);
    Preview preview = {census.watched * UINT64_C(0x0001000100010001), (uint16_t)census.dropped,
                       census.merges};
    if (census.dropped + 2 * census.watched <= watch.spare)
        return preview;
    uint64_t pairs = sum_of_words(watched_pairs(lines, board->lines));
    if (census.twins_differ)
        pairs = (uint32_t)pairs | pairs_of_second_twin(board, watch) << 32;
    preview.stranded_counts -= 2 * pairs;
    return preview;
}

static void slide(const Bitboard *from, Bitboard *to)
{
    WITH_PLANES(from->planes, slide_planes, from, to);
}

static void switch_twin(Bitboard *board)
{
    WITH_PLANES(board->planes, switch_twin_planes, board);
}

static int count_pairs(const Bitboard *board, uint64_t codes, uint16_t *pairs)
{
    return WITH_PLANES(board->planes, count_pairs_planes, board, codes, pairs);
}

const Moves JOIN(KERNEL, _moves, LANE_BITS) = {transpose,   pack,     preview,    slide,
                                               switch_twin, is_flush, count_pairs};

#endif
