#include "diagnosis/mistakes.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    const char *advice;
} mistakes[] = {
    [MISTAKE_UNKNOWN] = {NULL, "None of the usual mistakes explains all of the answers."},
    [MISTAKE_MERGES_TWICE] = {"merges_twice",
                              "A tile merges twice in one move.\n"
                              "A tile made by a merge is done for that move: moving left, 2 2 4\n"
                              "and 4 2 2 both give 4 4, not 8."},
    [MISTAKE_WRONG_END] = {"merges_from_wrong_end",
                           "Three equal tiles merge from the wrong end.\n"
                           "The pair nearest the wall merges first: 2 2 2 gives 4 2 moving left,\n"
                           "and 2 4 moving right. Scan each line from the wall that it moves to."},
    [MISTAKE_NO_MERGE_ACROSS_GAPS] = {"no_merge_across_gaps",
                                      "Tiles do not merge across gaps.\n"
                                      "Tiles slide and merge in the same move: 2 0 2 gives 4.\n"
                                      "Take the gaps out of a line before comparing its tiles."},
    [MISTAKE_TOO_FEW_MOVES] = {"too_few_moves",
                               "The search plays too few moves.\n"
                               "Check where the depth starts and stops, and that the board after\n"
                               "the last move is scored."},
    [MISTAKE_TOO_MANY_MOVES] = {"too_many_moves", "The search plays too many moves.\n"
                                                  "Check where the depth starts and stops."},
    [MISTAKE_MISSING_DIRECTION] = {"missing_direction",
                                   "A direction is missing.\n"
                                   "Check that all four are tried, and that each moves the board\n"
                                   "its own way."},
    [MISTAKE_NEVER_REPEATS] = {"never_repeats_direction",
                               "The search never plays the same direction twice in a row.\n"
                               "A merge can set up another: 2 2 4 takes two moves to give 8."},
    [MISTAKE_NOT_RESTORED] = {"board_not_restored",
                              "The board is not restored between branches.\n"
                              "Each of the four moves must start from the same board. Look for a\n"
                              "shallow copy, a copy made outside the loop, or a global backup."},
    [MISTAKE_STUCK_NOT_SCORED] = {"stuck_board_not_scored",
                                  "A board on which no move is possible is never scored.\n"
                                  "Start the answer at the largest tile of the input."},
    [MISTAKE_LARGE_TILES] = {"large_tiles_never_merge",
                             "Large tiles never merge.\n"
                             "This happens when objects are compared instead of their values."},
    [MISTAKE_GREEDY] = {"greedy",
                        "The search is greedy: it follows only the move that looks best.\n"
                        "A move that merges nothing now may lead to more later. Try them all."},
};

const char *mistake_name(Mistake mistake)
{
    return mistakes[mistake].name;
}

const char *mistake_advice(Mistake mistake)
{
    return mistakes[mistake].advice;
}

/* Returns the suspect's detail, to be written. */
static char *add(Lineup *lineup, Mistake mistake, Model model)
{
    assert(lineup->count < MAX_SUSPECTS);
    Suspect *suspect = &lineup->suspects[lineup->count++];
    *suspect = (Suspect){.mistake = mistake, .model = model};
    return suspect->detail;
}

/* Such as "It never moves left, up or down." */
static void describe_ways(char *detail, const char *opening, unsigned ways)
{
    int length = snprintf(detail, DETAIL_SIZE, "%s", opening);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int more = __builtin_popcount(ways >> (direction + 1));
        const char *separator = more == 0 ? "." : more == 1 ? " or" : ",";
        if (ways >> direction & 1)
            length += snprintf(detail + length, (size_t)(DETAIL_SIZE - length), " %s%s",
                               maxtile_direction_name(direction), separator);
    }
}

/* People often write each direction separately, so any set of them may have the fault. */
static void add_rule(Lineup *lineup, Mistake mistake, Rule rule, const char *detail_if_general)
{
    for (rule.ways = ALL_WAYS; rule.ways > 0; rule.ways--) {
        char *detail = add(lineup, mistake, (Model){.rule = rule});
        if (rule.ways == ALL_WAYS)
            snprintf(detail, DETAIL_SIZE, "%s", detail_if_general);
        else
            describe_ways(detail, "It happens only when moving", rule.ways);
    }
}

