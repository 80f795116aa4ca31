/* The slide that the vector kernels share. No step moves a byte between lanes. Its includer defines
 *
 *   STRIP_LANES   half a vector: a vector holds one row of a strip of lanes, for both twins
 *   STACK_ROWS    how many vectors fit in registers, with a few to spare
 *   Vector, Mask  a byte, and a truth value, for each lane of both twins
 *   LaneBits      an integer with a bit for each lane of both twins
 *   RowGroup      a vector of LaneBits, whose elements are one twin's half of each
 *
 * and the short operations on them that are used here. */
#ifndef KERNEL_VECTOR_SLIDE_H
#define KERNEL_VECTOR_SLIDE_H

/* A strip's merged tiles, gaps and all, the farthest from the wall first. */
typedef struct {
    Vector tiles[BOARD_MAX_SIDE];
    Mask present[BOARD_MAX_SIDE];
} Stream;

enum { GROUP_ROWS = sizeof(RowGroup) / sizeof(LaneBits), GROUPS = BOARD_MAX_SIDE / GROUP_ROWS };

typedef union {
    LaneBits rows[BOARD_MAX_SIDE];
    RowGroup groups[GROUPS];
} Bitmap;

/* Where things stand in a packed strip. */
typedef struct {
    Bitmap tiles;
    Bitmap watched;
    Bitmap leading; /* watched tiles that would not merge with the one in the row before */
} Survey;

/* Each lane holds back its last tile until the next shows whether they merge. No comparison waits
 * for the one before: only the cheap logic of `open` runs from row to row. */
static inline void merge_strip(const Grid *from, int lane, Stream *stream, Twins *to)
{
    ptrdiff_t last = from->rows - 1;
    Vector held = load_twins(&from->cells[0][lane], &from->cells[last][lane]);
    Mask open = occupied(held); /* the held tile has yet to merge or leave */
    Mask pairs = {0};
    Mask triples = {0};
    for (ptrdiff_t rest = last; rest > 0; rest--) {
        Vector next = load_twins(&from->cells[last + 1 - rest][lane], &from->cells[rest - 1][lane]);
        Mask arrives = occupied(next);
        Mask repeats = equal_where(arrives, next, held);
        Mask merges = repeats & open;
        /* A repeat that does not merge is not present, so no vector need wait for `open`. */
        stream->tiles[rest] = increment_where(repeats, held);
        stream->present[rest] = arrives & open;
        held = choose(arrives, next, held);
        open = (open | arrives) ^ merges;
        pairs |= repeats;
        triples |= repeats ^ merges;
    }
    stream->tiles[0] = held;
    stream->present[0] = open;
    to->merged |= lane_bits(pairs) != 0;
    to->alike &= lane_bits(triples) == 0;
}

/* Where a tile is present, moves the top `depth` rows of the stack down one and puts it on top. */
static inline void push(Vector *stack, int depth, Vector tile, Mask present)
{
#pragma GCC unroll 32
    for (int row = STACK_ROWS - 1; row > 0; row--)
        if (row <= depth)
            stack[row] = choose(present, stack[row - 1], stack[row]);
    stack[0] = choose(present, tile, stack[0]);
}

/* Pushing a lane's tiles on a stack, farthest first, leaves them packed against its top. Tiles that
 * fall off its bottom go back in the stream, which is then STACK_ROWS shorter. */
static inline void stack_up(Stream *stream, int count, Vector *stack)
{
#pragma GCC unroll 32
    for (int row = 0; row < STACK_ROWS; row++)
        stack[row] = broadcast(0);
#pragma GCC unroll 32
    for (int depth = 0; depth < STACK_ROWS; depth++) {
        if (depth == count)
            return;
        push(stack, depth, stream->tiles[depth], stream->present[depth]);
    }
    for (int i = STACK_ROWS; i < count; i++) {
        stream->tiles[i - STACK_ROWS] = stack[STACK_ROWS - 1];
        stream->present[i - STACK_ROWS] = stream->present[i] & occupied(stack[STACK_ROWS - 1]);
        push(stack, STACK_ROWS, stream->tiles[i], stream->present[i]);
    }
}

