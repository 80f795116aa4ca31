/* A kernel plays moves on bitboards with one instruction set. All kernels give the same results.
 *
 * The Makefile compiles each kernel three times, once for each lane width. Every function below
 * picks the copy that fits the board that it is given, so no caller ever chooses one. */
#ifndef SOLVER_KERNEL_KERNEL_H
#define SOLVER_KERNEL_KERNEL_H

#include "solver/kernel/bitboard.h"

/* The axis of a move, as a bitboard sees it: along its lines, or across them. */
enum { ALONG, ACROSS };

/* What a preview looks at. It covers two moves: one along the lines, and the follow-up after it.
 *
 * The search loses the tiles of `code_below` that the first move leaves unmerged, and then the
 * tiles of `code`, the watched ones, that the follow-up leaves unmerged. A watched tile is twice as
 * large, so it counts as two. A code of 0 stands for no tiles. */
typedef struct {
    uint8_t code;
    uint8_t code_below; /* one less than `code`, unless either is 0 */
    uint16_t spare;     /* the most that may be lost, in tiles of `code_below`; up to MAX_SPARE */
} Watch;

/* No board can lose more. */
enum { MAX_SPARE = 2 * BOARD_MAX_CELLS };

typedef struct {
    uint8_t follow_ups; /* the follow_up_bit of each that loses no more than is spare */
    bool merges;        /* the first move merges tiles, of any code */
    uint16_t dropped;   /* the tiles of `code_below` that the first move leaves unmerged */
} Preview;

/* Stands for a first move towards `wall`, followed by either move on `next_axis`. */
static inline int follow_up_bit(int wall, int next_axis)
{
    return 1 << (AXES * wall + next_axis);
}

enum { ALL_FOLLOW_UPS = 15 };

/* A kernel's code for one lane width. Call it only through the functions below. */
typedef struct {
    void (*transpose)(const Bitboard *from, Bitboard *to);
    void (*pack)(Bitboard *board);
    Preview (*preview)(const Bitboard *board, Watch watch);
    void (*slide)(const Bitboard *from, Bitboard *to);
    void (*switch_twin)(Bitboard *board);
    bool (*is_flush)(const Bitboard *board, int wall);
    int (*count_pairs)(const Bitboard *board, uint64_t codes, uint16_t *pairs);
} Moves;

typedef struct {
    const char *name;
    const Moves *for_width[LANE_WIDTHS];
} Kernel;

/* The kernels that this processor can run, fastest first; NULL past the last. */
const Kernel *kernel_at(int index);

/* NULL if there is none of that name, or this processor cannot run it. */
const Kernel *kernel_named(const char *name);

/* Gives `to` the same tiles as lines of the other axis, packed. Its lanes may have another width.
 */
static inline void kernel_transpose(const Kernel *kernel, const Bitboard *from, Bitboard *to)
{
    kernel->for_width[from->lane_width]->transpose(from, to);
}

/* For lines with gaps: notes in `cells` where the tiles are, and packs them against bit 0. */
static inline void kernel_pack(const Kernel *kernel, Bitboard *board)
{
    kernel->for_width[board->lane_width]->pack(board);
}

/* Tells what two moves would lose, without playing either. The board's planes must be enough for
 * the watch's `code_below`, and for one less than its `code`. */
static inline Preview kernel_preview(const Kernel *kernel, const Bitboard *board, Watch watch)
{
    return kernel->for_width[board->lane_width]->preview(board, watch);
}

/* Plays the move towards bit 0. `to` gets one plane more if a tile that the move makes needs it. */
static inline void kernel_slide(const Kernel *kernel, const Bitboard *from, Bitboard *to)
{
    kernel->for_width[from->lane_width]->slide(from, to);
}

/* Turns what kernel_slide gave into the result of the opposite move. */
static inline void kernel_switch_twin(const Kernel *kernel, Bitboard *board)
{
    kernel->for_width[board->lane_width]->switch_twin(board);
}

/* Whether every tile already lies against that wall, or could only shift there as a whole. */
static inline bool kernel_is_flush(const Kernel *kernel, const Bitboard *board, int wall)
{
    return kernel->for_width[board->lane_width]->is_flush(board, wall);
}

/* Returns how many pairs a move along the lines would merge. For each bit c of `codes`, pairs[c]
 * receives how many of them have the code c. */
static inline int kernel_count_pairs(const Kernel *kernel, const Bitboard *board, uint64_t codes,
                                     uint16_t *pairs)
{
    return kernel->for_width[board->lane_width]->count_pairs(board, codes, pairs);
}

/* For kernel_count_pairs: a bit for each code of which there are two tiles or more. */
static inline uint64_t codes_with_pairs(const uint16_t *tiles, int last_code)
{
    uint64_t codes = 0;
    for (int code = 1; code <= last_code; code++)
        codes |= (uint64_t)(tiles[code] >= 2) << code;
    return codes;
}

#endif
