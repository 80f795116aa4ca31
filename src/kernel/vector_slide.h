/* The slide that the vector kernels share. It defines slide(), from what its includer defines:
 *
 *   STRIP_LANES   half a vector. A vector holds one row of a strip of lanes for both twins.
 *   STACK_ROWS    how many vectors fit in registers with a few to spare
 *   Vector, Mask  a byte, and a truth value, for each lane of both twins
 *   LaneBits      an integer with a bit for each lane of both twins
 *   StripBits     an integer with a bit for each lane of one twin
 *
 * and a dozen one-line operations on them. No step moves a byte between lanes. */
#ifndef KERNEL_VECTOR_SLIDE_H
#define KERNEL_VECTOR_SLIDE_H

#define UNROLLED _Pragma("GCC unroll 32")

/* A strip's tiles in order from the wall, gaps and all: tiles[i] counts where present[i] holds. */
typedef struct {
    Vector tiles[BOARD_MAX_SIDE];
    Mask present[BOARD_MAX_SIDE];
} Stream;

enum { GROUP_ROWS = sizeof(RowGroup) / sizeof(LaneBits), GROUPS = BOARD_MAX_SIDE / GROUP_ROWS };

typedef union {
    LaneBits rows[BOARD_MAX_SIDE];
    RowGroup groups[GROUPS];
} Bitmap;

/* What a strip's packed rows hold. */
typedef struct {
    Bitmap tiles;
    Bitmap watched;
    Bitmap paired; /* watched tiles that would merge with the one in the row before */
} Survey;

typedef struct {
    int rows;
    int watched;
    LaneBits open;
} Tally;

/* Each lane holds back its last tile until the next one shows whether they merge. Returns whether
 * any did. */
static inline bool merge_strip(const Grid *from, int lane, Stream *stream)
{
    int rows = from->rows;
    Vector held = load_twins(&from->cells[0][lane], &from->cells[rows - 1][lane]);
    Mask merged = no_lanes();
    for (int row = 1; row < rows; row++) {
        Vector next = load_twins(&from->cells[row][lane], &from->cells[rows - 1 - row][lane]);
        Mask arrives = occupied(next);
        Mask merges = equal_where(arrives, next, held);
        stream->tiles[row - 1] = increment_where(merges, held);
        stream->present[row - 1] = occupied_where(arrives, held);
        held = clear_where(merges, choose(arrives, next, held));
        merged = either(merged, merges);
    }
    stream->tiles[rows - 1] = held;
    stream->present[rows - 1] = occupied(held);
    return lane_bits(merged) != 0;
}

/* Where a tile is present, moves the top `depth` rows of the stack down one and puts it on top. */
static inline void push(Vector *stack, int depth, Vector tile, Mask present)
{
    UNROLLED
    for (int row = STACK_ROWS - 1; row > 0; row--)
        if (row <= depth)
            stack[row] = choose(present, stack[row - 1], stack[row]);
    stack[0] = choose(present, tile, stack[0]);
}

static inline void survey_row(Vector tiles, int row, Vector watched, Survey *survey, Tally *tally)
{
    LaneBits all = lane_bits(occupied(tiles));
    LaneBits ours = lane_bits(equal(tiles, watched));
    survey->tiles.rows[row] = all;
    survey->watched.rows[row] = ours;
    survey->paired.rows[row] = ours & tally->open;
    tally->open = ours & ~tally->open;
    tally->rows += all != 0;
    tally->watched += __builtin_popcountll(ours);
}

/* Closes the gaps: pushing a lane's tiles on a stack, farthest first, leaves them packed against
 * the top. The stack lives in registers, so it yields STACK_ROWS rows at a time; the tiles that
 * fall off its bottom go back in the stream for the next round. */
