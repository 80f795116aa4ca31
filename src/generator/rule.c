#include "generator/rule.h"

/* The tiles of one line that have come to rest, from the wall on. */
typedef struct {
    int count;
    int merges;
    uint8_t ranks[SQUARE_MAX_SIZE];
    bool merged[SQUARE_MAX_SIZE];
} Pile;

static bool top_takes(const Rule *rule, const Pile *pile, int rank)
{
    int top = pile->count - 1;
    return top >= 0 && pile->ranks[top] == rank && (rule->absorbs || !pile->merged[top]) &&
           !(rule->merges_once && pile->merges > 0) &&
           !(rule->inert_rank && rank >= rule->inert_rank);
}

static void drop_tile(const Rule *rule, Pile *pile, int rank, bool may_merge)
{
    bool merged = false;
    while (may_merge && top_takes(rule, pile, rank)) {
        pile->count--;
        pile->merges++;
        rank++;
        merged = true;
        may_merge = rule->rolls_on;
    }
    pile->ranks[pile->count] = (uint8_t)rank;
    pile->merged[pile->count++] = merged;
}

/* Piles up the `length` cells that lie `step` apart. */
static Pile pile_up(const Rule *rule, const uint8_t *cells, int step, int length)
{
    Pile pile = {0};
    bool after_gap = false;
    for (int i = 0; i < length; i++) {
        int rank = cells[i * step];
        bool slides = pile.count != i;
        if (rank)
            drop_tile(rule, &pile, rank,
                      !(rule->must_touch && after_gap) && !(rule->must_rest && slides));
        after_gap = rank == 0;
    }
    return pile;
}

static bool slide_line(const Rule *rule, uint8_t *wall, int step, int length)
{
    Pile pile = rule->far_end ? pile_up(rule, wall + (length - 1) * step, -step, length)
                              : pile_up(rule, wall, step, length);
    while (rule->repeats && pile.merges > 0)
        pile = pile_up(rule, pile.ranks, 1, pile.count);

    bool changed = false;
    for (int i = 0; i < length; i++) {
        uint8_t rank = i < pile.count ? pile.ranks[rule->far_end ? pile.count - 1 - i : i] : 0;
        changed |= wall[i * step] != rank;
        wall[i * step] = rank;
    }
    return changed;
}

bool rule_slide(const Rule *rule, Square *square, int direction)
{
    if (!(rule->ways >> direction & 1))
        return square_slide(square, direction);

    bool vertical = direction >= MAXTILE_UP;
    int start = direction % 2 ? square->size - 1 : 0;
    int step = (vertical ? square->size : 1) * (direction % 2 ? -1 : 1);
    bool changed = false;
    for (int line = 0; line < square->size; line++) {
        uint8_t *wall = vertical ? square_at(square, start, line) : square_at(square, line, start);
        changed |= slide_line(rule, wall, step, square->size);
    }
    return changed;
}
