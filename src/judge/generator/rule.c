#include "judge/generator/rule.h"

#include <string.h>

/* Solutions that have these faults take the gaps out, and then compare neighbours. */
#define PAIRWISE                                                                                   \
    (SLIDE_SKIPS_NEXT | SLIDE_FIXED_PAIRS | SLIDE_THROUGH | SLIDE_LEAVES_GAPS |                    \
     SLIDE_ONE_GAP_BEFORE | SLIDE_ONE_GAP_AFTER | SLIDE_SOURCE_FOLLOWS | SLIDE_LAST_PAIR_STAYS |   \
     SLIDE_RUN_DOUBLES)

/* One row or column, from the wall on. */
typedef struct {
    Rule rule;
    int inert_rank;
    int length;
    uint8_t cells[SQUARE_MAX_SIZE];
    uint32_t flags;
    int merges;
    int merged_rank;
    uint8_t *unpaired; /* the last tile of the lines before, on the board; NULL if it merged */
} SlidingLine;

/* Returns how many tiles there are. */
static int close_gaps(SlidingLine *line)
{
    int count = 0;
    for (int i = 0; i < line->length; i++) {
        uint8_t rank = line->cells[i];
        line->cells[i] = 0;
        line->cells[count] = rank;
        count += rank != 0;
    }
    return count;
}

/* One pass of swapping each gap with the cell behind it. */
static void close_first_gap(SlidingLine *line)
{
    for (int i = 0; i + 1 < line->length; i++)
        if (!line->cells[i]) {
            line->cells[i] = line->cells[i + 1];
            line->cells[i + 1] = 0;
        }
}

static void reverse(SlidingLine *line, int count)
{
    for (int near = 0, far = count - 1; near < far; near++, far--) {
        uint8_t rank = line->cells[near];
        line->cells[near] = line->cells[far];
        line->cells[far] = rank;
    }
}

/* Doubles the cell's tile if it may merge with one of this rank. */
static bool merge_into(SlidingLine *line, int cell, int rank)
{
    if (line->cells[cell] != rank || rank >= line->inert_rank ||
        (line->flags >> cell & 1 && !(line->rule & SLIDE_ABSORBS)) ||
        (line->merges && line->rule & SLIDE_MERGES_ONCE))
        return false;
    line->cells[cell]++;
    line->flags |= 1U << cell;
    line->merges++;
    line->merged_rank = rank >= line->merged_rank ? rank + 1 : line->merged_rank;
    return true;
}

static void walk_tile(SlidingLine *line, int from, bool may_merge)
{
    Rule rule = line->rule;
    uint8_t rank = line->cells[from];
    int to = from;
    while (to > 0 && !line->cells[to - 1] && !(rule & SLIDE_ONE_STEP && to < from))
        to--;
    line->cells[from] = 0;
    may_merge &= to == from || !(rule & (SLIDE_MUST_REST | SLIDE_ONE_STEP));
    may_merge &= to > 0 || rule & SLIDE_WRAPS;
    int ahead = to > 0 ? to - 1 : line->length - 1;
    if (!may_merge || !merge_into(line, ahead, rank)) {
        if (to == from && to > 0 && rule & SLIDE_DROPS_RESTING)
            line->flags |= 1U << (to - 1);
        else
            line->cells[to] = rank;
        if (to != from && rule & SLIDE_SLID_IS_DONE)
            line->flags |= 1U << to;
        return;
    }
    if (rule & SLIDE_FLAGS_SOURCE)
        line->flags = (line->flags & ~(1U << ahead)) | 1U << to;
    if (rule & SLIDE_SOURCE_STAYS)
        line->cells[from] = rank;
    while (rule & SLIDE_ROLLS_ON && ahead > 0 && merge_into(line, ahead - 1, line->cells[ahead])) {
        line->flags &= ~(1U << ahead);
        line->cells[ahead--] = 0;
    }
}

