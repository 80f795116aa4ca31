#include "judge/diagnosis/suspects.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(list) (sizeof(list) / sizeof *(list))

enum { EVERY_POSITION = (1 << MODEL_MAX_MOVES) - 1 };

static Suspect *add(Suspects *suspects, Mistake mistake, Model model, const char *detail)
{
    assert(suspects->count < MAX_SUSPECTS);
    Suspect *suspect = &suspects->all[suspects->count++];
    *suspect = (Suspect){.mistake = mistake, .model = model};
    snprintf(suspect->detail, DETAIL_SIZE, "%s", detail);
    return suspect;
}

static void append(Suspect *suspect, const char *text)
{
    size_t length = strlen(suspect->detail);
    snprintf(suspect->detail + length, DETAIL_SIZE - length, "%s", text);
}

/* Adds a list such as " left, up or down" or " 2 or 3", with a name or number for each bit. */
static void append_set(Suspect *suspect, unsigned set, bool are_directions)
{
    for (int bit = 0; set >> bit; bit++) {
        char number[16];
        snprintf(number, sizeof number, "%d", bit + 1);
        int more = __builtin_popcount(set >> (bit + 1));
        if (set >> bit & 1) {
            append(suspect, " ");
            append(suspect, are_directions ? maxtile_direction_name(bit) : number);
            append(suspect, more == 0 ? "" : more == 1 ? " or" : ",");
        }
    }
}

/* ---- The slide ---- */

static const struct {
    Mistake mistake;
    bool common;
    Rule rule;
    const char *detail;
} slides[] = {
    {MISTAKE_MERGES_TWICE, true, SLIDE_ABSORBS, ""},
    {MISTAKE_MERGES_TWICE, true, SLIDE_ROLLS_ON, ""},
    {MISTAKE_MERGES_TWICE, true, SLIDE_ABSORBS | SLIDE_ROLLS_ON, ""},
    {MISTAKE_MERGES_TWICE, false, SLIDE_REPEATS, ""},
    {MISTAKE_MERGES_TWICE, false, SLIDE_REPEATS | SLIDE_ABSORBS, ""},
    {MISTAKE_MERGES_TWICE, false, SLIDE_TWO_PASSES, ""},
    {MISTAKE_MERGES_TWICE, false, SLIDE_TWO_PASSES | SLIDE_MUST_TOUCH, ""},
    {MISTAKE_MERGES_TWICE, false, SLIDE_FLAGS_SOURCE, "The wrong cell is marked as merged."},
    {MISTAKE_MERGES_TWICE, false, SLIDE_RUN_DOUBLES,
     "The tile in hand is kept after it has merged."},
    {MISTAKE_WRONG_END, true, SLIDE_FAR_PAIRS, ""},
    {MISTAKE_NO_MERGE_ACROSS_GAPS, true, SLIDE_MUST_TOUCH, ""},
    {MISTAKE_NO_MERGE_ACROSS_GAPS, false, SLIDE_MUST_REST, ""},
    {MISTAKE_NO_MERGE_ACROSS_GAPS, false, SLIDE_SLID_IS_DONE,
     "A tile that has slid takes no other."},
    {MISTAKE_MISSES_MERGES, false, SLIDE_FIRST_PAIR_STAYS, "Nothing merges at the wall."},
    {MISTAKE_MERGES_THROUGH, false, SLIDE_THROUGH, ""},
    {MISTAKE_MISSES_MERGES, false, SLIDE_MERGES_ONCE, "A line stops at its first merge."},
    {MISTAKE_MISSES_MERGES, false, SLIDE_SKIPS_NEXT, "The tile after a pair is passed over."},
    {MISTAKE_MISSES_MERGES, false, SLIDE_FIXED_PAIRS, "Tiles are taken two at a time."},
    {MISTAKE_MISSES_MERGES, false, SLIDE_LAST_PAIR_STAYS, "A full line's last pair is left out."},
    {MISTAKE_LARGE_TILES, true, SLIDE_INERT_128,
     "It starts at 128, as with == on Java's Integer: use equals or int."},
    {MISTAKE_LARGE_TILES, false, SLIDE_INERT_512,
     "It starts at 512, as with Python's 'is': use ==."},
    {MISTAKE_LARGE_TILES, false, SLIDE_INERT_2048, "It stops at 2048, but this problem goes on."},
    {MISTAKE_KEEPS_SOURCE, false, SLIDE_SOURCE_STAYS, ""},
    {MISTAKE_KEEPS_SOURCE, false, SLIDE_SOURCE_STAYS | SLIDE_ABSORBS, ""},
    {MISTAKE_KEEPS_SOURCE, false, SLIDE_SOURCE_FOLLOWS, ""},
    {MISTAKE_KEEPS_SOURCE, false, SLIDE_SOURCE_FOLLOWS | SLIDE_ABSORBS, ""},
    {MISTAKE_LEAVES_GAPS, false, SLIDE_LEAVES_GAPS, "The gaps that merges open stay open."},
    {MISTAKE_LEAVES_GAPS, false, SLIDE_FAR_FIRST, "The tile farthest from the wall moves first."},
    {MISTAKE_LEAVES_GAPS, false, SLIDE_FAR_FIRST | SLIDE_ABSORBS,
     "The tile farthest from the wall moves first."},
    {MISTAKE_LEAVES_GAPS, false, SLIDE_ONE_STEP, "A tile moves by one cell only."},
    {MISTAKE_LEAVES_GAPS, false, SLIDE_ONE_STEP | SLIDE_FAR_FIRST,
     "One pass over a line is too few."},
    {MISTAKE_LEAVES_GAPS, false, SLIDE_ONE_GAP_BEFORE, "One pass over a line is too few."},
    {MISTAKE_LEAVES_GAPS, false, SLIDE_ONE_GAP_AFTER, "One pass over a line is too few."},
    {MISTAKE_LEAVES_GAPS, false, SLIDE_ONE_GAP_BEFORE | SLIDE_ONE_GAP_AFTER,
     "One pass over a line is too few."},
    {MISTAKE_LOSES_TILES, false, SLIDE_DROPS_RESTING, "A tile that need not move is cleared."},
    {MISTAKE_STALE_CELLS, false, SLIDE_STALE_TAIL, ""},
    {MISTAKE_STALE_CELLS, false, SLIDE_STALE_END, "It is the cell farthest from the wall."},
    {MISTAKE_LOSES_TILES, false, SLIDE_DROPS_LAST, "A line's last tile is lost unless it merged."},
    {MISTAKE_LOSES_TILES, false, SLIDE_DROPS_END, "It is the one farthest from the wall."},
    {MISTAKE_LOSES_TILES, false, SLIDE_LAST_LEAKS,
     "The last tile of a line is carried into the next."},
    {MISTAKE_MERGES_ACROSS_LINES, false, SLIDE_LAST_LEAKS | SLIDE_LEAK_MERGES, ""},
    {MISTAKE_STALE_FLAGS, false, SLIDE_SHARES_FLAGS,
     "One line's flags are still set for the next."},
    {MISTAKE_WRAPS, false, SLIDE_WRAPS, ""},
    {MISTAKE_SKIPS_EDGE, false, SLIDE_SKIPS_END, "It is the one farthest from the wall."},
    {MISTAKE_SKIPS_EDGE, false, SLIDE_SKIPS_WALL, "It is the one at the wall."},
    {MISTAKE_SKIPS_EDGE, false, SLIDE_SKIPS_FIRST_LINE, "The first line does not slide."},
    {MISTAKE_SKIPS_EDGE, false, SLIDE_SKIPS_LAST_LINE, "The last line does not slide."},
};

