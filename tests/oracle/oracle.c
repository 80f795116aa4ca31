#include "oracle/oracle.h"

#include <stdlib.h>
#include <string.h>

/* The cell that lies `distance` from the wall in one line. */
static uint64_t *cell_at(OracleBoard *board, char move, int line, int distance)
{
    switch (move) {
    case 'L': return &board->cells[line * board->columns + distance];
    case 'R': return &board->cells[line * board->columns + board->columns - 1 - distance];
    case 'U': return &board->cells[distance * board->columns + line];
    default: return &board->cells[(board->rows - 1 - distance) * board->columns + line];
    }
}

bool oracle_move(OracleBoard *board, char move)
{
    bool sideways = move == 'L' || move == 'R';
    int lines = sideways ? board->rows : board->columns;
    int length = sideways ? board->columns : board->rows;
    bool changed = false;
    for (int line = 0; line < lines; line++) {
        uint64_t tiles[ORACLE_MAX_SIDE];
        int count = 0;
        for (int distance = 0; distance < length; distance++)
            if (*cell_at(board, move, line, distance) != 0)
                tiles[count++] = *cell_at(board, move, line, distance);
        for (int distance = 0, next = 0; distance < length; distance++) {
            uint64_t tile = next < count ? tiles[next++] : 0;
            if (next < count && tiles[next] == tile)
                tile += tiles[next++];
            changed |= *cell_at(board, move, line, distance) != tile;
            *cell_at(board, move, line, distance) = tile;
        }
    }
    return changed;
}

uint64_t oracle_max_tile(const OracleBoard *board)
{
    uint64_t max = 0;
    for (int i = 0; i < board->rows * board->columns; i++)
        if (board->cells[i] > max)
            max = board->cells[i];
    return max;
}

typedef struct Visit {
    struct Visit *parent;
    struct Visit *next_in_queue;
    struct Visit *next_in_chain;
    int moves;
    char last_move;
    uint64_t cells[];
} Visit;

enum { CHAINS = 4093 };

static size_t cell_bytes(const OracleBoard *board)
{
    return (size_t)board->rows * (size_t)board->columns * sizeof board->cells[0];
}

/* NULL if the board has been visited before. */
static Visit *visit_once(Visit **chains, const OracleBoard *board)
{
    uint64_t hash = 0;
    for (int i = 0; i < board->rows * board->columns; i++)
        hash = hash * 1000003 + board->cells[i];
    Visit **chain = &chains[hash % CHAINS];
    for (const Visit *old = *chain; old; old = old->next_in_chain)
        if (memcmp(old->cells, board->cells, cell_bytes(board)) == 0)
            return NULL;
    Visit *visit = calloc(1, sizeof *visit + cell_bytes(board));
    if (!visit)
        abort();
    memcpy(visit->cells, board->cells, cell_bytes(board));
    visit->next_in_chain = *chain;
    *chain = visit;
    return visit;
}

static void write_path(const Visit *visit, OraclePath path)
{
    if (visit->moves > ORACLE_MAX_PATH)
        abort();
    path[visit->moves] = '\0';
    for (; visit->parent; visit = visit->parent)
        path[visit->moves - 1] = visit->last_move;
}

/* Breadth first, so boards come up in the canonical order of their paths. */
uint64_t oracle_solve(const OracleBoard *board, int max_moves, uint64_t target, OraclePath path)
{
    Visit *chains[CHAINS] = {0};
    Visit *first = visit_once(chains, board);
    Visit *last = first;
    OracleBoard next = *board;
    uint64_t best = oracle_max_tile(board);
    path[0] = '\0';
    for (Visit *from = first; from && from->moves != max_moves; from = from->next_in_queue) {
        for (const char *move = "LRUD"; *move && (target == 0 || best < target); move++) {
            memcpy(next.cells, from->cells, cell_bytes(board));
            oracle_move(&next, *move);
            Visit *visit = visit_once(chains, &next);
            if (!visit)
                continue;
            visit->parent = from;
            visit->moves = from->moves + 1;
            visit->last_move = *move;
            last = last->next_in_queue = visit;
            if (oracle_max_tile(&next) > best) {
                best = oracle_max_tile(&next);
                write_path(visit, path);
            }
        }
    }
    while (first) {
        Visit *done = first;
        first = first->next_in_queue;
        free(done);
    }
    return best;
}
