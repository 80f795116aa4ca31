/* The kernel for 64-bit Arm: 8 lanes of both twins to a vector. */
#include "kernel/kernel.h"

#if defined(__AARCH64EL__)
#include <arm_neon.h>

enum { STRIP_LANES = 8, STACK_ROWS = 24 };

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

static inline Mask no_lanes(void)
{
    return broadcast(0);
}

static inline Mask either(Mask a, Mask b)
{
    return a | b;
}

static inline Mask occupied(Vector tiles)
{
    return vtstq_u8(tiles, tiles);
}

static inline Mask occupied_where(Mask where, Vector tiles)
{
    return vtstq_u8(where, tiles);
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

static inline Vector clear_where(Mask where, Vector tiles)
{
    return vbicq_u8(tiles, where);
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

static inline void sum_counts(RowGroup along, RowGroup across, uint16_t sums[2][AXES])
{
    uint16x8_t counts[AXES] = {vreinterpretq_u16_u8((Vector)along),
                               vreinterpretq_u16_u8((Vector)across)};
    for (int axis = 0; axis < AXES; axis++) {
        sums[0][axis] = vaddvq_u16(vandq_u16(counts[axis], vdupq_n_u16(0xff)));
        sums[1][axis] = vaddvq_u16(vshrq_n_u16(counts[axis], 8));
    }
}

#include "kernel/vector_slide.h"

static inline void interleave(Vector rows[16])
{
    UNROLLED
    for (int round = 0; round < 4; round++) {
        Vector mixed[16];
        UNROLLED
        for (int i = 0; i < 8; i++) {
            mixed[2 * i] = vzip1q_u8(rows[i], rows[i + 8]);
            mixed[2 * i + 1] = vzip2q_u8(rows[i], rows[i + 8]);
        }
        memcpy(rows, mixed, sizeof mixed);
    }
}

static void transpose(const Grid *from, Grid *to)
{
    int rows = from->rows, lanes = from->lanes;
    to->rows = lanes;
    to->lanes = rows;
    for (int top = 0; top < rows; top += 16)
        for (int lane = 0; lane < lanes; lane += 16) {
            Vector block[16];
            UNROLLED
            for (int i = 0; i < 16; i++)
                block[i] = top + i < rows ? vld1q_u8(&from->cells[top + i][lane]) : broadcast(0);
            interleave(block);
            UNROLLED
            for (int i = 0; i < 16; i++)
                vst1q_u8(&to->cells[lane + i][top], block[i]);
        }
}

const Kernel kernel_neon = {"neon", slide, transpose};
#endif
