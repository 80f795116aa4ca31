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

/* SSE2 cannot shift lanes by their own counts, and gcc takes the vector apart to do it. With eight
 * lanes it is quicker to shift by 1, 2, 4 and 8 in turn, where the count has that bit. */
INLINE Lanes shift_in_steps(Lanes bits, Lanes counts, bool up)
{
    UNROLLED
    for (int level = 0; level < __builtin_ctz(LANE_BITS); level++) {
        Lanes shifted = up ? bits << (1 << level) : bits >> (1 << level);
        bits ^= (bits ^ shifted) & -(counts >> level & 1);
    }
    return bits;
}

INLINE Lanes shift_up(Lanes bits, Lanes counts)
{
    return LANE_BITS == 16 ? shift_in_steps(bits, counts, true) : bits << counts;
}

INLINE Lanes shift_down(Lanes bits, Lanes counts)
{
    return LANE_BITS == 16 ? shift_in_steps(bits, counts, false) : bits >> counts;
}

#include "solver/kernel/shuffles.h"

#include "solver/kernel/moves.h"
