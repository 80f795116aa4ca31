/* Limits on the processor time and the memory that a program may take for one board. */
#ifndef JUDGE_LIMITS_H
#define JUDGE_LIMITS_H

#include "judge/run/submission.h"

/* A member that is 0 sets no limit. */
typedef struct {
    int cpu_ms;
    int memory_mib;
} Limits;

/* What Baekjoon allows this submission's language. Its two problems have the same limits. A command
 * counts as the language of its interpreter, such as `pypy3`, or else as C. */
Limits limits_of_baekjoon(const Submission *submission);

#endif
