/* A square board that is copied by assignment, and the limits of the judge's problem. */
#ifndef JUDGE_GENERATOR_SQUARE_H
#define JUDGE_GENERATOR_SQUARE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/board.h"
#include "format/text/buffer.h"
#include "maxtile.h"

enum {
    SQUARE_MAX_SIZE = 20,
    SQUARE_MAX_CELLS = SQUARE_MAX_SIZE * SQUARE_MAX_SIZE,
    SQUARE_LOW_RANK = 2,   /* the tile 2 */
    SQUARE_HIGH_RANK = 11, /* the tile 1024 */
    SQUARE_ORIENTATIONS = 8,
    EASY_MOVES = 5, /* Baekjoon 12100 */
    HARD_MOVES = 10 /* Baekjoon 12094, and the most that the judge takes */
};

typedef struct {
    int size;
    uint8_t ranks[SQUARE_MAX_CELLS]; /* as in a Board; size * size of them count */
} Square;

static inline int square_cells(const Square *square)
{
    return square->size * square->size;
}

static inline uint8_t *square_at(Square *square, int row, int column)
{
    return &square->ranks[row * square->size + column];
}

int square_max_rank(const Square *square);
int square_tile_count(const Square *square);
bool square_equal(const Square *a, const Square *b);

/* A hash of the cells and the salt. */
uint64_t square_fingerprint(const Square *square, uint64_t salt);

/* The sum of the tiles that have at least this rank. */
uint64_t square_sum(const Square *square, int from_rank);

/* Whether the problem allows it as input: at least one tile, and each from 2 to 1024. */
bool square_is_legal(const Square *square);

/* Plays one move by the true rule, and returns whether it changed anything. */
bool square_slide(Square *square, int direction);

/* A mirror image or rotation. What the square does on a move to the left, the result does on a move
 * in the direction orientation % 4. Orientation 0 is the square itself. */
Square square_oriented(const Square *square, int orientation);

/* The direction that a move on a square becomes on its image in this orientation. */
int direction_oriented(int direction, int orientation);

/* Whether no move changes it. */
bool square_is_stuck(const Square *square);

/* The caller frees it. NULL if memory runs out. */
maxtile_board *square_to_board(const Square *square);

/* In the judge's format. A failure shows in out->failed. */
void square_add_text(Buffer *out, const Square *square);

typedef struct {
    char text[160];
} SquareBrief;

/* On one line, such as "2x2: 2 0 / 0 2". Of a board above 5x5, only the size. */
SquareBrief square_brief(const Square *square);

/* Start from {0}. */
typedef struct {
    void *tree;
    bool failed; /* memory ran out, and it may lack some squares */
} SquareSet;

bool square_set_has(const SquareSet *set, const Square *square);

/* Returns false if the square was there already. */
bool square_set_add(SquareSet *set, const Square *square);
void square_set_free(SquareSet *set);

#endif
