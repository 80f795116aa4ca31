#include "judge/diagnosis/search_suspects.h"

#include <string.h>

enum { EVERY_POSITION = (1 << MODEL_MAX_MOVES) - 1 };

static Suspect *add_traversal(Suspects *suspects, Mistake mistake, Traversal traversal,
                              const char *detail)
{
    return suspects_add(suspects, mistake, (Model){.traversal = traversal}, detail);
}

void suspects_add_missing_directions(Suspects *suspects)
{
    for (unsigned ways = 1; ways < ALL_WAYS; ways++) {
        bool has_one_left = __builtin_popcount(ways) == DIRECTIONS - 1;
        Suspect *suspect =
            add_traversal(suspects, has_one_left ? MISTAKE_ONE_PATH : MISTAKE_MISSING_DIRECTION,
                          (Traversal){.missing_ways = ways}, "It never moves");
        suspect_append_set(suspect, ways, true);
        suspect_append(suspect, ".");
    }
    /* On a board that stays turned, the direction that is missing depends on the last move. */
    for (int i = 0; i < DIRECTIONS * DIRECTIONS; i++) {
        Traversal traversal = {.stays_turned = true,
                               .own_way = (uint8_t)(i / DIRECTIONS),
                               .missing_ways = 1U << i % DIRECTIONS};
        bool bans_repeat = i / DIRECTIONS == i % DIRECTIONS;
        add_traversal(suspects, bans_repeat ? MISTAKE_NEVER_REPEATS : MISTAKE_MISSING_DIRECTION,
                      traversal,
                      bans_repeat ? "One direction is banned on the first move too."
                                  : "Of the board's four rotations, one is never played.")
            ->rare = true;
    }
}

/* Whether the positions are all next to each other, or every other one. */
static bool is_regular(unsigned positions)
{
    positions >>= __builtin_ctz(positions);
    unsigned filled = positions & 2 ? positions : positions * 3;
    return (filled & (filled + 1)) == 0;
}

static void add_repeat_bans(Suspects *suspects, int moves, IdleMove idle, bool bans_reverse)
{
    /* A ban on the last move alone is harmless, as its opposite merges the same pair. */
    unsigned every = (1U << (bans_reverse ? moves : moves - 1)) - 1;
    for (unsigned positions = every & ~1U; positions > 0; positions -= 2) {
        if (moves > EASY_MOVES && !is_regular(positions))
            continue;
        bool is_general = positions + 1 == every;
        Traversal traversal = {.idle = idle,
                               .no_repeat_at = is_general ? EVERY_POSITION : positions};
        traversal.no_reverse_at = bans_reverse ? traversal.no_repeat_at : 0;
        Suspect *suspect = add_traversal(
            suspects, MISTAKE_NEVER_REPEATS, traversal,
            bans_reverse ? "Nor does it follow a move by its opposite, which can also be needed."
                         : "");
        suspect->rare = !is_general;
        if (!is_general) {
            suspect_append(suspect, bans_reverse ? "\n" : "");
            suspect_append(suspect, "The ban shows only on move");
            suspect_append_set(suspect, positions, false);
            suspect_append(suspect, ".");
        }
    }
}

static void add_bans(Suspects *suspects, int moves, IdleMove idle)
{
    add_repeat_bans(suspects, moves, idle, false);
    add_repeat_bans(suspects, moves, idle, true);
    add_traversal(suspects, MISTAKE_MISSING_SEQUENCES,
                  (Traversal){.idle = idle, .no_reverse_at = EVERY_POSITION},
                  "It never follows a move by its opposite.");
    add_traversal(suspects, MISTAKE_MISSING_SEQUENCES,
                  (Traversal){.idle = idle, .no_third_repeat = true},
                  "It never plays a direction three times in a row.");
    add_traversal(suspects, MISTAKE_MISSING_SEQUENCES,
                  (Traversal){.idle = idle, .never_turns = true},
                  "It plays all of its moves in one direction.");
    for (int form = 0; form < 3; form++)
        add_traversal(
            suspects, MISTAKE_MISSING_SEQUENCES,
            (Traversal){.idle = idle, .most_uses = 1 + form % 2, .ends_freely = form == 2},
            "It limits how often a direction is used, as a permutation does.");
}

