/* Holds the solver's results against the oracle. */
#ifndef SOLVER_AUDIT_H
#define SOLVER_AUDIT_H

#include "support/boards.h"

typedef struct {
    const char *kernel;
    int threads;
    bool tiny_tables;    /* one bucket or a few, to force collisions and evictions */
    bool eager;          /* brings in every search and the helpers from the first node */
    bool fickle_helpers; /* each is recalled soon after it starts */
    size_t arena_bytes;  /* 0 for the default; little makes beams narrow, and short of memory */
} SolverSetup;

/* The caller frees it. */
maxtile_solver *solver_for_test(const SolverSetup *setup);

const maxtile_result *solve_for_test(maxtile_solver *solver, const OracleBoard *board,
                                     const maxtile_options *options);

/* The caller frees it. */
maxtile_search *search_for_test(maxtile_solver *solver, const OracleBoard *board,
                                const maxtile_options *options);

/* Runs a slice of a random number of nodes, mostly few. Returns whether the search has ended. */
bool run_random_slice(maxtile_search *search, uint64_t *seed);

void path_to_letters(const maxtile_result *result, OraclePath letters);

/* Asserts that the path makes the tile, with no idle move. */
void audit_path(const OracleBoard *board, const maxtile_result *result);

/* Asserts that every claim in the result and its first_moves is true, finished or not. */
void audit(const OracleBoard *board, const maxtile_options *options, const maxtile_result *result);

/* Solves and audits, with the beam going first wherever the budget is deep enough for one. */
void audit_beam_first(maxtile_solver *solver, const OracleBoard *board,
                      const maxtile_options *options);

#endif
