/* `maxtile judge` without --report: finds the solutions that the operands hold, judges each, and
 * prints a full report for one or a table for several. */
#ifndef CLI_JUDGE_SOLUTIONS_H
#define CLI_JUDGE_SOLUTIONS_H

#include "cli/judge_session.h"

/* Start from {0}. */
typedef struct {
    PathList paths; /* of each file, or main file: "class/kim.zip/sol.c" */
    PathList roots; /* for each, the folder or zip that it is built from; "" for a file alone */
} Solutions;

/* Lists each file, and the solutions in each folder or zip, and mentions all that it skips.
 * Complains and returns false if an operand cannot be read or holds no solution, but goes on with
 * the others. */
bool solutions_find(Solutions *solutions, char *const *operands);
void solutions_free(Solutions *solutions);

/* Whether any must be built from source. */
bool solutions_have_sources(const Solutions *solutions, Confinement confinement);

/* These return whether all were accepted. */
bool solutions_judge(const Solutions *solutions, JudgeSession *session);
bool solutions_judge_command(char *const *command, JudgeSession *session);

#endif
