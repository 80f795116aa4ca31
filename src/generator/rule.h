/* The slide rule, as wrong solutions have it. Examples are rows that move left. */
#ifndef GENERATOR_RULE_H
#define GENERATOR_RULE_H

#include "generator/square.h"

/* Sets of directions. */
enum {
    WAY_LEFT = 1 << MAXTILE_LEFT,
    WAY_RIGHT = 1 << MAXTILE_RIGHT,
    WAY_UP = 1 << MAXTILE_UP,
    WAY_DOWN = 1 << MAXTILE_DOWN,
    ALL_WAYS = WAY_LEFT | WAY_RIGHT | WAY_UP | WAY_DOWN
};

/* All zero is the true rule. */
typedef struct {
    unsigned ways; /* the directions in which the faults below apply */

    bool absorbs;     /* a merged tile takes the next one too: 2 2 4 gives 8 */
    bool rolls_on;    /* a merged tile goes on into the one before it: 4 2 2 gives 8 */
    bool repeats;     /* the line is merged until nothing changes: 2 2 2 2 gives 8 */
    bool far_end;     /* pairs form from the far end: 2 2 2 gives 2 4 */
    bool must_touch;  /* merging comes before sliding: 2 0 2 gives 2 2 */
    bool must_rest;   /* a tile slides or merges, but not both: 0 2 2 gives 2 2 */
    bool merges_once; /* a line stops at its first merge: 2 2 4 4 gives 4 4 4 */
    int inert_rank;   /* unless 0, tiles from this rank up never merge */
} Rule;

/* Whether a tile can more than double in one move. */
static inline bool rule_merges_twice(const Rule *rule)
{
    return rule->absorbs || rule->rolls_on || rule->repeats;
}

/* Plays one move, and returns whether it changed anything. */
bool rule_slide(const Rule *rule, Square *square, int direction);

#endif
