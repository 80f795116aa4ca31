/* Models of wrong solutions. One predicts what a program with its fault prints, which serves both
 * to choose boards that expose the fault and to recognise it. The solver knows nothing of them. */
#ifndef GENERATOR_MODEL_H
#define GENERATOR_MODEL_H

#include "generator/rule.h"

typedef enum {
    SEARCH_ALL, /* every path that the model's bans leave */

    /* The board is not put back after a branch. */
    SEARCH_ONE_BOARD,    /* the whole recursion moves one board */
    SEARCH_ONE_BACKUP,   /* all levels save to one backup, so the deepest one's is restored */
    SEARCH_ONE_COPY,     /* a level copies once, and its four moves pile up on the copy */
    SEARCH_ONE_SEQUENCE, /* every list of moves starts where the one before it ended */

    /* Only the move that looks best is followed. */
    SEARCH_GREEDY_TILE,  /* the largest tile */
    SEARCH_GREEDY_SCORE, /* the largest sum of merged tiles */
    SEARCH_GREEDY_SPACE  /* the most merges */
} Search;

/* All zero is a correct solution. */
typedef struct {
    Rule rule;
    Search search;
    uint8_t order[DIRECTIONS]; /* in which moves are tried; SEARCH_ALL needs none */
    int extra_moves;           /* beyond the budget; may be negative */
    bool plays_idle_moves;     /* does not skip a move that changes nothing */
    bool ignores_stuck;        /* scores a board only after a move that changed it */

    /* The bans of SEARCH_ALL. */
    unsigned missing_ways;
    int longest_run;    /* unless 0, the most moves in a row in one direction */
    int longest_lull;   /* unless 0, gives up at this many moves in a row without a merge */
    bool never_back;    /* a move is never followed by its opposite */
    bool forgets_depth; /* skips a board seen before, though more moves are left this time */
} Model;

/* The rank of the tile that the model prints, or 0 if it scores no board at all. */
int model_answer(const Model *model, const Square *square, int moves);

#endif
