/* What the avx2 and avx512 kernels share: vectors of 256 bits. */
#ifndef SOLVER_KERNEL_X86_H
#define SOLVER_KERNEL_X86_H

#define VECTOR_BYTES 32

#include <immintrin.h>

#include "solver/kernel/lanes.h"

INLINE bool any(Lanes bits)
{
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
}

INLINE Lanes join_blocks(Block first, Block second)
{
    return (Lanes)_mm256_set_m128i((__m128i)second, (__m128i)first);
}

INLINE Block block_of(Words words, int index)
{
    return (Block)(index == 0 ? _mm256_castsi256_si128((__m256i)words)
                              : _mm256_extracti128_si256((__m256i)words, 1));
}

#endif
