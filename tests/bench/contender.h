/* A solver of this tree, or of a shared library that is loaded beside it: the last release, or this
 * tree as another compiler built it. */
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include "support/boards.h"

typedef struct Library Library;

extern const Library *const this_tree;

/* The library stays loaded until the program ends. */
const Library *library_load(const char *path);

typedef struct {
    const Library *library;
    maxtile_solver *solver;
} Contender;

Contender contender_new(const Library *library, const char *kernel, int threads);
void contender_free(Contender *contender);

/* Adds the time taken to `ms`, then has the oracle replay the path. */
const maxtile_result *timed_solve(const Contender *contender, const OracleBoard *board,
                                  const maxtile_options *options, double *ms);

/* Ends the benchmark unless both are finished, with the same tile and path. */
void require_same(const maxtile_result *result, const maxtile_result *other);

#endif
