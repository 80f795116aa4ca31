/* The kernel for 64-bit Arm: 8 lanes of both twins to a vector. */
#include "kernel/kernel.h"
#include "kernel/twin_sums.h"

#if defined(__AARCH64EL__)
#include <arm_neon.h>

enum { STRIP_LANES = 8, STACK_ROWS = 24, BLOCK_ROWS = 16, BLOCK_LANES = 16 };

typedef uint8x16_t Vector;
typedef uint8x16_t Mask;
typedef uint16_t LaneBits;
typedef uint8_t RowGroup __attribute__((vector_size(sizeof(Vector))));

static inline Vector load_twins(const uint8_t *first, const uint8_t *second)
{
    return vcombine_u8(vld1_u8(first), vld1_u8(second));
}

static inline void store_twins(uint8_t *first, uint8_t *second, Vector tiles)
{
    vst1_u8(first, vget_low_u8(tiles));
    vst1_u8(second, vget_high_u8(tiles));
}

static inline Vector broadcast(int rank)
{
    return vdupq_n_u8((uint8_t)rank);
}

static inline Mask occupied(Vector tiles)
{
    return vtstq_u8(tiles, tiles);
}

static inline Mask equal(Vector a, Vector b)
{
    return vceqq_u8(a, b);
}

static inline Mask equal_where(Mask where, Vector a, Vector b)
{
    return where & equal(a, b);
}

static inline Vector choose(Mask where, Vector then, Vector otherwise)
{
    return vbslq_u8(where, then, otherwise);
}

static inline Vector increment_where(Mask where, Vector tiles)
{
    return vsubq_u8(tiles, where);
}

static inline LaneBits lane_bits(Mask mask)
{
    Vector bits = mask & vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
    for (int halving = 0; halving < 3; halving++)
        bits = vpaddq_u8(bits, bits);
    return vgetq_lane_u16(vreinterpretq_u16_u8(bits), 0);
}

static inline bool any_bit(RowGroup bits)
{
    return vmaxvq_u8((Vector)bits) != 0;
}

/* A count for each byte. */
static inline RowGroup count_bits(RowGroup bits)
{
    return (RowGroup)vcntq_u8((Vector)bits);
}

static inline TwinSums sum_by_twin(RowGroup a, RowGroup b)
{
    uint16x8_t pairs[2] = {vreinterpretq_u16_u8((Vector)a), vreinterpretq_u16_u8((Vector)b)};
    TwinSums sums;
    for (int which = 0; which < 2; which++) {
        sums.of[0][which] = vaddvq_u16(vandq_u16(pairs[which], vdupq_n_u16(0xff)));
        sums.of[1][which] = vaddvq_u16(vshrq_n_u16(pairs[which], 8));
    }
    return sums;
}

static inline Vector zip_low(Vector a, Vector b)
{
    return vzip1q_u8(a, b);
}

static inline Vector zip_high(Vector a, Vector b)
{
    return vzip2q_u8(a, b);
}

static inline Vector load_block_row(const uint8_t *cells)
{
    return vld1q_u8(cells);
}

static inline void store_block_row(uint8_t *cells, Vector tiles)
{
    vst1q_u8(cells, tiles);
}

static inline Vector first_lanes(int count)
{
    return vcgtq_u8(broadcast(count),
                    (Vector){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
}

#include "kernel/vector_slide.h"
#include "kernel/vector_transpose.h"

const Kernel kernel_neon = {"neon", slide, transpose};
#endif