/* Moves each tile as far as it goes. */
static void walk_tiles(SlidingLine *line, bool must_touch)
{
    bool after_gap = false;
    for (int i = 0; i < line->length; i++) {
        int from = line->rule & SLIDE_FAR_FIRST ? line->length - 1 - i : i;
        bool is_gap = line->cells[from] == 0;
        if (!is_gap)
            walk_tile(line, from, !(after_gap && must_touch));
        after_gap = is_gap;
    }
}

static void merge_pairs(SlidingLine *line)
{
    Rule rule = line->rule;
    if (rule & SLIDE_ONE_GAP_BEFORE)
        close_first_gap(line);
    int end = rule & (SLIDE_MUST_TOUCH | SLIDE_ONE_GAP_BEFORE) ? line->length : close_gaps(line);
    end -= end == line->length && rule & SLIDE_LAST_PAIR_STAYS;
    for (int i = 0; i + 1 < end; i += rule & SLIDE_FIXED_PAIRS ? 2 : 1) {
        int rank = line->cells[i];
        int other = i + 1;
        while (rule & SLIDE_THROUGH && other + 1 < end && line->cells[other] != rank)
            other++;
        if (!rank || line->cells[other] != rank || !merge_into(line, i, rank))
            continue;
        if (!(rule & SLIDE_SOURCE_FOLLOWS))
            line->cells[other] = 0;
        else if (!(rule & SLIDE_ABSORBS))
            i++;
        while (rule & SLIDE_RUN_DOUBLES && ++other < end && line->cells[other] == rank) {
            line->cells[other] = line->flags = 0;
            merge_into(line, i, line->cells[i]);
        }
        i += rule & SLIDE_SKIPS_NEXT ? 2 : 0;
    }
    if (rule & SLIDE_ONE_GAP_AFTER)
        close_first_gap(line);
    else if (!(rule & SLIDE_LEAVES_GAPS))
        close_gaps(line);
}

static void merge_line(SlidingLine *line)
{
    bool far_pairs = line->rule & SLIDE_FAR_PAIRS;
    if (far_pairs)
        reverse(line, line->length);
    if (line->rule & PAIRWISE)
        merge_pairs(line);
    else
        walk_tiles(line, line->rule & SLIDE_MUST_TOUCH);
    for (int merges = -1;
         line->rule & (SLIDE_REPEATS | SLIDE_TWO_PASSES) && merges < line->merges;) {
        merges = line->rule & SLIDE_REPEATS ? line->merges : SQUARE_MAX_SIZE;
        line->flags = 0;
        walk_tiles(line, false);
    }
    if (far_pairs) {
        int count = line->length;
        while (count > 0 && !line->cells[count - 1])
            count--;
        reverse(line, count);
    }
}

/* The faults that lose a tile or leave one behind, around the merging itself. */
static void slide_line(SlidingLine *line, uint8_t *wall, int step)
{
    Rule rule = line->rule;
    int end = line->length - 1;
    uint8_t before[SQUARE_MAX_SIZE];
    memcpy(before, line->cells, sizeof before);
    if (rule & SLIDE_DROPS_END)
        line->cells[end] = 0;
    if (line->unpaired && close_gaps(line) && line->cells[0] == *line->unpaired) {
        line->cells[0] = 0;
        if (rule & SLIDE_LEAK_MERGES && ++*line->unpaired > line->merged_rank)
            line->merged_rank = *line->unpaired;
        line->unpaired = NULL;
    }

    merge_line(line);
    if (rule & (SLIDE_DROPS_LAST | SLIDE_LAST_LEAKS | SLIDE_STALE_TAIL)) {
        int count = close_gaps(line);
        bool is_unpaired = count > 0 && !(line->flags >> (count - 1) & 1);
        if (count > 0 && rule & SLIDE_LAST_LEAKS)
            line->unpaired = is_unpaired ? wall + (count - 1) * step : NULL;
        if (is_unpaired && rule & SLIDE_DROPS_LAST)
            line->cells[count - 1] = 0;
        if (rule & SLIDE_STALE_TAIL)
            memcpy(line->cells + count, before + count, (size_t)(line->length - count));
    }
    if (rule & SLIDE_STALE_END && !line->cells[end])
        line->cells[end] = before[end];
}