static void add_prunings(Suspects *suspects, IdleMove idle)
{
    static const char *const details[] = {
        [PRUNING_NO_MERGE] = "It gives up after a move that merges nothing.",
        [PRUNING_TWO_LULLS] = "It gives up after two moves in a row that merge nothing.",
        [PRUNING_THREE_LULLS] = "It gives up after three moves in a row that merge nothing.",
        [PRUNING_NO_GROWTH] = "It gives up after a move that makes no larger tile.",
    };
    for (Pruning pruning = PRUNING_NO_MERGE; pruning <= PRUNING_NO_GROWTH; pruning++)
        add_traversal(suspects, MISTAKE_UNSOUND_PRUNING,
                      (Traversal){.idle = idle, .pruning = pruning}, details[pruning]);
}

/* Whether each direction is a quarter turn from the one before it. */
static bool goes_round(const uint8_t *order)
{
    return (order[0] ^ 1) == order[2];
}

/* Programs that slide one way only, and turn the board for the others. */
static void add_turning(Suspects *suspects, Traversal base)
{
    for (base.own_way = 0; base.own_way < DIRECTIONS; base.own_way++) {
        /* A rotating loop starts with no turn or with one. */
        bool rotates = goes_round(base.order) &&
                       (base.own_way == base.order[0] || base.own_way == base.order[3]);
        for (int form = 0; form < (rotates ? 4 : base.own_way == LEFT ? 2 : 0); form++) {
            Traversal traversal = base;
            traversal.idle = IDLE_LEAVES_TURNED;
            traversal.mirrors = form == 1;
            traversal.stays_turned = form >= 2;
            if (form == 3)
                traversal.idle = IDLE_ENDS_LOOP;
            add_traversal(suspects, form == 3 ? MISTAKE_STOPS_AT_IDLE_MOVE : MISTAKE_LEFT_ROTATED,
                          traversal, "");
            traversal.idle = IDLE_TURNS_NEXT;
            if (form < 3)
                add_traversal(suspects, MISTAKE_LEFT_ROTATED, traversal, "");
        }
        for (Restoring restoring = RESTORE_NEVER; rotates && restoring <= RESTORE_NO_LIST;
             restoring++) {
            Traversal traversal = base;
            traversal.restoring = restoring;
            traversal.stays_turned = true;
            add_traversal(suspects, MISTAKE_NOT_RESTORED, traversal, "");
            /* Or each move is a quarter turn from the one before it. */
            int unturned = base.own_way == base.order[0];
            memset(traversal.order + unturned, base.order[unturned], DIRECTIONS - unturned);
            if (!unturned || restoring == RESTORE_ONE_COPY)
                add_traversal(suspects, MISTAKE_NOT_RESTORED, traversal, "");
        }
    }
}

static const struct {
    Mistake mistake;
    Traversal traversal;
    const char *detail;
} ordered_faults[] = {
    {MISTAKE_NOT_RESTORED, {.restoring = RESTORE_NEVER}, ""},
    {MISTAKE_NOT_RESTORED, {.restoring = RESTORE_AT_TOP}, ""},
    {MISTAKE_NOT_RESTORED, {.restoring = RESTORE_ONE_BACKUP}, ""},
    {MISTAKE_NOT_RESTORED, {.restoring = RESTORE_ONE_COPY}, ""},
    {MISTAKE_NOT_RESTORED,
     {.restoring = RESTORE_INPUT},
     "It goes back to the input, not to the last board."},
    {MISTAKE_TOO_FEW_MOVES,
     {.counts_branches = true},
     "The depth grows from branch to branch, as with ++depth for depth + 1."},
    {MISTAKE_STALE_FLAGS, {.clearing = CLEARING_NEVER}, "They are never cleared."},
    {MISTAKE_STALE_FLAGS, {.clearing = CLEARING_EACH_LEVEL}, "They survive from a sibling branch."},
    {MISTAKE_STALE_FLAGS, {.clearing = CLEARING_ON_ENTRY}, "They survive from a sibling branch."},
    {MISTAKE_STALE_FLAGS, {.clearing = CLEARING_AFTER_BRANCH}, "They are cleared too late."},
    {MISTAKE_GREEDY, {.pruning = PRUNING_GREEDY_TILE}, ""},
    {MISTAKE_GREEDY, {.pruning = PRUNING_GREEDY_SCORE}, ""},
    {MISTAKE_GREEDY, {.pruning = PRUNING_GREEDY_SPACE}, ""},
    {MISTAKE_VISITED_IGNORES_DEPTH, {.pruning = PRUNING_SEEN}, ""},
    {MISTAKE_UNSOUND_PRUNING,
     {.pruning = PRUNING_BEHIND_BEST},
     "It gives up if another path had a larger tile after as many moves."},
    {MISTAKE_UNSOUND_PRUNING,
     {.pruning = PRUNING_LINEAR_BOUND},
     "Its bound multiplies by the moves left, where it should double for each."},
    {MISTAKE_MISSING_SEQUENCES,
     {.ascending = true},
     "It tries combinations, which hold the directions in one order only."},
    {MISTAKE_FALLS_THROUGH, {.falls_through = true}, ""},
};