static inline Tally pack_strip(Stream *stream, int rows, int lane, int watched_rank, Twins *to,
                               Survey *survey)
{
    Vector watched = broadcast(watched_rank);
    Tally tally = {0};
    for (int top = 0; top < rows; top += STACK_ROWS) {
        int count = rows - top;
        Vector stack[STACK_ROWS];
        UNROLLED
        for (int row = 0; row < STACK_ROWS; row++)
            stack[row] = broadcast(0);
        UNROLLED
        for (int depth = 0; depth < STACK_ROWS; depth++) {
            if (depth == count)
                break;
            push(stack, depth, stream->tiles[count - 1 - depth],
                 stream->present[count - 1 - depth]);
        }
        for (int i = count - 1 - STACK_ROWS; i >= 0; i--) {
            Vector fallen = stack[STACK_ROWS - 1];
            push(stack, STACK_ROWS, stream->tiles[i], stream->present[i]);
            stream->tiles[i] = fallen;
            stream->present[i] = occupied_where(stream->present[i], fallen);
        }
        UNROLLED
        for (int row = 0; row < STACK_ROWS; row++) {
            if (row == count)
                break;
            store_twins(&to->grids[0].cells[top + row][lane], &to->grids[1].cells[top + row][lane],
                        stack[row]);
            survey_row(stack[row], top + row, watched, survey, &tally);
        }
    }
    return tally;
}

/* The bits of the tiles that come next after `these` in their rows: a carry runs over the gaps.
 * `entering` is 1 where one of these ended the strip before. */
static inline RowGroup next_tiles(RowGroup these, RowGroup entering, RowGroup tiles)
{
    return ((these << 1 | entering) + ~tiles) & tiles;
}

/* The watched tiles that would merge with the tile before them in their row. `open` is 1 where a
 * row so far ends in a watched tile that has no partner, and is carried from strip to strip. */
static inline RowGroup pair_across(RowGroup tiles, RowGroup watched, RowGroup *open)
{
    const RowGroup none = {0};
    RowGroup firsts = watched & ~next_tiles(watched, none, tiles);
    RowGroup seconds = next_tiles(none, *open, tiles) & watched;
    firsts = (firsts & ~seconds) | (next_tiles(seconds, none, tiles) & watched);
    do {
        RowGroup partners = next_tiles(firsts, none, tiles) & watched;
        seconds |= partners;
        firsts = next_tiles(partners, none, tiles) & watched;
    } while (any_bit(firsts));
    RowGroup unpaired = watched & ~seconds;
    *open = ((RowGroup)(unpaired > (tiles ^ unpaired)) & 1) | ((RowGroup)(tiles == 0) & *open);
    return seconds;
}

static void slide(const Grid *from, int watched, Twins *to)
{
    int rows = from->rows;
    int groups = (rows + GROUP_ROWS - 1) / GROUP_ROWS;
    RowGroup open[GROUPS];
    int longest = 0;
    bool merged = false;
    int stranded[2][AXES] = {{0}};
    for (int lane = 0; lane < from->lanes; lane += STRIP_LANES) {
        Stream stream;
        Survey survey;
        const RowGroup none = {0};
        survey.tiles.groups[groups - 1] = none;
        survey.watched.groups[groups - 1] = none;
        survey.paired.groups[groups - 1] = none;
        merged |= merge_strip(from, lane, &stream);
        Tally tally = pack_strip(&stream, rows, lane, watched, to, &survey);
        longest = tally.rows > longest ? tally.rows : longest;

        RowGroup along = none;
        RowGroup across = none;
        for (int group = 0; group < groups; group++) {
            open[group] = lane == 0 ? none : open[group];
            along += count_bits(survey.paired.groups[group]);
            across += count_bits(pair_across(survey.tiles.groups[group],
                                             survey.watched.groups[group], &open[group]));
        }
        uint16_t pairs[2][AXES];
        sum_counts(along, across, pairs);
        for (int twin = 0; twin < 2; twin++)
            for (int axis = 0; axis < AXES; axis++)
                stranded[twin][axis] += tally.watched / 2 - 2 * pairs[twin][axis];
    }
    to->grids[0].rows = to->grids[1].rows = longest;
    to->grids[0].lanes = to->grids[1].lanes = from->lanes;
    to->merged = merged;
    memcpy(to->stranded, stranded, sizeof stranded);
}

#endif
