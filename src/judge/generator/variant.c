#include "judge/generator/variant.h"

#include <string.h>

enum { SEEN_BITS = 14, MOVES_MASK = 31, NO_DIRECTION = -1 };

typedef struct {
    const Variant *variant;
    int best;
    int ceiling; /* no variant makes a tile larger than the sum of all */

    /* Fingerprints of searched boards, with the moves that were left in the low bits. */
    uint64_t *seen;
    uint64_t seen_mask;
} VariantSearch;

/* What the bans need to know of the moves so far. */
typedef struct {
    int direction;
    int run;
    int lull;
} RecentMoves;

static bool may_improve(const VariantSearch *search, const Square *square, int moves)
{
    int goal = search->best + 1;
    return moves > 0 && search->best < search->ceiling &&
           (search->variant->left_rule & SLIDES_MERGING_TWICE ||
            square_sum(square, goal - moves) >= rank_to_tile(goal));
}

static bool is_unseen(VariantSearch *search, const Square *square, RecentMoves recent, int moves)
{
    const Variant *variant = search->variant;
    uint64_t print = (uint64_t)(recent.run << 16 | recent.lull << 8);
    if (variant->longest_run || variant->never_back)
        print += (uint64_t)(recent.direction + 1);
    print = square_fingerprint(square, print);

    uint64_t *slot = &search->seen[print >> (64 - SEEN_BITS) & search->seen_mask];
    if ((*slot ^ print) <= MOVES_MASK &&
        (variant->forgets_depth || (int)(*slot & MOVES_MASK) >= moves))
        return false;
    *slot = (print & ~(uint64_t)MOVES_MASK) | (uint64_t)moves;
    return true;
}

static bool is_banned(const Variant *variant, RecentMoves recent, int direction)
{
    return (variant->never_left && direction == LEFT) ||
           (variant->never_back && (direction ^ 1) == recent.direction) ||
           (variant->longest_run && direction == recent.direction &&
            recent.run == variant->longest_run);
}

static void search_from(VariantSearch *search, const Square *square, RecentMoves recent, int moves)
{
    const Variant *variant = search->variant;
    int rank = square_max_rank(square);
    search->best = rank > search->best ? rank : search->best;
    if (!may_improve(search, square, moves) || !is_unseen(search, square, recent, moves))
        return;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (is_banned(variant, recent, direction))
            continue;
        Square next = *square;
        Rule rule = direction == LEFT ? variant->left_rule : 0;
        SlideEffect effect = rule_slide(rule, &next, direction, NULL);
        if (!effect.changed && !variant->plays_idle_moves)
            continue;
        RecentMoves onward = {direction, 0, 0};
        if (variant->longest_run)
            onward.run = direction == recent.direction ? recent.run + 1 : 1;
        if (variant->longest_lull && !effect.merged_rank)
            onward.lull = recent.lull + 1;
        if (!variant->longest_lull || onward.lull < variant->longest_lull)
            search_from(search, &next, onward, moves - 1);
    }
}

int variant_answer(const Variant *variant, const Square *square, int moves)
{
    uint64_t seen[1 << SEEN_BITS];
    size_t slots = (size_t)1 << (moves + 4 < SEEN_BITS ? moves + 4 : SEEN_BITS);
    VariantSearch search = {.variant = variant,
                            .ceiling = rank_within(square_sum(square, 0)),
                            .seen = memset(seen, 0, slots * sizeof *seen),
                            .seen_mask = slots - 1};
    search_from(&search, square, (RecentMoves){NO_DIRECTION, 0, 0}, moves);
    return search.best;
}
