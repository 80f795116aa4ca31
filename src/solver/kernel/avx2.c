#if defined(__x86_64__)

#define KERNEL avx2

#include "solver/kernel/x86.h"

/* Looks up each nibble. */
INLINE __m256i count_in_bytes(Lanes bits)
{
    const __m256i counts = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, //
                                            0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const Lane nibbles = (Lane)UINT64_C(0x0f0f0f0f0f0f0f0f);
    return _mm256_add_epi8(_mm256_shuffle_epi8(counts, (__m256i)(bits & nibbles)),
                           _mm256_shuffle_epi8(counts, (__m256i)(bits >> 4 & nibbles)));
}

INLINE Words count_in_words(Lanes bits)
{
    return (Words)_mm256_sad_epu8(count_in_bytes(bits), _mm256_setzero_si256());
}

INLINE Lanes count_in_lanes(Lanes bits)
{
    if (LANE_BITS == 64)
        return (Lanes)count_in_words(bits);
    __m256i counts = _mm256_maddubs_epi16(count_in_bytes(bits), _mm256_set1_epi8(1));
    return (Lanes)(LANE_BITS == 16 ? counts : _mm256_madd_epi16(counts, _mm256_set1_epi16(1)));
}

#if LANE_BITS == 16

/* AVX2 cannot shift 16-bit lanes by their own counts, but it can multiply them. The powers of two
 * are looked up a byte at a time: the upper byte is that of the exponent less 8. */
INLINE __m256i powers_of_two(Lanes exponents)
{
    const __m256i table = _mm256_setr_epi8(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0, //
                                           1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
    return _mm256_shuffle_epi8(table, (__m256i)(exponents | (exponents ^ 8) << 8));
}

INLINE Lanes shift_up(Lanes bits, Lanes counts)
{
    return bits * (Lanes)powers_of_two(counts);
}

/* The upper half of a product with 2^(16 - count). For a count of 0 it is 0, and `bits` stay. */
INLINE Lanes shift_down(Lanes bits, Lanes counts)
{
    __m256i upper = _mm256_mulhi_epu16((__m256i)bits, powers_of_two(-counts & 15));
    return (Lanes)upper | (bits & (Lanes)(counts == 0));
}

#else

INLINE Lanes shift_up(Lanes bits, Lanes counts)
{
    return bits << counts;
}

INLINE Lanes shift_down(Lanes bits, Lanes counts)
{
    return bits >> counts;
}

#endif

#include "solver/kernel/shuffles.h"

#include "solver/kernel/moves.h"

#endif