/* Closes the gaps, a registerful of rows at a time, and surveys the rows as it stores them. */
static inline void pack_strip(Stream *stream, int rows, int lane, Vector watched, Twins *to,
                              Survey *survey)
{
    Mask leading = {0};
    for (ptrdiff_t top = 0; top < rows; top += STACK_ROWS) {
        int count = rows - (int)top;
        Vector stack[STACK_ROWS];
        stack_up(stream, count, stack);
#pragma GCC unroll 32
        for (int row = 0; row < STACK_ROWS; row++) {
            if (row == count)
                return;
            store_twins(&to->grids[0].cells[top + row][lane], &to->grids[1].cells[top + row][lane],
                        stack[row]);
            Mask is_watched = equal(stack[row], watched);
            leading = is_watched & ~leading;
            survey->tiles.rows[top + row] = lane_bits(occupied(stack[row]));
            survey->watched.rows[top + row] = lane_bits(is_watched);
            survey->leading.rows[top + row] = lane_bits(leading);
        }
    }
}

/* The watched tiles that would not merge with the one before them in their row: those that come
 * after an even number of others with only gaps between. Adding the gaps carries a bit over them.
 * `open` is 1 where the row's earlier strips end in a leading tile. */
static inline RowGroup leading_across(RowGroup tiles, RowGroup watched, RowGroup open)
{
    RowGroup gaps = ~tiles;
    RowGroup after_odd = ((watched << 1 | open) + gaps) & watched;
    RowGroup leading = watched ^ after_odd;
    do {
        RowGroup after_even = ((after_odd << 1) + gaps) & watched;
        after_odd = ((after_even << 1) + gaps) & watched;
        leading ^= after_even ^ after_odd;
    } while (any_bit(after_odd));
    return leading;
}

static inline RowGroup open_after(RowGroup tiles, RowGroup leading, RowGroup open)
{
    RowGroup ends_leading = (RowGroup)(leading > (tiles ^ leading));
    return (ends_leading & 1) | ((RowGroup)(tiles == 0) & open);
}

/* Adds a strip's share to the twins' counts. A run of n watched tiles has (n + 1) / 2 leading ones,
 * so twice those less n is the one that is stranded, if any. */
static inline void count_strip(const Survey *survey, int groups, bool first, bool last,
                               RowGroup *open, Twins *to)
{
    const RowGroup none = {0};
    RowGroup along = none;
    RowGroup across = none;
    RowGroup watched = none;
    RowGroup filled_rows = none;
    for (int group = 0; group < groups; group++) {
        RowGroup tiles = survey->tiles.groups[group];
        RowGroup entering = first ? none : open[group];
        RowGroup leading = leading_across(tiles, survey->watched.groups[group], entering);
        if (!last)
            open[group] = open_after(tiles, leading, entering);
        along += count_bits(survey->leading.groups[group]);
        across += count_bits(leading);
        watched += count_bits(survey->watched.groups[group]);
        filled_rows -= (RowGroup)(tiles != 0);
    }
    TwinSums leading = sum_by_twin(along, across);
    TwinSums shared = sum_by_twin(watched, filled_rows);
    for (int twin = 0; twin < 2; twin++) {
        for (int axis = 0; axis < AXES; axis++)
            to->stranded[twin][axis] = (first ? 0 : to->stranded[twin][axis]) +
                                       2 * leading.of[twin][axis] - shared.of[0][0];
        if (first || to->grids[twin].rows < shared.of[0][1])
            to->grids[twin].rows = shared.of[0][1];
    }
}

static inline void slide_strip(const Grid *from, int lane, bool last, int watched, RowGroup *open,
                               Twins *to)
{
    const RowGroup none = {0};
    int rows = from->rows;
    int groups = (int)(((unsigned)rows + GROUP_ROWS - 1) / GROUP_ROWS);
    Stream stream;
    Survey survey;
    survey.tiles.groups[groups - 1] = none;
    survey.watched.groups[groups - 1] = none;
    survey.leading.groups[groups - 1] = none;
    merge_strip(from, lane, &stream, to);
    pack_strip(&stream, rows, lane, broadcast(watched), to, &survey);
    count_strip(&survey, groups, lane == 0, last, open, to);
}

__attribute__((flatten)) static void slide(const Grid *from, int watched, Twins *to)
{
    RowGroup open[GROUPS];
    int lanes = from->lanes;
    to->merged = false;
    to->alike = true;
    to->grids[0].lanes = to->grids[1].lanes = lanes;
    if (lanes <= STRIP_LANES) { /* the same, compiled without the bookkeeping between strips */
        slide_strip(from, 0, true, watched, open, to);
        return;
    }
    for (int lane = 0; lane < lanes; lane += STRIP_LANES)
        slide_strip(from, lane, lane + STRIP_LANES >= lanes, watched, open, to);
}

#endif
