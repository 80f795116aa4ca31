/* The transposition that the vector kernels share. Its includer defines a block, BLOCK_ROWS by
 * BLOCK_LANES, that fills 16 vectors, and how to load and store one of those. */
#ifndef KERNEL_VECTOR_TRANSPOSE_H
#define KERNEL_VECTOR_TRANSPOSE_H

/* Four perfect shuffles transpose each square of 16 by 16 bytes. */
static inline void transpose_squares(Vector block[16])
{
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
        Vector zipped[16];
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            zipped[2 * i] = zip_low(block[i], block[i + 8]);
            zipped[2 * i + 1] = zip_high(block[i], block[i + 8]);
        }
#pragma GCC unroll 16
        for (int i = 0; i < 16; i++)
            block[i] = zipped[i];
    }
}

/* Whatever lies in the block past its first `rows` rows must not become lanes. Not inlined, since
 * gcc would then work out all its addresses ahead of the loops, and spill them. */
__attribute__((noinline)) static void transpose_block(const uint8_t *from, int rows, uint8_t *to)
{
    Vector block[16];
#pragma GCC unroll 16
    for (int i = 0; i < 16; i++)
        block[i] = load_block_row(from + i * ROW_STEP);
    transpose_squares(block);
    Vector kept = first_lanes(rows);
#pragma GCC unroll 16
    for (int i = 0; i < 16; i++)
        store_block_row(to + i * ROW_STEP, block[i] & kept);
}

static void transpose(const Grid *from, Grid *to)
{
    int rows = to->lanes = from->rows;
    int lanes = to->rows = from->lanes;
    for (int top = 0; top < rows; top += BLOCK_ROWS)
        for (int lane = 0; lane < lanes; lane += BLOCK_LANES)
            transpose_block((const uint8_t *)from->cells + top * ROW_STEP + lane, rows - top,
                            (uint8_t *)to->cells + lane * ROW_STEP + top);
}

#endif
