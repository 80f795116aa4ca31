/* The definition of maxtile_search, which maxtile.h leaves opaque. One block holds all its memory:
 *
 *     | maxtile_search | subproblems | for each of them: cursors, the board's ranks, the path | */
#ifndef SOLVER_SEARCH_H
#define SOLVER_SEARCH_H

#include "solver/plan.h"

/* One board to solve: the caller's, or the one after an opening move. */
typedef struct {
    int opening; /* the direction that leads `path`, or NO_OPENING */
    uint8_t *path;
    maxtile_result result;
    Plan plan;
} Subproblem;

enum { NO_OPENING = -1 };

struct maxtile_search {
    Resources *resources;
    const maxtile_lender *lender;
    maxtile_options options;
    uint64_t deadline_us; /* UINT64_MAX for none */
    uint64_t next_report_us;
    bool ended;

    /* Of the slices that are over. */
    uint64_t nodes;
    uint64_t solve_us;
    int threads;

    int count;
    Subproblem subproblems[]; /* the whole puzzle, then each opening move that changes the board */
};

size_t search_bytes(int cells, int threads, const maxtile_options *options);

/* `search` has room for search_bytes. The options are in range. */
void search_init(maxtile_search *search, Resources *resources, const maxtile_lender *lender,
                 const Board *board, const maxtile_options *options, uint64_t now_us);

/* Returns whether the search has ended. */
bool search_run(maxtile_search *search, const maxtile_slice *slice, uint64_t now_us);

/* Gives back what it holds of the solver's memory. */
void search_end(maxtile_search *search);

#endif
