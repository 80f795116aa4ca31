/* The benchmark's boards, and their known answers at 10 moves. */
#ifndef BENCH_FAMILIES_H
#define BENCH_FAMILIES_H

#include "bench/contender.h"

enum { FAMILIES = 5, FAMILY_BOARDS = 10, KNOWN_MOVES = 10 };

enum { FULL, HALF, SPARSE, LOW, TWOS };

typedef struct {
    uint64_t max_tile;
    uint8_t path[KNOWN_MOVES];
    size_t path_length;
} KnownAnswer;

typedef struct {
    const char *name;
    int empty_percent;
    int highest_exponent;
    OracleBoard boards[FAMILY_BOARDS];
    KnownAnswer answers[FAMILY_BOARDS];
} Family;

/* Reads tests/bench/boards. */
const Family *families_load(void);

/* Draws other boards of the same kinds, and takes their answers from the release. */
const Family *families_draw(uint64_t seed, const Library *release);

/* A fresh board of any size, drawn as the family's were. */
void family_draw(const Family *family, uint64_t *seed, int rows, int columns, OracleBoard *board);

#endif
