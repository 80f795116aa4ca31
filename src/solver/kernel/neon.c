#if defined(__AARCH64EL__)

#define KERNEL neon
#define VECTOR_BYTES 16

#include <arm_neon.h>

#include "solver/kernel/lanes.h"

INLINE bool any(Lanes bits)
{
    return vmaxvq_u32((uint32x4_t)bits) != 0;
}

INLINE Words count_in_words(Lanes bits)
{
    return (Words)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)bits))));
}

INLINE Lanes count_in_lanes(Lanes bits)
{
    uint16x8_t counts = vpaddlq_u8(vcntq_u8((uint8x16_t)bits));
    return LANE_BITS == 16   ? (Lanes)counts
           : LANE_BITS == 32 ? (Lanes)vpaddlq_u16(counts)
                             : (Lanes)count_in_words(bits);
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

#endif