/* Slides the line whose cells are `wall`, `wall + step` and so on. Returns whether it changed. */
static bool slide_cells(SlidingLine *line, Square *square, int wall, int step, MergeFlags *flags)
{
    int size = square->size;
    line->merges = 0;
    if (!(line->rule & SLIDE_SHARES_FLAGS))
        line->flags = line->rule & SLIDE_FIRST_PAIR_STAYS ? 1 : 0;
    for (int i = 0, cell = wall; i < line->length; i++, cell += step) {
        line->cells[i] = square->ranks[cell];
        if (flags)
            line->flags |= (flags->rows[cell / size] >> cell % size & 1) << i;
    }
    slide_line(line, square->ranks + wall, step);
    bool changed = false;
    for (int i = 0, cell = wall; i < line->length; i++, cell += step) {
        changed |= square->ranks[cell] != line->cells[i];
        square->ranks[cell] = line->cells[i];
        if (flags)
            flags->rows[cell / size] |= (line->flags >> i & 1) << cell % size;
    }
    return changed;
}

/* Most models slide rightly, millions of times, so this has no branch that depends on a tile. */
static SlideEffect slide_rightly(uint8_t *wall, int size, int step, int across)
{
    int differences = 0;
    int merged_rank = 0;
    for (int line = 0; line < size; line++, wall += across) {
        uint8_t packed[SQUARE_MAX_SIZE + 1] = {0};
        int count = 0;
        int top = 0;   /* the rank at packed[count] */
        int open = -1; /* the same, if it may still merge */
        for (int i = 0; i < size; i++) {
            int rank = wall[i * step];
            int merges = rank == open;
            int present = -(rank != 0);
            count += (present & 1) - merges;
            top ^= (top ^ (rank + merges)) & present;
            open ^= (open ^ (rank | -merges)) & present;
            packed[count] = (uint8_t)top;
            merged_rank = (top & -merges) > merged_rank ? top : merged_rank;
        }
        for (int i = 0; i < size; i++) {
            differences |= wall[i * step] ^ packed[i + 1];
            wall[i * step] = packed[i + 1];
        }
    }
    return (SlideEffect){differences != 0, merged_rank};
}

SlideEffect rule_slide(Rule rule, Square *square, int direction, MergeFlags *flags)
{
    int size = square->size;
    int first_cell = rule & SLIDE_SKIPS_WALL ? 1 : 0;
    int along = direction >= UP ? size : 1;
    int across = direction >= UP ? 1 : size;
    int wall = along * (direction % 2 ? size - 1 - first_cell : first_cell);
    int step = direction % 2 ? -along : along;
    if (!rule && !flags)
        return slide_rightly(square->ranks + wall, size, step, across);

    SlidingLine line = {.rule = rule,
                        .inert_rank = rule & SLIDE_INERT_128    ? rank_within(128)
                                      : rule & SLIDE_INERT_512  ? rank_within(512)
                                      : rule & SLIDE_INERT_2048 ? rank_within(2048)
                                                                : MAX_RANK,
                        .length = size - first_cell - (rule & SLIDE_SKIPS_END ? 1 : 0)};
    int lines = rule & SLIDE_SKIPS_LAST_LINE ? size - 1 : size;
    bool changed = false;
    for (int i = rule & SLIDE_SKIPS_FIRST_LINE ? 1 : 0; i < lines && line.length > 0; i++)
        changed |= slide_cells(&line, square, wall + i * across, step, flags);
    return (SlideEffect){changed, line.merged_rank};
}
