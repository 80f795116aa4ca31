/* Works out which programs a bundle holds, and which of its files belong to each. */
#ifndef JUDGE_RUN_CANDIDATES_H
#define JUDGE_RUN_CANDIDATES_H

#include "judge/run/bundle.h"

/* The main files, as indexes into the bundle. */
typedef struct {
    int mains[MAX_BUNDLE_SOURCES];
    int count;
} Candidates;

/* A main file has a main function. In Python and JavaScript, it is one that checks whether it is
 * being run, or that no file imports but its own test. If no file of a language qualifies, they all
 * count, so that the compiler gets to say what is missing. */
Candidates candidates_in(const Bundle *bundle);

/* Whether the compiler must be given `file` to build `main`. That holds for the files of the same
 * language that are no main files and are not #included. But a file that lies nearer to another
 * main file is left to that one: v2/board.c does not go with v1/main.c if there is a v2/main.c. */
bool candidates_need(const Bundle *bundle, const Candidates *candidates, int main, int file);

/* Whether the bundle has several source files and they plainly make one program: there is one main
 * file, and each other file is named by another or includes a header. This tells a project from a
 * folder of several people's solutions. */
bool candidates_are_one_project(const Bundle *bundle, const Candidates *candidates);

#endif
