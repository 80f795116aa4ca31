/* No instruction is named here: the compiler uses whatever vectors every such processor has. */
#define KERNEL portable
#define VECTOR_BYTES 16

#include "solver/kernel/lanes.h"

INLINE bool any(Lanes bits)
{
    return (((Words)bits)[0] | ((Words)bits)[1]) != 0;
}

/* Adds neighbouring bits, then neighbouring pairs, then nibbles, and then bytes up to `bits`. */
INLINE Words count_in_groups(Words set, int bits)
{
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    UNROLLED
    for (int shift = 8; shift < bits; shift *= 2)
        set += set >> shift;
    return set;
}

INLINE Lanes count_in_lanes(Lanes bits)
{
    return (Lanes)count_in_groups((Words)bits, LANE_BITS) & 0xff;
}

INLINE Words count_in_words(Lanes bits)
{
    return count_in_groups((Words)bits, 64) & 0xff;
}

INLINE Lanes shift_up(Lanes bits, Lanes counts)
{
    return bits << counts;
}

INLINE Lanes shift_down(Lanes bits, Lanes counts)
{
    return bits >> counts;
}

#include "solver/kernel/shuffles.h"

#include "solver/kernel/moves.h"
