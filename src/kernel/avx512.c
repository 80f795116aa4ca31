#if defined(__x86_64__)
#define KERNEL avx512
#include <immintrin.h>
#if LANE_BITS == 16 || (LANE_BITS == 32 && defined(YMM))
#define VECTOR_BYTES 32
#define MM(x) _mm256_##x
typedef __m256i M;
#else
#define VECTOR_BYTES 64
#define MM(x) _mm512_##x
typedef __m512i M;
#endif
#include "kernel/lanes.h"
INLINE bool any(Lanes bits)
{
#if VECTOR_BYTES == 32
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
#else
    return MM(test_epi32_mask)((M)bits, (M)bits) != 0;
#endif
}
#ifdef __AVX512BITALG__
INLINE Words count_in_words(Lanes bits)
{
    return (Words)MM(popcnt_epi64)((M)bits);
}
INLINE Lanes count_in_lanes(Lanes bits)
{
    return (Lanes)(LANE_BITS == 16   ? MM(popcnt_epi16)((M)bits)
                   : LANE_BITS == 32 ? MM(popcnt_epi32)((M)bits)
                                     : MM(popcnt_epi64)((M)bits));
}
#else
INLINE M count_in_bytes(Lanes bits)
{
    const M counts =
        MM(broadcast_i32x4)(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const Lane nibbles = (Lane)UINT64_C(0x0f0f0f0f0f0f0f0f);
    return MM(add_epi8)(MM(shuffle_epi8)(counts, (M)(bits & nibbles)),
                        MM(shuffle_epi8)(counts, (M)(bits >> 4 & nibbles)));
}
INLINE Words count_in_words(Lanes bits)
{
    return (Words)MM(sad_epu8)(count_in_bytes(bits), (M){0});
}
INLINE Lanes count_in_lanes(Lanes bits)
{
    if (LANE_BITS == 64)
        return (Lanes)count_in_words(bits);
    M counts = MM(maddubs_epi16)(count_in_bytes(bits), MM(set1_epi8)(1));
    return (Lanes)(LANE_BITS == 16 ? counts : MM(madd_epi16)(counts, MM(set1_epi16)(1)));
}
#endif
INLINE Lanes shift_up(Lanes bits, Lanes counts)
{
    return bits << counts;
}
INLINE Lanes shift_down(Lanes bits, Lanes counts)
{
    return bits >> counts;
}
#include "kernel/moves.h"
#endif
