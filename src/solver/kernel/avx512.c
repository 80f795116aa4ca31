/* AVX-512, with the instructions for bits that came with Ice Lake and Zen 4. Lines are held in
 * vectors of 256 bits, which most boards fill better. Only a transposition uses all 512. */
#if defined(__x86_64__)

#define KERNEL avx512
#define HAS_BIT_SELECT /* see close_first_gap */

#include "solver/kernel/x86.h"

INLINE Words count_in_words(Lanes bits)
{
    return (Words)_mm256_popcnt_epi64((__m256i)bits);
}

INLINE Lanes count_in_lanes(Lanes bits)
{
    return (Lanes)JOIN(_mm256_popcnt_epi, LANE_BITS, )((__m256i)bits);
}

INLINE Lanes shift_up(Lanes bits, Lanes counts)
{
    return bits << counts;
}

INLINE Lanes shift_down(Lanes bits, Lanes counts)
{
    return bits >> counts;
}

typedef uint8_t Bytes __attribute__((vector_size(64)));

DEFINE_NUMBERS(bytes, Bytes, uint8_t)

enum { PLANES_AT_ONCE = 1 };

/* GFNI multiplies bytes by an 8×8 matrix of bits. Multiplying the unit vectors by it transposes it,
 * if its rows are given last first. So each vector of the result is one gathering of eight such
 * blocks, one multiplication, and one shuffle of bytes into lanes. The byte numbers that steer the
 * two shuffles are constants, which the compiler works out. */
INLINE void transpose_bits(PlaneBits *planes, int new_lane_bits)
{
    const uint8_t old_bytes = LANE_BITS / 8;
    const uint8_t new_bytes = (uint8_t)(new_lane_bits / 8);
    const __m512i units = _mm512_set1_epi64((int64_t)UINT64_C(0x8040201008040201));
    int halves = vectors_for((unsigned)new_lane_bits);
    int vectors = (halves + 1) / 2;

    Bytes block = numbers_bytes() / 8;
    Bytes old_line = block % new_bytes * 8 + 7 - numbers_bytes() % 8;
    Bytes new_line = numbers_bytes() / new_bytes;
    Bytes into_lanes = (new_line / 8 * new_bytes + numbers_bytes() % new_bytes) * 8 + new_line % 8;

    /* Each wide vector holds two of the plane's, its halves. */
    __m512i wide[PLANE_VECTORS / 2];
    UNROLLED
    for (int in = 0; in < vectors; in++) {
        wide[in] = _mm512_castsi256_si512((__m256i)planes[0][2 * in]);
        if (halves > 1)
            wide[in] = _mm512_inserti64x4(wide[in], (__m256i)planes[0][2 * in + 1], 1);
    }
    UNROLLED
    for (int out = 0; out < vectors; out++) {
        Bytes old_byte = block / new_bytes + (uint8_t)(out * 8 / new_bytes);
        Bytes sources = old_line % (2 * LANES) * old_bytes + old_byte;
        /* The new lines past LANE_BITS come from no vector. */
        Bytes source_vector = old_line / (2 * LANES) | (Bytes)(old_byte >= old_bytes);
        __m512i blocks = _mm512_setzero_si512();
        UNROLLED
        for (int in = 0; in < vectors; in++)
            blocks = _mm512_mask_permutexvar_epi8(
                blocks, _mm512_movepi8_mask((__m512i)(source_vector == (uint8_t)in)),
                (__m512i)sources, wide[in]);
        blocks = _mm512_gf2p8affine_epi64_epi8(units, blocks, 0);
        blocks = _mm512_permutexvar_epi8((__m512i)into_lanes, blocks);
        planes[0][2 * out] = (Lanes)_mm512_castsi512_si256(blocks);
        planes[0][2 * out + 1] = (Lanes)_mm512_extracti64x4_epi64(blocks, 1);
    }
}

#include "solver/kernel/moves.h"

#endif
