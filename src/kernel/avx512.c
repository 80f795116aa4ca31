/* The kernel for AVX-512 (BW and VL): 32 lanes of both twins to a vector. */
#include "kernel/kernel.h"
#include "kernel/twin_sums.h"

#if defined(__x86_64__)
#include <immintrin.h>

enum { STRIP_LANES = 32, STACK_ROWS = 24, BLOCK_ROWS = 32, BLOCK_LANES = 32 };

typedef __m512i Vector;
typedef __mmask64 Mask;
typedef uint64_t LaneBits;
typedef uint32_t RowGroup __attribute__((vector_size(sizeof(Vector))));

static inline Vector load_twins(const uint8_t *first, const uint8_t *second)
{
    return _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_load_si256((const __m256i *)first)),
                              _mm256_load_si256((const __m256i *)second), 1);
}

static inline void store_twins(uint8_t *first, uint8_t *second, Vector tiles)
{
    _mm256_store_si256((__m256i *)first, _mm512_castsi512_si256(tiles));
    _mm256_store_si256((__m256i *)second, _mm512_extracti64x4_epi64(tiles, 1));
}

static inline Vector broadcast(int rank)
{
    return _mm512_set1_epi8((char)rank);
}

static inline Mask occupied(Vector tiles)
{
    return _mm512_test_epi8_mask(tiles, tiles);
}

static inline Mask equal(Vector a, Vector b)
{
    return _mm512_cmpeq_epi8_mask(a, b);
}

static inline Mask equal_where(Mask where, Vector a, Vector b)
{
    return _mm512_mask_cmpeq_epi8_mask(where, a, b);
}

static inline Vector choose(Mask where, Vector then, Vector otherwise)
{
    return _mm512_mask_mov_epi8(otherwise, where, then);
}

static inline Vector increment_where(Mask where, Vector tiles)
{
    return _mm512_mask_add_epi8(tiles, where, tiles, broadcast(1));
}

static inline LaneBits lane_bits(Mask mask)
{
    return mask;
}

static inline bool any_bit(RowGroup bits)
{
    return _mm512_test_epi32_mask((Vector)bits, (Vector)bits) != 0;
}

/* A count for each byte. */
static inline RowGroup count_bits(RowGroup bits)
{
    Vector counts =
        _mm512_broadcast_i32x4(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return (RowGroup)_mm512_shuffle_epi8(counts, (Vector)(bits & 0x0f0f0f0f)) +
           (RowGroup)_mm512_shuffle_epi8(counts, (Vector)(bits >> 4 & 0x0f0f0f0f));
}

static inline TwinSums sum_by_twin(RowGroup a, RowGroup b)
{
    Vector halves =
        _mm512_mask_blend_epi16(0xaaaaaaaa, (Vector)(a + (a >> 16)), (Vector)(b + (b << 16)));
    long long fields = _mm512_reduce_add_epi64(_mm512_maddubs_epi16(halves, broadcast(1)));
    return twin_sums_from((uint64_t)fields);
}

static inline Vector zip_low(Vector a, Vector b)
{
    return _mm512_unpacklo_epi8(a, b);
}

static inline Vector zip_high(Vector a, Vector b)
{
    return _mm512_unpackhi_epi8(a, b);
}

static inline Vector load_block_row(const uint8_t *cells)
{
    return load_twins(cells, cells + 16 * ROW_STEP);
}

/* The block's two off-diagonal squares change places. */
static inline void store_block_row(uint8_t *cells, Vector tiles)
{
    store_twins(cells, cells + 16 * ROW_STEP, _mm512_shuffle_i64x2(tiles, tiles, 0xd8));
}

static inline Vector first_lanes(int count)
{
    Vector lanes =
        _mm512_broadcast_i32x4(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    lanes = _mm512_mask_add_epi32(lanes, 0xff00, lanes, broadcast(16));
    return _mm512_movm_epi8(_mm512_cmpgt_epi8_mask(broadcast(count), lanes));
}

#include "kernel/vector_slide.h"
#include "kernel/vector_transpose.h"

const Kernel kernel_avx512 = {"avx512", slide, transpose};
#endif
