/* Models of wrong solutions. A model is a set of faults, and predicts what a program with those
 * faults prints for any board. */
#ifndef JUDGE_DIAGNOSIS_MODEL_H
#define JUDGE_DIAGNOSIS_MODEL_H

#include "judge/generator/rule.h"

/* A set of directions, or ways, has a bit for each. */
enum {
    WAY_LEFT = 1 << LEFT,
    WAY_RIGHT = 1 << RIGHT,
    WAY_UP = 1 << UP,
    WAY_DOWN = 1 << DOWN,
    ALL_WAYS = WAY_LEFT | WAY_RIGHT | WAY_UP | WAY_DOWN
};

typedef enum {
    SCORING_RIGHT,
    SCORING_AFTER_CHANGE, /* a board counts only after a move that changed it */
    SCORING_AFTER_MERGE,  /* or only after a move that merged */
    SCORING_MERGED_TILES, /* only tiles that a merge made count */
    SCORING_BEFORE_MERGE, /* those count at the value that they had before */
    SCORING_LAST_BOARDS,  /* only boards after the last move count: right, unless tiles get lost */

    /* Only a part of each last board counts. */
    SCORING_GREATEST_ROW, /* the row that sorts last, as with Python's max(max(board)) */
    SCORING_NOT_FIRST_ROW,
    SCORING_NOT_LAST_ROW,
    SCORING_NOT_FIRST_COLUMN,
    SCORING_NOT_LAST_COLUMN,
    SCORING_NOT_FIRST_LINES,
    SCORING_NOT_LAST_LINES,
    SCORING_FIRST_ROW,
    SCORING_LAST_ROW,
    SCORING_DIAGONAL
} Scoring;

/* What becomes of a move that changes nothing. */
typedef enum {
    IDLE_PLAYED,
    IDLE_SKIPPED,
    IDLE_ENDS_LOOP,     /* no further direction is tried from this board */
    IDLE_LEAVES_TURNED, /* skipped, without turning the board back */
    IDLE_TURNS_NEXT     /* likewise, but the next branch ends by restoring the board */
} IdleMove;

/* Which board a move starts from, once the search has come back from the move before it. */
typedef enum {
    RESTORE_RIGHT,
    RESTORE_NEVER,      /* the recursion moves one board */
    RESTORE_AT_TOP,     /* likewise, but each first move starts afresh */
    RESTORE_ONE_BACKUP, /* all levels save to one backup, so the deepest one's is restored */
    RESTORE_ONE_COPY,   /* a level copies once, and its four moves pile up on the copy */
    RESTORE_NO_LIST,    /* every list of moves starts where the one before it ended */
    RESTORE_INPUT,      /* the input comes back, whatever the depth */
    RESTORE_SOME_WAYS   /* the four branches are written out, and only `spared_ways` restore */
} Restoring;

/* When the flags that mark merged tiles are cleared. The right time is before each move. */
typedef enum {
    CLEARING_RIGHT,
    CLEARING_NEVER,
    CLEARING_EACH_PATH,   /* a move sees the flags of the moves before it */
    CLEARING_EACH_LEVEL,  /* a level has its own, which its four moves share */
    CLEARING_ON_ENTRY,    /* all levels share one set, which each clears before its loop */
    CLEARING_AFTER_BRANCH /* all levels share one set, cleared when a branch returns */
} Clearing;

typedef enum {
    PRUNING_NONE,
    PRUNING_NO_MERGE,     /* gives up after a move without a merge */
    PRUNING_TWO_LULLS,    /* or after two such in a row */
    PRUNING_THREE_LULLS,  /* or three */
    PRUNING_NO_GROWTH,    /* or after a move that makes no new largest tile */
    PRUNING_LINEAR_BOUND, /* the bound multiplies by twice the moves left */
    PRUNING_BEHIND_BEST,  /* gives up if another path had a larger tile at this depth */
    PRUNING_SEEN,         /* skips a board seen before, at whatever depth */

    /* Only the move that looks best is followed. */
    PRUNING_GREEDY_TILE,  /* the largest tile */
    PRUNING_GREEDY_SCORE, /* the largest sum of merged tiles */
    PRUNING_GREEDY_SPACE  /* the most merges */
} Pruning;

/* Which lists of moves are played, and how. All zero is right. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the members are grouped by meaning */
typedef struct {
    uint8_t order[DIRECTIONS]; /* in which directions are tried, if `ordered` */
    bool ordered;
    bool low_digits_first; /* when a list of moves is read from its number */
    IdleMove idle;
    Restoring restoring;
    unsigned spared_ways; /* these escape a fault in restoring, as by working on a copy */
    Clearing clearing;
    Pruning pruning;
    bool counts_branches; /* each branch starts one deeper than the one before it */
    bool falls_through;   /* a move goes on with those after it in the order */

    /* Some programs slide one way only, and turn the board to suit. */
    bool stays_turned; /* they go on with the turned board */
    bool mirrors;      /* they transpose and flip it, where others rotate */
    uint8_t own_way;

    /* Moves that are never tried. A set of positions has bit 0 for the first move of a path. */
    unsigned missing_ways;
    unsigned no_repeat_at;
    unsigned no_reverse_at;
    bool no_third_repeat;
    bool never_turns;
    bool ascending;   /* no direction follows one that is later in the order */
    bool ends_freely; /* `most_uses` holds for the first four moves only */
    int most_uses;    /* unless 0, how often a list may hold one direction */
} Traversal;

/* All zero is a correct solution. */
typedef struct {
    Rule rules[DIRECTIONS];
    Traversal traversal;
    Scoring scoring;
    int extra_moves; /* beyond the budget; may be negative */
} Model;

enum { MODEL_NO_SCORE = 0, MODEL_GAVE_UP = -1, MODEL_MAX_MOVES = HARD_MOVES + 2 };

/* The rank of the tile that the model prints, MODEL_NO_SCORE if it scores no tile, or MODEL_GAVE_UP
 * if finding out would take too long. Adds the cells that it moved to *effort, unless NULL. */
int model_answer(const Model *model, const Square *square, int moves, uint64_t *effort);

/* Whether a direction slides wrongly. */
bool model_slides_wrongly(const Model *model);

#endif
