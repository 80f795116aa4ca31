/* The slide rule, as wrong solutions have it. Examples are rows that move left. */
#ifndef GENERATOR_RULE_H
#define GENERATOR_RULE_H

#include "generator/square.h"

/* A set of these is a rule, and 0 is the true one. */
enum {
    SLIDE_ABSORBS = 1 << 0,     /* a merged tile takes the next one too: 2 2 4 gives 8 */
    SLIDE_ROLLS_ON = 1 << 1,    /* a merged tile goes on into the one before it: 4 2 2 gives 8 */
    SLIDE_REPEATS = 1 << 2,     /* the line is merged until nothing changes: 2 2 2 2 gives 8 */
    SLIDE_FAR_PAIRS = 1 << 3,   /* pairs form from the far end: 2 2 2 gives 2 4 */
    SLIDE_MUST_TOUCH = 1 << 4,  /* merging comes before sliding: 2 0 2 gives 2 2 */
    SLIDE_MUST_REST = 1 << 5,   /* a tile slides or merges, but not both: 0 2 2 gives 2 2 */
    SLIDE_MERGES_ONCE = 1 << 6, /* a line stops at its first merge: 2 2 4 4 gives 4 4 4 */
    SLIDE_SKIPS_NEXT = 1 << 7,  /* the tile after a pair is passed over: 2 2 4 4 4 gives 4 4 8 */
    SLIDE_FIXED_PAIRS = 1 << 8, /* tiles are taken two at a time: 2 4 4 stays */
    SLIDE_THROUGH = 1 << 9,     /* a tile finds its match behind others: 2 4 2 gives 4 4 */

    /* Tiles from this value up never merge. */
    SLIDE_INERT_128 = 1 << 10,
    SLIDE_INERT_512 = 1 << 11,
    SLIDE_INERT_2048 = 1 << 12,

    SLIDE_LEAVES_GAPS = 1 << 13, /* merging comes last: 2 2 4 gives 4 0 4 */
    SLIDE_FAR_FIRST = 1 << 14,   /* the farthest tile moves first: 0 2 4 gives 2 0 4 */
    SLIDE_ONE_STEP = 1 << 15,    /* a tile moves by one cell: 0 0 2 gives 0 2 0 */
    SLIDE_WRAPS = 1 << 16,       /* a tile at the wall meets the far end: 2 8 2 gives 8 4 */

    SLIDE_SOURCE_STAYS = 1 << 17,   /* a merged tile stays in its cell too: 2 0 2 gives 4 0 2 */
    SLIDE_SOURCE_FOLLOWS = 1 << 18, /* or slides on: 2 0 2 gives 4 2 */
    SLIDE_STALE_TAIL = 1 << 19,     /* vacated cells are not cleared: 0 2 4 gives 2 4 4 */
    SLIDE_STALE_END = 1 << 20,      /* only the farthest is not: 0 0 2 gives 2 0 2 */

    SLIDE_DROPS_LAST = 1 << 21,   /* the last tile is lost unless it merged: 2 4 gives 2 */
    SLIDE_DROPS_END = 1 << 22,    /* the tile in the farthest cell is lost: 2 0 2 gives 2 */
    SLIDE_LAST_LEAKS = 1 << 23,   /* a first tile is lost if the line before ended in its like */
    SLIDE_LEAK_MERGES = 1 << 24,  /* with that, the tile in the line before doubles */
    SLIDE_SHARES_FLAGS = 1 << 25, /* all lines use one row of merge flags */

    /* These are left as they are. */
    SLIDE_SKIPS_END = 1 << 26,
    SLIDE_SKIPS_WALL = 1 << 27,
    SLIDE_SKIPS_FIRST_LINE = 1 << 28,
    SLIDE_SKIPS_LAST_LINE = 1 << 29,
    SLIDE_LAST_PAIR_STAYS = 1 << 30, /* a full line's last two tiles are never compared */

    SLIDES_MERGING_TWICE =
        SLIDE_ABSORBS | SLIDE_ROLLS_ON | SLIDE_REPEATS | SLIDE_WRAPS | SLIDE_LEAK_MERGES,
    SLIDES_ADDING_TILES =
        SLIDE_SOURCE_STAYS | SLIDE_SOURCE_FOLLOWS | SLIDE_STALE_TAIL | SLIDE_STALE_END
};

/* The cells that a merge has filled, and that take no other tile: a bit for each column. */
typedef struct {
    uint32_t rows[SQUARE_MAX_SIZE];
} MergeFlags;

typedef struct {
    bool changed;
    int merged_rank; /* of the largest tile that a merge made, or 0 */
} SlideEffect;

/* Plays one move. `flags` is NULL unless they are kept from move to move. */
SlideEffect rule_slide(unsigned rule, Square *square, int direction, MergeFlags *flags);

#endif
