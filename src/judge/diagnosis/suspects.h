/* A model of each way in which people make each mistake. */
#ifndef JUDGE_DIAGNOSIS_SUSPECTS_H
#define JUDGE_DIAGNOSIS_SUSPECTS_H

#include "judge/diagnosis/mistakes.h"
#include "judge/diagnosis/model.h"

enum { MAX_SUSPECTS = 3072 };

typedef struct {
    Mistake mistake;
    Model model;
    bool common;              /* it often comes together with another mistake */
    bool rare;                /* a seldom seen form, or one of very many */
    char detail[DETAIL_SIZE]; /* on which form of the mistake this is, or "" */
} Suspect;

typedef struct {
    int count;
    Suspect all[MAX_SUSPECTS];
} Suspects;

/* Lists every model for a problem with this move budget. The caller frees the list. NULL if memory
 * runs out. */
Suspects *suspects_new(int moves);

/* Makes the model of a program with both mistakes. False if they concern the same thing. */
bool suspects_combine(const Suspect *first, const Suspect *second, Model *both);

#endif
