/* Bit tricks within lines. Each works on all the lines of a vector at once. */
#ifndef SOLVER_KERNEL_LINES_H
#define SOLVER_KERNEL_LINES_H

#include "solver/kernel/lanes.h"

/* Calls `function` with the number of planes as a last argument, and as a constant. */
#define WITH_PLANES(planes, function, ...)                                                         \
    ((planes) == 4   ? function(__VA_ARGS__, 4)                                                    \
     : (planes) == 3 ? function(__VA_ARGS__, 3)                                                    \
     : (planes) == 5 ? function(__VA_ARGS__, 5)                                                    \
                     : function(__VA_ARGS__, 6))

_Static_assert(MIN_PLANES == 3 && MAX_PLANES == 6, "WITH_PLANES has a case for each");

/* The planes of one vector of lines. */
typedef struct {
    Lanes codes[MAX_PLANES];
    Lanes tiles;
} LineGroup;

INLINE LineGroup load_group(const Bitboard *board, int vector, int planes)
{
    LineGroup group = {0};
    UNROLLED
    for (int plane = 0; plane < planes; plane++) {
        group.codes[plane] = load(&board->codes[plane], vector);
        group.tiles |= group.codes[plane];
    }
    return group;
}

/* For each value of three bits, a vector for each bit: all ones if it is set, else zeros. */
#define FILL(value, bit)                                                                           \
    {                                                                                              \
        [0 ... LANES - 1] = (Lane)(0 - ((value) >> (bit)) % 2)                                     \
    }
#define FILLS(value)                                                                               \
    {                                                                                              \
        FILL(value, 0), FILL(value, 1), FILL(value, 2)                                             \
    }
static const alignas(VECTOR_BYTES) Lane bit_fills[8][3][LANES] = {
    FILLS(0), FILLS(1), FILLS(2), FILLS(3), FILLS(4), FILLS(5), FILLS(6), FILLS(7)};

/* The cells that hold `code`. Only as many of its bits are compared as there are planes. */
INLINE Lanes cells_with(const LineGroup *group, unsigned code, int planes)
{
    Lanes differ = {0};
    UNROLLED
    for (int plane = 0; plane < planes; plane++) {
        const Lane *fill = bit_fills[plane < 3 ? code % 8 : code / 8][plane % 3];
        differ |= group->codes[plane] ^ *(const Lanes *)fill;
    }
    return ~differ;
}

/* The first, third, fifth bit and so on of each run of set bits.
 *
 * Adding its first bit to a run clears the run. That is done to the runs that start on an even bit,
 * which should keep their even bits. The other runs stay set, and keep their odd bits. */
INLINE Lanes every_other(Lanes runs)
{
    const Lane even = (Lane)UINT64_C(0x5555555555555555);
    Lanes even_starts = runs & ~(runs + runs) & even;
    return runs & ((runs + even_starts) ^ even);
}

/* The tiles that equal the next one. */
INLINE Lanes equal_to_next(const LineGroup *group, int planes)
{
    Lanes differ = {0};
    UNROLLED
    for (int plane = 0; plane < planes; plane++)
        differ |= group->codes[plane] ^ group->codes[plane] >> 1;
    return group->tiles & ~differ;
}

/* Both twins take the same cells out of a run of equal tiles: the second, the fourth and so on.
 * They differ only in which of the others double, and only if one tile is left over.
 *
 *     the run     2 2 2 2 2
 *     removed     . x . x .
 *     grown[0]    4 . 4 . .      towards bit 0
 *     grown[1]    . . 4 . 4      away from it */
typedef struct {
    Lanes removed;
    Lanes grown[2];
} Merges;

/* Given the last tiles of runs of odd length, walks back to their first tiles, a pair at a time. */
INLINE Lanes run_starts(Lanes equal, Lanes ends)
{
    Lanes starts = ends >> 2;
    for (Lanes within; __builtin_expect(any(within = starts & (equal + equal)), 0);)
        starts ^= within ^ within >> 2;
    return starts;
}

INLINE Merges find_merges(const LineGroup *group, int planes)
{
    Lanes equal = equal_to_next(group, planes);
    Lanes grown = every_other(equal);
    Lanes removed = grown + grown;
    Lanes left_over = (equal + equal) & ~(grown | removed);
    return (Merges){removed, {grown, grown ^ run_starts(equal, left_over) ^ left_over}};
}

/* How many gaps the worst line of a vector usually has, after a move and after a transposition. */
enum { GAPS_FROM_MERGES = 3, GAPS_FROM_TRANSPOSING = 2 };
enum { SHORT_LINE = 4 };

/* One vector of lines that have gaps, and masks that mark some of their tiles. */
typedef struct {
    Lanes tiles;
    Lanes masks[MAX_PLANES + 2];
} GappedLines;

/* The tiles past the first gap of each line. Adding 1 clears those before it. */
INLINE Lanes beyond_gap(Lanes tiles)
{
    return tiles & (tiles + 1);
}

/* Moves the bits past the first gap of `tiles` down by one place, by subtracting half their value.
 * Where one instruction can choose each bit from two vectors, that is shorter. */
INLINE Lanes close_first_gap(Lanes bits, Lanes tiles)
{
#ifdef HAS_BIT_SELECT
    Lanes before = tiles & ~(tiles + 1);
    return (bits & before) | (bits >> 1 & ~before);
#else
    return bits - ((bits & beyond_gap(tiles)) >> 1);
#endif
}

/* Each step closes one gap in every line. */
INLINE void close_some_gaps(GappedLines *lines, int masks, int steps)
{
    UNROLLED
    for (int step = 0; step < steps; step++) {
        UNROLLED
        for (int mask = 0; mask < masks; mask++)
            lines->masks[mask] = close_first_gap(lines->masks[mask], lines->tiles);
        lines->tiles = close_first_gap(lines->tiles, lines->tiles);
    }
}

/* Even the worst line has few gaps. A wrong guess at a branch costs more than an idle step, so the
 * `usual` number are taken without looking, or just one if the lines are as short as the game's. */
INLINE void close_gaps(GappedLines *lines, int length, int masks, int usual)
{
    close_some_gaps(lines, masks, 1);
    if (LANE_BITS > 16 || length > SHORT_LINE)
        close_some_gaps(lines, masks, usual - 1);
    while (any(beyond_gap(lines->tiles)))
        close_some_gaps(lines, masks, 2);
}

/* How far each packed line is from a wall `length` cells from bit 0. An empty line stays put. */
INLINE Lanes distance_to_wall(Lanes tiles, int length)
{
    return ((Lane)length - count_in_lanes(tiles)) & (LANE_BITS - 1);
}

#endif
