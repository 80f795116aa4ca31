/* The exact search: depth first, in canonical order, for one tile at one depth. */
#ifndef SOLVER_SEARCH_EXACT_H
#define SOLVER_SEARCH_EXACT_H

#include "solver/search/meter.h"
#include "solver/search/root.h"
#include "solver/search/table.h"

enum { EXACT_MAX_MOVES = 64 };

/* Can the root reach rank `goal` in `moves` moves?
 *
 * The asker must already know that `moves - 2` moves are too few. A no then means that `moves` are
 * too few as well. A yes gives a path that reaches the goal with its last move, or the one before.
 *
 * What the search stores in the table is true only if `moves - 1` are too few. Every question under
 * one salt must have the same root, and no lower goal than those before it. */
typedef struct {
    const Root *root;
    TranspositionTable table;
    int goal;
    int moves; /* from 1 to EXACT_MAX_MOVES */
} Question;

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_PAUSED } Answer;

/* A position in the search: the first path that starts with these moves. */
typedef struct {
    uint8_t length;
    uint8_t moves[EXACT_MAX_MOVES];
} Cursor;

/* One thread's working memory. */
typedef struct {
    Bitboard transposed;
    Bitboard plies[EXACT_MAX_MOVES];
} BoardStack;

typedef enum { BRANCH_ENTER, BRANCH_SKIP, BRANCH_PAUSE } BranchChoice;

/* Lets threads divide a search. Each plays the paths of `depth` moves, and asks before it goes on
 * from the end of one, into its branch. */
typedef struct {
    int depth; /* less than the question's moves; 0 for one branch, which is not asked about */
    BranchChoice (*claim)(void *context, const uint8_t *path);
    /* Whether the last branch entered still matters. Asked whenever the meter is. */
    bool (*is_needed)(void *context);
    void *context;
} Branching;

/* Searches from the cursor on, and leaves it at the first path to reach the goal, or where the
 * search paused. Going back down to the cursor counts no nodes, and never pauses.
 *
 * The answer covers only the branches entered. If the cursor lies within a branch, all that comes
 * before it there must have been searched. */
Answer exact_search(const Question *question, const Branching *branching, Cursor *cursor,
                    BoardStack *stack, Meter *meter);

/* About how many entries of the table that many nodes can use. */
uint64_t exact_table_entries(const Root *root, uint64_t nodes);

#endif
