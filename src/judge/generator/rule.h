/* The slide rule, as wrong solutions have it. Examples are rows that move left. */
#ifndef JUDGE_GENERATOR_RULE_H
#define JUDGE_GENERATOR_RULE_H

#include "judge/generator/square.h"

/* A set of these faults. 0 is the true rule. */
typedef uint64_t Rule;

#define FAULT(bit) ((Rule)1 << (bit))

#define SLIDE_ABSORBS FAULT(0)    /* a merged tile takes the next one too: 2 2 4 gives 8 */
#define SLIDE_ROLLS_ON FAULT(1)   /* a merged tile goes on into the one before it: 4 2 2 gives 8 */
#define SLIDE_REPEATS FAULT(2)    /* the line is merged until nothing changes: 2 2 2 2 gives 8 */
#define SLIDE_TWO_PASSES FAULT(3) /* it is merged just twice */
#define SLIDE_FLAGS_SOURCE FAULT(4) /* the wrong cell is marked as merged */
#define SLIDE_WRAPS FAULT(5)        /* a tile at the wall meets the far end: 2 8 2 gives 8 4 */
#define SLIDE_RUN_DOUBLES FAULT(6)  /* each tile of a run doubles its first: 2 2 2 gives 8 */

#define SLIDE_FAR_PAIRS FAULT(7)     /* pairs form from the far end: 2 2 2 gives 2 4 */
#define SLIDE_THROUGH FAULT(8)       /* a tile finds its match behind others: 2 4 2 gives 4 4 */
#define SLIDE_MUST_TOUCH FAULT(9)    /* merging comes before sliding: 2 0 2 gives 2 2 */
#define SLIDE_MUST_REST FAULT(10)    /* a tile slides or merges, but not both: 0 2 2 gives 2 2 */
#define SLIDE_SLID_IS_DONE FAULT(11) /* a tile that has slid takes no other */
#define SLIDE_MERGES_ONCE FAULT(12)  /* a line stops at its first merge: 2 2 4 4 gives 4 4 4 */
#define SLIDE_SKIPS_NEXT FAULT(13)   /* the tile after a pair is passed over */
#define SLIDE_FIXED_PAIRS FAULT(14)  /* tiles are taken two at a time: 2 4 4 stays */
#define SLIDE_FIRST_PAIR_STAYS FAULT(15) /* nothing merges into the cell at the wall */
#define SLIDE_LAST_PAIR_STAYS FAULT(16)  /* a full line's last two tiles are never compared */
#define SLIDE_SHARES_FLAGS FAULT(17)     /* all lines use one row of merge flags */
#define SLIDE_INERT_128 FAULT(18)        /* tiles from 128 up never merge */
#define SLIDE_INERT_512 FAULT(19)
#define SLIDE_INERT_2048 FAULT(20)

#define SLIDE_LEAVES_GAPS FAULT(21)    /* merging comes last: 2 2 4 gives 4 0 4 */
#define SLIDE_ONE_GAP_BEFORE FAULT(22) /* only the first gap is closed before merging */
#define SLIDE_ONE_GAP_AFTER FAULT(23)  /* or after it */
#define SLIDE_FAR_FIRST FAULT(24)      /* the farthest tile moves first: 0 2 4 gives 2 0 4 */
#define SLIDE_ONE_STEP FAULT(25)       /* a tile moves by one cell: 0 0 2 gives 0 2 0 */

#define SLIDE_SOURCE_STAYS FAULT(26)   /* a merged tile stays in its cell too: 2 0 2 gives 4 0 2 */
#define SLIDE_SOURCE_FOLLOWS FAULT(27) /* or slides on: 2 0 2 gives 4 2 */
#define SLIDE_STALE_TAIL FAULT(28)     /* vacated cells are not cleared: 0 2 4 gives 2 4 4 */
#define SLIDE_STALE_END FAULT(29)      /* only the farthest is not: 0 0 2 gives 2 0 2 */

#define SLIDE_DROPS_LAST FAULT(30)    /* the last tile is lost unless it merged: 2 4 gives 2 */
#define SLIDE_DROPS_END FAULT(31)     /* the tile in the farthest cell is lost */
#define SLIDE_DROPS_RESTING FAULT(32) /* a tile that need not move is lost, except at the wall */
#define SLIDE_LAST_LEAKS FAULT(33)  /* a first tile is lost if the line before ended in its like */
#define SLIDE_LEAK_MERGES FAULT(34) /* with that, the tile in the line before doubles */

#define SLIDE_SKIPS_END FAULT(35) /* the farthest cell is left as it is */
#define SLIDE_SKIPS_WALL FAULT(36)
#define SLIDE_SKIPS_FIRST_LINE FAULT(37)
#define SLIDE_SKIPS_LAST_LINE FAULT(38)

/* With these a tile can more than double in a move, or the sum of the tiles can grow. */
#define SLIDES_MERGING_TWICE                                                                       \
    (SLIDE_ABSORBS | SLIDE_ROLLS_ON | SLIDE_REPEATS | SLIDE_TWO_PASSES | SLIDE_FLAGS_SOURCE |      \
     SLIDE_WRAPS | SLIDE_LEAK_MERGES)
#define SLIDES_ADDING_TILES                                                                        \
    (SLIDE_RUN_DOUBLES | SLIDE_SOURCE_STAYS | SLIDE_SOURCE_FOLLOWS | SLIDE_STALE_TAIL |            \
     SLIDE_STALE_END)

/* The cells that a merge has filled, and that take no other tile: a bit for each column. */
typedef struct {
    uint32_t rows[SQUARE_MAX_SIZE];
} MergeFlags;

typedef struct {
    bool changed;
    int merged_rank; /* of the largest tile that a merge made, or 0 */
} SlideEffect;

/* Plays one move. `flags` is NULL unless they are kept from move to move. */
SlideEffect rule_slide(Rule rule, Square *square, int direction, MergeFlags *flags);

#endif
