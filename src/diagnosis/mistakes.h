/* The usual mistakes: their names, their words, and a model of each way that people make them. */
#ifndef DIAGNOSIS_MISTAKES_H
#define DIAGNOSIS_MISTAKES_H

#include "generator/model.h"

typedef enum {
    MISTAKE_UNKNOWN,
    MISTAKE_MERGES_TWICE,
    MISTAKE_WRONG_END,
    MISTAKE_NO_MERGE_ACROSS_GAPS,
    MISTAKE_TOO_FEW_MOVES,
    MISTAKE_TOO_MANY_MOVES,
    MISTAKE_MISSING_DIRECTION,
    MISTAKE_NEVER_REPEATS,
    MISTAKE_NOT_RESTORED,
    MISTAKE_STUCK_NOT_SCORED,
    MISTAKE_LARGE_TILES,
    MISTAKE_GREEDY
} Mistake;

/* Such as "merges_twice". NULL for MISTAKE_UNKNOWN. */
const char *mistake_name(Mistake mistake);

/* What goes wrong and what to look for, in a few lines with no final line end. */
const char *mistake_advice(Mistake mistake);

enum { MAX_SUSPECTS = 448, DETAIL_SIZE = 80 };

typedef struct {
    Mistake mistake;
    Model model;
    char detail[DETAIL_SIZE]; /* a sentence on which form of the mistake this is, or "" */
} Suspect;

typedef struct {
    Suspect suspects[MAX_SUSPECTS];
    int count;
} Lineup;

/* Lists every model for a problem with this move budget. */
void mistakes_line_up(Lineup *lineup, int moves);

#endif
