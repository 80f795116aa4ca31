/* The outcome of a judgement in brief: what a row of the table or of grades.csv shows. */
#ifndef JUDGE_GRADE_H
#define JUDGE_GRADE_H

#include "judge/judgement.h"

/* The two outcomes that say nothing about a program's answers. */
#define GRADE_NO_SOLUTION "no_solution"
#define GRADE_NOT_JUDGED "not_judged"

typedef struct {
    const char *verdict;
    const char *mistake; /* NULL if none is named */
    bool has_failure;    /* it ran, and failed on a board */
    bool was_measured;
    uint64_t cpu_ms;
    uint64_t memory_kib;
    bool over_limits; /* Baekjoon's */
    Square board;     /* of size 0 if no board would help */
} Grade;

Grade grade_of(const Judgement *judgement);

/* The grade of a student who handed in two programs. It has a verdict only if it makes no
 * difference which was meant, and then the larger measurements. */
Grade grade_of_either(const Grade *a, const Grade *b);

bool grade_is(const Grade *grade, const char *verdict);

#endif