/* People often write each direction separately, so any set of them may have the fault. */
static void add_slide(Suspects *suspects, size_t index, Scoring scoring)
{
    for (unsigned ways = ALL_WAYS; ways > 0; ways--) {
        Model model = {.scoring = scoring};
        for (int direction = 0; direction < DIRECTIONS; direction++)
            model.rules[direction] = ways >> direction & 1 ? slides[index].rule : 0;
        Suspect *suspect = add(suspects, slides[index].mistake, model, slides[index].detail);
        bool is_usual = ways == ALL_WAYS || ways == (WAY_RIGHT | WAY_DOWN);
        suspect->common = slides[index].common &&
                          (ways == ALL_WAYS || (is_usual && suspect->mistake == MISTAKE_WRONG_END));
        suspect->rare = !is_usual && __builtin_popcount(ways) > 1;
        if (ways != ALL_WAYS) {
            append(suspect, *suspect->detail ? "\n" : "");
            append(suspect, "It happens only when moving");
            append_set(suspect, ways, true);
            append(suspect, ".");
        }
    }
}

static void add_slides(Suspects *suspects)
{
    for (size_t i = 0; i < COUNT(slides); i++) {
        add_slide(suspects, i, SCORING_RIGHT);
        if (slides[i].mistake == MISTAKE_LOSES_TILES)
            add_slide(suspects, i, SCORING_LAST_BOARDS);
    }
    /* A loop bound that is the same in every direction. */
    for (unsigned lines = 0; lines <= 1; lines++) {
        Rule last = lines * SLIDE_SKIPS_LAST_LINE;
        Rule first = lines * SLIDE_SKIPS_FIRST_LINE;
        add(suspects, MISTAKE_SKIPS_EDGE,
            (Model){.rules = {SLIDE_SKIPS_END | last, SLIDE_SKIPS_WALL | last,
                              SLIDE_SKIPS_END | last, SLIDE_SKIPS_WALL | last}},
            "It is the last row and column.");
        add(suspects, MISTAKE_SKIPS_EDGE,
            (Model){.rules = {SLIDE_SKIPS_WALL | first, SLIDE_SKIPS_END | first,
                              SLIDE_SKIPS_WALL | first, SLIDE_SKIPS_END | first}},
            "It is the first row and column.");
    }
}

