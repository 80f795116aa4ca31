/* Vectors of lines. The compiler turns C's operators on them into the instructions at hand.
 *
 * A kernel's file defines VECTOR_BYTES as 16 or 32, includes this, defines the few operations that
 * are only declared here, and includes moves.h. LANE_BITS comes from the Makefile. */
#ifndef SOLVER_KERNEL_LANES_H
#define SOLVER_KERNEL_LANES_H

#include "solver/kernel/kernel.h"

#ifdef __has_feature
#define CLANG_SANITIZES __has_feature(address_sanitizer)
#else
#define CLANG_SANITIZES 0
#endif

/* The number of planes and a shuffle's pattern become constants only once functions are inlined and
 * loops unrolled. With AddressSanitizer's checks in every copy, that takes minutes to compile. */
#if defined(__SANITIZE_ADDRESS__) || CLANG_SANITIZES
#define INLINE static inline
#define UNROLLED
#elif defined(__clang__)
/* Given a number, clang unrolls before it inlines, and leaves a loop for the remainder. */
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")
#endif

#define JOIN_TOKENS(a, b, c) a##b##c
#define JOIN(a, b, c) JOIN_TOKENS(a, b, c)

typedef JOIN(uint, LANE_BITS, _t) Lane;
typedef Lane Lanes __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint64_t Words __attribute__((vector_size(VECTOR_BYTES)));
/* A vector is one or two blocks of 128 bits. Shuffles are cheapest within a block. */
typedef uint64_t Block __attribute__((vector_size(16), may_alias));

enum {
    LANES = VECTOR_BYTES * 8 / LANE_BITS,
    BLOCKS = VECTOR_BYTES / 16,
    BLOCK_LANES = LANES / BLOCKS,
    PLANE_VECTORS = BOARD_MAX_SIDE / LANES
};

/* ---- What each kernel defines ---- */

/* Whether a bit is set. */
INLINE bool any(Lanes bits);
/* How many bits are set in each lane, and in each 64 bits. */
INLINE Lanes count_in_lanes(Lanes bits);
INLINE Words count_in_words(Lanes bits);
/* Shift each lane by its own count, which is below LANE_BITS. Upwards, no set bit falls out. */
INLINE Lanes shift_up(Lanes bits, Lanes counts);
INLINE Lanes shift_down(Lanes bits, Lanes counts);

/* Transposes the bits of PLANES_AT_ONCE planes, in place. Before, a plane has as many lines as the
 * new lanes have bits, and after, LANE_BITS lines. shuffles.h has this for any instruction set. */
typedef Lanes PlaneBits[PLANE_VECTORS];
INLINE void transpose_bits(PlaneBits *planes, int new_lane_bits);

/* A vector of one block has no room for `second`, and gives zeros as its block of index 1. */
INLINE Lanes join_blocks(Block first, Block second);
INLINE Block block_of(Words words, int index);

/* ---- What all kernels share ---- */

#if VECTOR_BYTES == 16

INLINE Lanes join_blocks(Block first, __attribute__((unused)) Block second)
{
    return (Lanes)first;
}

INLINE Block block_of(Words words, int index)
{
    return index == 0 ? (Block)words : (Block){0};
}

#endif

INLINE Lanes load(const Plane *plane, int vector)
{
    return ((const Lanes *)plane)[vector];
}

INLINE Block load_block(const Plane *plane, int block)
{
    return ((const Block *)plane)[block];
}

INLINE void store(Plane *plane, int vector, Lanes lanes)
{
    ((Lanes *)plane)[vector] = lanes;
}

INLINE int vectors_for(unsigned lines)
{
    return (int)((lines + LANES - 1) / LANES);
}

INLINE Lanes splat(Lane value)
{
    return (Lanes){0} + value;
}

/* Defines numbers_TYPE(), which is 0, 1, 2 and so on, and shuffle_TYPE(a, b, numbers), which picks
 * elements by number, counting through `a` and then `b`. Constant numbers give the best instruction
 * for their pattern: gcc has a builtin for that, and clang sees it in the loop. */
#ifdef __clang__
#define SHUFFLE_INTO(picked, a, b, numbers, count)                                                 \
    UNROLLED                                                                                       \
    for (int i = 0; i < (count); i++) {                                                            \
        (picked)[i] = ((numbers)[i] < (count) ? (a) : (b))[(numbers)[i] % (count)];                \
    }
#else
#define SHUFFLE_INTO(picked, a, b, numbers, count) (picked) = __builtin_shuffle(a, b, numbers)
#endif

#define EIGHT_FROM(n) n, (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
#define DEFINE_NUMBERS(name, Vector, Element)                                                      \
    INLINE Vector numbers_##name(void)                                                             \
    {                                                                                              \
        static const union {                                                                       \
            Element each[64];                                                                      \
            Vector first;                                                                          \
        } numbers = {{EIGHT_FROM(0), EIGHT_FROM(8), EIGHT_FROM(16), EIGHT_FROM(24),                \
                      EIGHT_FROM(32), EIGHT_FROM(40), EIGHT_FROM(48), EIGHT_FROM(56)}};            \
        return numbers.first;                                                                      \
    }

#define DEFINE_SHUFFLE(name, Vector, Element)                                                      \
    DEFINE_NUMBERS(name, Vector, Element)                                                          \
    INLINE Vector shuffle_##name(Vector a, Vector b, Vector numbers)                               \
    {                                                                                              \
        Vector picked = a;                                                                         \
        SHUFFLE_INTO(picked, a, b, numbers, (int)(VECTOR_BYTES / sizeof(Element)));                \
        return picked;                                                                             \
    }

DEFINE_SHUFFLE(lanes, Lanes, Lane)
DEFINE_NUMBERS(words, Words, uint64_t)

INLINE Lanes last_of_each_block(Lanes lanes)
{
    return shuffle_lanes(lanes, lanes, numbers_lanes() | (BLOCK_LANES - 1));
}

/* Gives each lane the one `distance` before it in its block, or zero where there is none. */
INLINE Lanes earlier_lanes(Lanes lanes, Lane distance)
{
    /* Taking the zeros from the end of the same block makes this one instruction. */
    Lanes in_block = (Lanes)(numbers_lanes() % BLOCK_LANES >= distance);
    Lanes numbers = numbers_lanes() - distance + (in_block & LANES) + (~in_block & BLOCK_LANES);
    return shuffle_lanes(splat(0), lanes, numbers);
}

INLINE uint64_t sum_of_words(Words words)
{
    Block sum = block_of(words, 0) + block_of(words, 1);
    return sum[0] + sum[1];
}

#endif
