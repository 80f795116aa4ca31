/* A suspect is one form of a mistake: a model, with the words that describe it. */
#ifndef JUDGE_DIAGNOSIS_SUSPECT_H
#define JUDGE_DIAGNOSIS_SUSPECT_H

#include "judge/diagnosis/mistakes.h"
#include "judge/diagnosis/model.h"

enum { MAX_SUSPECTS = 3072 };

typedef struct {
    Mistake mistake;
    Model model;
    bool common;              /* it often comes together with another mistake */
    bool rare;                /* a seldom seen form, or one of very many */
    char detail[DETAIL_SIZE]; /* says which form of the mistake this is, or "" */
} Suspect;

typedef struct {
    int count;
    Suspect all[MAX_SUSPECTS];
} Suspects;

Suspect *suspects_add(Suspects *suspects, Mistake mistake, Model model, const char *detail);

/* These add to a suspect's detail. A set becomes a list such as " left, up or down" or " 2 or 3",
 * with a name or a number for each of its bits. */
void suspect_append(Suspect *suspect, const char *text);
void suspect_append_set(Suspect *suspect, unsigned set, bool are_directions);

#endif
