/* A deliberately naive solver. It shares no code with src, and prunes nothing but exact repeats. */
#ifndef ORACLE_ORACLE_H
#define ORACLE_ORACLE_H

#include <stdbool.h>
#include <stdint.h>

enum { ORACLE_MAX_SIDE = 64, ORACLE_MAX_PATH = 20000, ORACLE_UNLIMITED = -1 };

typedef struct {
    int rows;
    int columns;
    uint64_t cells[ORACLE_MAX_SIDE * ORACLE_MAX_SIDE]; /* row by row from the top */
} OracleBoard;

/* Letters of "LRUD". */
typedef char OraclePath[ORACLE_MAX_PATH + 1];

/* Returns whether the move changed the board. */
bool oracle_move(OracleBoard *board, char move);

uint64_t oracle_max_tile(const OracleBoard *board);

/* The largest tile within `max_moves`, or the first that is at least `target` unless that is 0,
 * and the canonical path to it. */
uint64_t oracle_solve(const OracleBoard *board, int max_moves, uint64_t target, OraclePath path);

#endif
