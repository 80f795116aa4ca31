#include "support/boards.h"

#include <stdlib.h>

#include "support/random.h"

static int cell_count(const OracleBoard *board)
{
    return board->rows * board->columns;
}

void board_fill(OracleBoard *board, uint64_t *seed, int empty_percent, int lowest, int highest)
{
    for (int i = 0; i < cell_count(board); i++) {
        uint64_t tile = UINT64_C(1) << random_between(seed, lowest, highest);
        board->cells[i] = random_between(seed, 0, 99) < empty_percent ? 0 : tile;
    }
}

void board_fill_exact_sum(OracleBoard *board, uint64_t *seed, int exponent)
{
    uint64_t *cells = board->cells;
    int count = cell_count(board);
    board_fill(board, seed, 100, 0, 0);
    cells[0] = UINT64_C(1) << exponent;
    for (int tiles = 1, tries = 0; tiles < count && tries < 4 * count; tries++) {
        int split = random_between(seed, 0, tiles - 1);
        if (cells[split] > 1)
            cells[tiles++] = cells[split] /= 2;
    }
    for (int i = 0; i < count; i++) {
        int other = random_between(seed, 0, i);
        uint64_t tile = cells[i];
        cells[i] = cells[other];
        cells[other] = tile;
    }
}

static void fill_runs(OracleBoard *board, uint64_t *seed)
{
    uint64_t tile = 2;
    for (int i = 0; i < cell_count(board); i++) {
        if (random_between(seed, 0, 11) == 0)
            tile = UINT64_C(1) << random_between(seed, 1, 3);
        board->cells[i] = random_between(seed, 0, 7) == 0 ? 0 : tile;
    }
}

/* No neighbours are equal, until up to two cells are changed. */
static void fill_nearly_stuck(OracleBoard *board, uint64_t *seed)
{
    for (int i = 0; i < cell_count(board); i++) {
        int colour = (i / board->columns + i % board->columns) % 2;
        board->cells[i] = UINT64_C(2) << (2 * random_between(seed, 0, 1) + colour);
    }
    for (int changes = random_between(seed, 0, 2); changes > 0; changes--) {
        int cell = random_between(seed, 0, cell_count(board) - 1);
        board->cells[cell] = 2 * (uint64_t)random_between(seed, 0, 2);
    }
}

void board_random(OracleBoard *board, uint64_t *seed, int rows, int columns)
{
    board->rows = rows;
    board->columns = columns;
    int empty_percent = random_between(seed, 0, 4) * 20;
    int largest = 48 - rank_within((uint64_t)cell_count(board) - 1);
    switch (random_between(seed, 0, 11)) {
    case 0: fill_runs(board, seed); break;
    case 1: fill_nearly_stuck(board, seed); break;
    case 2: board_fill(board, seed, random_between(seed, 90, 100), 0, 2); break;
    case 3: board_fill(board, seed, empty_percent, largest - 2, largest); break;
    case 4: board_fill_exact_sum(board, seed, 48); break;
    case 5: board_fill_exact_sum(board, seed, random_between(seed, 3, 8)); break;
    case 6: board_fill(board, seed, empty_percent, 1, 10); break;
    default: board_fill(board, seed, empty_percent / 2, 0, random_between(seed, 0, 5));
    }
}

int random_awkward_side(uint64_t *seed)
{
    if (random_between(seed, 0, 3) == 0)
        return random_between(seed, 1, ORACLE_MAX_SIDE);
    int side = 4 * random_between(seed, 0, 8) * random_between(seed, 1, 2);
    side += random_between(seed, -1, 1);
    return side < 1 ? 1 : side > ORACLE_MAX_SIDE ? ORACLE_MAX_SIDE : side;
}

uint64_t board_sum(const OracleBoard *board)
{
    uint64_t sum = 0;
    for (int i = 0; i < cell_count(board); i++)
        sum += board->cells[i];
    return sum;
}

maxtile_board *board_to_public(const OracleBoard *board)
{
    maxtile_board *made = NULL;
    if (maxtile_board_new(board->rows, board->columns, board->cells, &made) != MAXTILE_OK)
        abort();
    return made;
}

Board board_to_ranks(const OracleBoard *board, uint8_t *ranks)
{
    for (int i = 0; i < cell_count(board); i++)
        ranks[i] = (uint8_t)rank_within(board->cells[i]);
    return (Board){board->rows, board->columns, ranks};
}

maxtile_options untimed_options(int max_moves)
{
    maxtile_options options = MAXTILE_OPTIONS_INIT;
    options.max_moves = max_moves;
    options.time_limit_ms = 0;
    return options;
}