static void add_budget(Lineup *lineup, int moves, int played)
{
    Mistake mistake = played < moves ? MISTAKE_TOO_FEW_MOVES : MISTAKE_TOO_MANY_MOVES;
    snprintf(add(lineup, mistake, (Model){.extra_moves = played - moves}), DETAIL_SIZE,
             "Its answers are right for --max-moves %d, not %d.", played, moves);
}

/* What these searches find depends on the order in which they try the directions. */
static void add_in_every_order(Lineup *lineup, Mistake mistake, Model model)
{
    for (int digits = 0; digits < 1 << 2 * DIRECTIONS; digits++) {
        unsigned used = 0;
        for (int i = 0; i < DIRECTIONS; i++) {
            model.order[i] = (uint8_t)(digits >> 2 * i & 3);
            used |= 1U << model.order[i];
        }
        if (used == ALL_WAYS)
            add(lineup, mistake, model);
    }
}

void mistakes_line_up(Lineup *lineup, int moves)
{
    lineup->count = 0;
    add_rule(lineup, MISTAKE_MERGES_TWICE, (Rule){.absorbs = true}, "");
    add_rule(lineup, MISTAKE_MERGES_TWICE, (Rule){.rolls_on = true}, "");
    add_rule(lineup, MISTAKE_MERGES_TWICE, (Rule){.absorbs = true, .rolls_on = true}, "");
    add_rule(lineup, MISTAKE_MERGES_TWICE, (Rule){.repeats = true}, "");
    add_rule(lineup, MISTAKE_MERGES_TWICE, (Rule){.repeats = true, .absorbs = true}, "");
    add_rule(lineup, MISTAKE_WRONG_END, (Rule){.far_end = true}, "");
    add_rule(lineup, MISTAKE_NO_MERGE_ACROSS_GAPS, (Rule){.must_touch = true}, "");
    add_rule(lineup, MISTAKE_NO_MERGE_ACROSS_GAPS, (Rule){.must_rest = true}, "");
    add_rule(lineup, MISTAKE_LARGE_TILES, (Rule){.inert_rank = rank_within(128)},
             "It starts at 128, as with == on Java's Integer: use equals or int.");
    add_rule(lineup, MISTAKE_LARGE_TILES, (Rule){.inert_rank = rank_within(512)},
             "It starts at 512, as with Python's 'is': use ==.");

    add_budget(lineup, moves, moves - 1);
    add_budget(lineup, moves, moves + 1);
    if (moves == EASY_MOVES || moves == HARD_MOVES)
        add_budget(lineup, moves, EASY_MOVES + HARD_MOVES - moves);

    for (unsigned ways = 1; ways < ALL_WAYS; ways++)
        describe_ways(add(lineup, MISTAKE_MISSING_DIRECTION, (Model){.missing_ways = ways}),
                      "It never moves", ways);

    add(lineup, MISTAKE_STUCK_NOT_SCORED, (Model){.ignores_stuck = true});

    for (int idle = 0; idle <= 1; idle++) {
        Model model = {.longest_run = 1, .plays_idle_moves = idle};
        add(lineup, MISTAKE_NEVER_REPEATS, model);
        model.never_back = true;
        snprintf(add(lineup, MISTAKE_NEVER_REPEATS, model), DETAIL_SIZE,
                 "Nor does it follow a move by its opposite, which can also be needed.");
        for (Search search = SEARCH_GREEDY_TILE; search <= SEARCH_GREEDY_SPACE; search++)
            add_in_every_order(lineup, MISTAKE_GREEDY,
                               (Model){.search = search, .plays_idle_moves = idle});
    }
    for (Search search = SEARCH_ONE_BOARD; search <= SEARCH_ONE_COPY; search++)
        add_in_every_order(lineup, MISTAKE_NOT_RESTORED, (Model){.search = search});
    /* In a longer game there are too many lists of moves for a solution to try each. */
    if (moves <= EASY_MOVES)
        add_in_every_order(lineup, MISTAKE_NOT_RESTORED, (Model){.search = SEARCH_ONE_SEQUENCE});
}
