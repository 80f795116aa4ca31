#include "judge/diagnosis/slide_suspects.h"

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
        Suspect *suspect =
            suspects_add(suspects, slides[index].mistake, model, slides[index].detail);
        bool is_usual = ways == ALL_WAYS || ways == (WAY_RIGHT | WAY_DOWN);
        suspect->common = slides[index].common &&
                          (ways == ALL_WAYS || (is_usual && suspect->mistake == MISTAKE_WRONG_END));
        suspect->rare = !is_usual && __builtin_popcount(ways) > 1;
        if (ways != ALL_WAYS) {
            suspect_append(suspect, *suspect->detail ? "\n" : "");
            suspect_append(suspect, "It happens only when moving");
            suspect_append_set(suspect, ways, true);
            suspect_append(suspect, ".");
        }
    }
}

void suspects_add_slides(Suspects *suspects)
{
    for (size_t i = 0; i < sizeof slides / sizeof *slides; i++) {
        add_slide(suspects, i, SCORING_RIGHT);
        if (slides[i].mistake == MISTAKE_LOSES_TILES)
            add_slide(suspects, i, SCORING_LAST_BOARDS);
    }
    /* A loop bound that is the same in every direction. */
    for (unsigned lines = 0; lines <= 1; lines++) {
        Rule last = lines * SLIDE_SKIPS_LAST_LINE;
        Rule first = lines * SLIDE_SKIPS_FIRST_LINE;
        suspects_add(suspects, MISTAKE_SKIPS_EDGE,
                     (Model){.rules = {SLIDE_SKIPS_END | last, SLIDE_SKIPS_WALL | last,
                                       SLIDE_SKIPS_END | last, SLIDE_SKIPS_WALL | last}},
                     "It is the last row and column.");
        suspects_add(suspects, MISTAKE_SKIPS_EDGE,
                     (Model){.rules = {SLIDE_SKIPS_WALL | first, SLIDE_SKIPS_END | first,
                                       SLIDE_SKIPS_WALL | first, SLIDE_SKIPS_END | first}},
                     "It is the first row and column.");
    }
}
