/* The mistakes that the judge can name, and its advice on each. */
#ifndef JUDGE_DIAGNOSIS_MISTAKES_H
#define JUDGE_DIAGNOSIS_MISTAKES_H

typedef enum {
    MISTAKE_UNKNOWN,

    /* In the slide. */
    MISTAKE_MERGES_TWICE,
    MISTAKE_WRONG_END,
    MISTAKE_NO_MERGE_ACROSS_GAPS,
    MISTAKE_MERGES_THROUGH,
    MISTAKE_MERGES_ACROSS_LINES,
    MISTAKE_MISSES_MERGES,
    MISTAKE_LARGE_TILES,
    MISTAKE_KEEPS_SOURCE,
    MISTAKE_LEAVES_GAPS,
    MISTAKE_STALE_CELLS,
    MISTAKE_LOSES_TILES,
    MISTAKE_SKIPS_EDGE,
    MISTAKE_WRAPS,
    MISTAKE_STALE_FLAGS,
    MISTAKE_ONE_DIRECTION,

    /* In the search. */
    MISTAKE_TOO_MANY_MOVES,
    MISTAKE_NEVER_REPEATS,
    MISTAKE_FALLS_THROUGH,
    MISTAKE_NOT_RESTORED,
    MISTAKE_LEFT_ROTATED,
    MISTAKE_VISITED_IGNORES_DEPTH,

    /* In the search too. These lose so many paths that their answers are much alike. */
    MISTAKE_TOO_FEW_MOVES,
    MISTAKE_MISSING_DIRECTION,
    MISTAKE_MISSING_SEQUENCES,
    MISTAKE_ONE_PATH,
    MISTAKE_STOPS_AT_IDLE_MOVE,
    MISTAKE_UNSOUND_PRUNING,
    MISTAKE_GREEDY,

    /* In scoring. */
    MISTAKE_STUCK_NOT_SCORED,
    MISTAKE_SCORES_ONLY_MERGES,
    MISTAKE_SCORES_BEFORE_MERGING,
    MISTAKE_SCORES_PART,

    /* These have no model: the judge tells them from how the program runs. */
    MISTAKE_SEARCHES_AFTER_IDLE_MOVE,
    MISTAKE_NO_BOUND,
    MISTAKE_UNDEFINED_BEHAVIOUR,
    MISTAKE_CANNOT_START,
    MISTAKE_IGNORES_INPUT,
    MISTAKE_CONSTANT_OUTPUT,
    MISTAKE_NO_OUTPUT,
    MISTAKE_EXTRA_OUTPUT,
    MISTAKE_EXIT_STATUS
} Mistake;

enum { DETAIL_SIZE = 160 };

typedef struct {
    Mistake mistake;
    char detail[DETAIL_SIZE]; /* says which form of the mistake this is, or "" */
} Finding;

/* Such as "merges_twice". NULL for MISTAKE_UNKNOWN. */
const char *mistake_name(Mistake mistake);

/* What goes wrong and what to look for, in a few lines with no final line end. */
const char *mistake_advice(Mistake mistake);

#endif
