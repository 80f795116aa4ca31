/* Moves on bit planes for each instruction set, and the choice among them. All give the same
 * results. The Makefile compiles an instruction set's file once for each lane width. */
#ifndef SOLVER_KERNEL_KERNEL_H
#define SOLVER_KERNEL_KERNEL_H

#include "solver/kernel/bitboard.h"

/* The axis of a move, as a bitboard sees it. */
enum { ALONG, ACROSS };

/* The tiles that a preview counts. A code of 0 stands for none. */
typedef struct {
    uint8_t code;
    uint8_t code_below; /* of the tiles half as large */
    /* If the dropped tiles and twice the watched are no more, all the watched count as stranded. */
    uint16_t spare;
} Watch;

/* What the twin moves along a board's lines would do. */
typedef struct {
    uint64_t stranded_counts;
    uint16_t dropped; /* the tiles of the code below that they would leave unmerged */
    bool merges;
} Preview;

/* How many tiles of the watched code, at that wall, the move after that would leave unmerged. */
static inline int preview_stranded(Preview preview, int wall, int next_axis)
{
    return (uint16_t)(preview.stranded_counts >> 16 * (AXES * wall + next_axis));
}

static inline int follow_up_bit(int wall, int next_axis)
{
    return 1 << (AXES * wall + next_axis);
}

/* The follow-up bits of the counts that are `most` or less. All four are taken from 2^15 + most at
 * once, which leaves their top bits set, and a multiplication gathers those. */
static inline int preview_within(Preview preview, uint64_t most)
{
    const uint64_t ones = UINT64_C(0x0001000100010001);
    most = most < BOARD_MAX_CELLS ? most : BOARD_MAX_CELLS;
    uint64_t within = ((most + (1 << 15)) * ones - preview.stranded_counts) >> 15 & ones;
    return (int)(within * UINT64_C(0x1000200040008000) >> 60);
}

typedef struct {
    /* Makes lines of the other axis. */
    void (*transpose)(const Bitboard *from, Bitboard *to);
    /* For lines with gaps: notes where the tiles are, and packs them against bit 0. */
    void (*pack)(Bitboard *board);
    Preview (*preview)(const Bitboard *board, Watch watch);
    /* Plays the move towards bit 0. It adds a plane if the codes that it makes need one. */
    void (*slide)(const Bitboard *from, Bitboard *to);
    /* Turns what `slide` gave into the result of the opposite move. */
    void (*switch_twin)(Bitboard *board);
    /* Whether every tile already lies against that wall, or could only shift there as a whole. */
    bool (*is_flush)(const Bitboard *board, int wall);
    /* Returns how many pairs either move would merge. For each bit c of `codes`, pairs[c] receives
     * how many of them have the code c. */
    int (*count_pairs)(const Bitboard *board, uint64_t codes, uint16_t *pairs);
} Moves;

typedef struct {
    const char *name;
    const Moves *moves[LANE_WIDTHS];
} Kernel;

static inline const Moves *moves_for(const Kernel *kernel, const Bitboard *board)
{
    return kernel->moves[board->lane_width];
}

/* For count_pairs: the codes of which there are two tiles or more. */
static inline uint64_t codes_with_pairs(const uint16_t *tiles, int last_code)
{
    uint64_t codes = 0;
    for (int code = 1; code <= last_code; code++)
        codes |= (uint64_t)(tiles[code] >= 2) << code;
    return codes;
}

/* The kernels that this processor can run, fastest first; NULL past the last. */
const Kernel *kernel_at(int index);

/* NULL if there is none of that name, or this processor cannot run it. */
const Kernel *kernel_named(const char *name);

#endif
