/* The kernel in plain C, a line at a time. Its loops avoid unpredictable branches. */
#include "kernel/kernel.h"

static uint8_t *first_cell(Grid *grid)
{
    return (uint8_t *)grid->cells;
}

static void clear(Grid *grid, int rows, int lanes)
{
    grid->rows = rows;
    grid->lanes = lanes;
    memset(grid->cells, 0, (size_t)rows * ROW_STEP);
}

/* Copies a lane's tiles without the gaps, and returns how many there are. */
static int gather(const Grid *from, int lane, uint8_t *tiles)
{
    int count = 0;
    for (int row = 0; row < from->rows; row++) {
        tiles[count] = from->cells[row][lane];
        count += tiles[count] != 0;
    }
    return count;
}

/* Merges tiles, read `step` apart, into a lane. Returns the length of the line. */
static int merge(const uint8_t *tiles, int step, int count, Grid *to, int lane)
{
    int length = 0;
    int open = 0; /* the last tile, while it may still merge */
    for (int i = 0; i < count; i++) {
        int tile = tiles[i * step];
        int merges = tile == open;
        length += !merges;
        to->cells[length - 1][lane] = (uint8_t)(tile + merges);
        open = tile & (merges - 1);
    }
    return length;
}

static bool has_triple(const uint8_t *tiles, int count)
{
    bool found = false;
    for (int i = 2; i < count; i++)
        found |= (tiles[i] == tiles[i - 1]) & (tiles[i] == tiles[i - 2]);
    return found;
}

/* Of a run of watched tiles with only gaps between, an odd one out is stranded. */
static int count_stranded(const uint8_t *cells, int lines, int line_step, int length, int step,
                          int watched)
{
    int stranded = 0;
    for (int line = 0; line < lines; line++, cells += line_step) {
        int odd = 0;
        for (int i = 0; i < length; i++) {
            int is_watched = cells[i * step] == watched;
            stranded += is_watched - 2 * (is_watched & odd);
            odd = (is_watched & !odd) | (odd & (cells[i * step] == 0));
        }
    }
    return stranded;
}

static void slide(const Grid *from, int watched, Twins *to)
{
    int lanes = from->lanes;
    int rows = 0;
    clear(&to->grids[0], from->rows, lanes);
    clear(&to->grids[1], from->rows, lanes);
    to->merged = false;
    to->alike = true;
    for (int lane = 0; lane < lanes; lane++) {
        uint8_t tiles[BOARD_MAX_SIDE];
        int count = gather(from, lane, tiles);
        if (count == 0)
            continue;
        int length = merge(tiles, 1, count, &to->grids[0], lane);
        merge(&tiles[count - 1], -1, count, &to->grids[1], lane);
        to->merged |= length < count;
        to->alike = to->alike && !has_triple(tiles, count);
        rows = length > rows ? length : rows;
    }
    for (int twin = 0; twin < 2; twin++) {
        const uint8_t *cells = first_cell(&to->grids[twin]);
        to->grids[twin].rows = rows;
        to->stranded[twin][ALONG] = count_stranded(cells, lanes, 1, rows, ROW_STEP, watched);
        to->stranded[twin][ACROSS] = count_stranded(cells, rows, ROW_STEP, lanes, 1, watched);
    }
}

static void transpose(const Grid *from, Grid *to)
{
    int rows = from->rows;
    int lanes = from->lanes;
    clear(to, lanes, rows);
    for (int row = 0; row < rows; row++)
        for (int lane = 0; lane < lanes; lane++)
            to->cells[lane][row] = from->cells[row][lane];
}

const Kernel kernel_portable = {"portable", slide, transpose};