/* ---- Scoring, and the number of moves ---- */

static void add_scorings(Suspects *suspects)
{
    add(suspects, MISTAKE_STUCK_NOT_SCORED, (Model){.scoring = SCORING_AFTER_CHANGE}, "")->common =
        true;
    add(suspects, MISTAKE_SCORES_ONLY_MERGES, (Model){.scoring = SCORING_MERGED_TILES}, "")
        ->common = true;
    add(suspects, MISTAKE_SCORES_ONLY_MERGES, (Model){.scoring = SCORING_AFTER_MERGE}, "");
    add(suspects, MISTAKE_SCORES_BEFORE_MERGING, (Model){.scoring = SCORING_BEFORE_MERGE}, "");
    add(suspects, MISTAKE_SCORES_PART, (Model){.scoring = SCORING_GREATEST_ROW},
        "max(max(board)) looks only at the row that sorts last: use max(map(max, board)).");
    for (Scoring part = SCORING_NOT_FIRST_ROW; part <= SCORING_DIAGONAL; part++)
        add(suspects, MISTAKE_SCORES_PART, (Model){.scoring = part}, "");
}

static void add_budgets(Suspects *suspects, int moves)
{
    for (int played = 0; played <= MODEL_MAX_MOVES; played++) {
        if (played == moves || (played > moves + 2 && played % EASY_MOVES != 0))
            continue;
        char detail[DETAIL_SIZE];
        snprintf(detail, sizeof detail, "Its answers are right for --max-moves %d, not %d.", played,
                 moves);
        Suspect *suspect =
            add(suspects, played < moves ? MISTAKE_TOO_FEW_MOVES : MISTAKE_TOO_MANY_MOVES,
                (Model){.extra_moves = played - moves}, detail);
        suspect->common = abs(played - moves) == 1;
        suspect->rare = !suspect->common;
    }
}

/* ---- The search ---- */

static Suspect *add_traversal(Suspects *suspects, Mistake mistake, Traversal traversal,
                              const char *detail)
{
    return add(suspects, mistake, (Model){.traversal = traversal}, detail);
}

static void add_missing_directions(Suspects *suspects, int moves)
{
    const unsigned places[] = {0, 1, 1U << (moves - 1), EVERY_POSITION - 1};
    const char *const openings[] = {"It never moves", "Its first move is never",
                                    "Its last move is never", "After one move, it never moves"};
    for (size_t i = 0; i < COUNT(places); i++)
        for (unsigned ways = 1; ways < ALL_WAYS; ways++) {
            Suspect *suspect = add_traversal(
                suspects, MISTAKE_MISSING_DIRECTION,
                (Traversal){.missing_ways = ways, .missing_at = places[i]}, openings[i]);
            append_set(suspect, ways, true);
            append(suspect, ".");
            if (i == 0 && __builtin_popcount(ways) == DIRECTIONS - 1)
                suspect->mistake = MISTAKE_ONE_PATH;
            suspect->rare = i > 0;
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
            append(suspect, bans_reverse ? "\n" : "");
            append(suspect, "The ban shows only on move");
            append_set(suspect, positions, false);
            append(suspect, ".");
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
    for (size_t i = 0; i < COUNT(ordered_faults); i++)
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
    add(suspects, MISTAKE_STOPS_AT_IDLE_MOVE,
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

Suspects *suspects_new(int moves)
{
    Suspects *suspects = malloc(sizeof *suspects);
    if (!suspects)
        return NULL;
    suspects->count = 0;
    add_scorings(suspects);
    add_budgets(suspects, moves);
    add_missing_directions(suspects, moves);
    add_slides(suspects);
    for (IdleMove idle = IDLE_PLAYED; idle <= IDLE_SKIPPED; idle++) {
        add_bans(suspects, moves, idle);
        add_prunings(suspects, idle);
    }
    add_traversal(suspects, MISTAKE_STALE_FLAGS, (Traversal){.clearing = CLEARING_EACH_PATH},
                  "A move still sees those of the moves before it.");
    add_every_order(suspects, moves);
    return suspects;
}

bool suspects_combine(const Suspect *first, const Suspect *second, Model *both)
{
    /* No common mistake concerns the traversal. */
    assert(second->common);
    *both = first->model;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        both->rules[direction] |= second->model.rules[direction];
    both->extra_moves += second->model.extra_moves;
    if (second->model.scoring)
        both->scoring = second->model.scoring;
    return first->mistake != second->mistake && !(first->model.scoring && second->model.scoring) &&
           !(first->model.extra_moves && second->model.extra_moves);
}