/* What these searches find depends on the order in which they try the directions. */
static void add_ordered(Suspects *suspects, int moves, Traversal base)
{
    for (size_t i = 0; i < sizeof ordered_faults / sizeof *ordered_faults; i++)
        for (IdleMove idle = IDLE_PLAYED; idle <= IDLE_SKIPPED; idle++) {
            Traversal traversal = ordered_faults[i].traversal;
            memcpy(traversal.order, base.order, sizeof base.order);
            traversal.ordered = true;
            traversal.idle = idle;
            add_traversal(suspects, ordered_faults[i].mistake, traversal, ordered_faults[i].detail);
        }
    Traversal traversal = base;
    traversal.idle = IDLE_ENDS_LOOP;
    add_traversal(suspects, MISTAKE_STOPS_AT_IDLE_MOVE, traversal, "");
    suspects_add(suspects, MISTAKE_STOPS_AT_IDLE_MOVE,
                 (Model){.traversal = traversal, .scoring = SCORING_LAST_BOARDS}, "");

    /* In a longer game there are too many lists of moves for a solution to try each. */
    traversal = base;
    traversal.restoring = RESTORE_NO_LIST;
    for (int form = 0; form < 2 && moves <= EASY_MOVES; form++) {
        traversal.low_digits_first = form == 1;
        add_traversal(suspects, MISTAKE_NOT_RESTORED, traversal, "");
    }

    traversal.restoring = RESTORE_NEVER;
    for (traversal.spared_ways = 1; traversal.spared_ways < ALL_WAYS; traversal.spared_ways++)
        add_traversal(suspects, MISTAKE_NOT_RESTORED, traversal, "");

    /* The last branch needs no restoring, so programs differ on it. */
    traversal.restoring = RESTORE_SOME_WAYS;
    for (int form = 0; form < 2 * (DIRECTIONS - 1); form++) {
        unsigned missed = 1U << base.order[form / 2] | (form % 2U) << base.order[DIRECTIONS - 1];
        traversal.spared_ways = ALL_WAYS & ~missed;
        add_traversal(suspects, MISTAKE_NOT_RESTORED, traversal,
                      "Only one of the branches fails to restore it.");
    }
    add_turning(suspects, base);
}

static void add_every_order(Suspects *suspects, int moves)
{
    bool is_first = true;
    for (int digits = 0; digits < 1 << 2 * DIRECTIONS; digits++) {
        Traversal base = {.ordered = true};
        unsigned used = 0;
        for (int i = 0; i < DIRECTIONS; i++) {
            base.order[i] = (uint8_t)(digits >> 2 * i & 3);
            used |= 1U << base.order[i];
        }
        if (used != ALL_WAYS)
            continue;
        int start = suspects->count;
        add_ordered(suspects, moves, base);
        /* The plain forms of a board that is not restored are often seen, in every order. */
        for (Suspect *added = suspects->all + start; added < suspects->all + suspects->count;
             added++) {
            const Traversal *traversal = &added->model.traversal;
            added->rare = traversal->stays_turned || traversal->spared_ways ||
                          traversal->low_digits_first || traversal->restoring == RESTORE_INPUT ||
                          !(is_first || (traversal->restoring && traversal->idle == IDLE_PLAYED));
        }
        is_first = false;
    }
}

void suspects_add_searches(Suspects *suspects, int moves)
{
    for (IdleMove idle = IDLE_PLAYED; idle <= IDLE_SKIPPED; idle++) {
        add_bans(suspects, moves, idle);
        add_prunings(suspects, idle);
    }
    add_traversal(suspects, MISTAKE_STALE_FLAGS, (Traversal){.clearing = CLEARING_EACH_PATH},
                  "A move still sees those of the moves before it.");
    add_every_order(suspects, moves);
}
