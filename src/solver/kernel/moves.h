/* Defines one kernel's Moves for one lane width. Define KERNEL as the kernel's name first. */
#ifndef SOLVER_KERNEL_MOVES_H
#define SOLVER_KERNEL_MOVES_H

#include <assert.h>

#include "solver/kernel/preview.h"
#include "solver/kernel/slide.h"
#include "solver/kernel/transpose.h"

extern const Moves JOIN(KERNEL, _moves, 16), JOIN(KERNEL, _moves, 32), JOIN(KERNEL, _moves, 64);

/* Whether this copy of the code may be given the board. kernel.h sees to it that it always may. */
INLINE bool fits(const Bitboard *board)
{
    return lane_bits(board->lane_width) == LANE_BITS && board->length <= LANE_BITS &&
           board->lines > 0 && board->planes >= MIN_PLANES && board->planes <= MAX_PLANES;
}

static void transpose(const Bitboard *from, Bitboard *to)
{
    assert(fits(from) && from != to);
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
    assert(fits(board));
    WITH_PLANES(board->planes, pack_planes, board);
}

static Preview preview(const Bitboard *board, Watch watch)
{
    assert(fits(board) && watch.spare <= MAX_SPARE);
    assert(watch.code == 0 || watch.code_below == 0 || watch.code == watch.code_below + 1);
    /* A higher code would be mistaken for a lower. The first that the planes cannot hold is taken
     * for 0, so no tile is found to have it, which is right. */
    assert(watch.code <= 1 << board->planes && watch.code_below < 1 << board->planes);
    return preview_moves(board, watch);
}

static void slide(const Bitboard *from, Bitboard *to)
{
    assert(fits(from) && from != to);
    WITH_PLANES(from->planes, slide_planes, from, to);
}

static void switch_twin(Bitboard *board)
{
    assert(fits(board) && board->wall == 0);
    WITH_PLANES(board->planes, switch_twin_planes, board);
}

static bool is_flush(const Bitboard *board, int wall)
{
    assert(fits(board));
    return !any(gaps_towards(board, wall));
}

static int count_pairs(const Bitboard *board, uint64_t codes, uint16_t *pairs)
{
    assert(fits(board) && codes >> ((1 << board->planes) - 1) <= 1);
    return WITH_PLANES(board->planes, count_pairs_planes, board, codes, pairs);
}

const Moves JOIN(KERNEL, _moves, LANE_BITS) = {transpose,   pack,     preview,    slide,
                                               switch_twin, is_flush, count_pairs};

#endif
