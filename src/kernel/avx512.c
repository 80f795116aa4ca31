/* The kernel for AVX-512 (BW and VL): 32 lanes of both twins to a vector. */
#include "kernel/kernel.h"

#if defined(__x86_64__)
#include <immintrin.h>

enum { STRIP_LANES = 32, STACK_ROWS = 24 };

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

static inline Mask no_lanes(void)
{
    return 0;
}

static inline Mask either(Mask a, Mask b)
{
    return _kor_mask64(a, b);
}

static inline Mask occupied(Vector tiles)
{
    return _mm512_test_epi8_mask(tiles, tiles);
}

static inline Mask occupied_where(Mask where, Vector tiles)
{
    return _mm512_mask_test_epi8_mask(where, tiles, tiles);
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

static inline Vector clear_where(Mask where, Vector tiles)
{
    return choose(where, broadcast(0), tiles);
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

static inline void sum_counts(RowGroup along, RowGroup across, uint16_t sums[2][AXES])
{
    RowGroup halves = ((along + (along >> 16)) & 0xffff) | ((across + (across << 16)) & 0xffff0000);
    uint64_t fields =
        (uint64_t)_mm512_reduce_add_epi64(_mm512_maddubs_epi16((Vector)halves, broadcast(1)));
    memcpy(sums, &fields, sizeof fields);
}

#include "kernel/vector_slide.h"

static inline void interleave(Vector rows[16])
{
    UNROLLED
    for (int round = 0; round < 4; round++) {
        Vector mixed[16];
        UNROLLED
        for (int i = 0; i < 8; i++) {
            mixed[2 * i] = _mm512_unpacklo_epi8(rows[i], rows[i + 8]);
            mixed[2 * i + 1] = _mm512_unpackhi_epi8(rows[i], rows[i + 8]);
        }
        memcpy(rows, mixed, sizeof mixed);
    }
}

static void transpose(const Grid *from, Grid *to)
{
    static alignas(64) const uint8_t empty[BOARD_MAX_SIDE];
    int rows = from->rows, lanes = from->lanes;
    to->rows = lanes;
    to->lanes = rows;
    for (int top = 0; top < rows; top += 32)
        for (int lane = 0; lane < lanes; lane += 32) {
            Vector block[16];
            UNROLLED
            for (int i = 0; i < 16; i++)
                block[i] =
                    load_twins(top + i < rows ? &from->cells[top + i][lane] : empty,
                               top + i + 16 < rows ? &from->cells[top + i + 16][lane] : empty);
            interleave(block);
            UNROLLED
            for (int i = 0; i < 16; i++)
                store_twins(&to->cells[lane + i][top], &to->cells[lane + i + 16][top],
                            _mm512_shuffle_i64x2(block[i], block[i], 0xd8));
        }
}

const Kernel kernel_avx512 = {"avx512", slide, transpose};
#endif
