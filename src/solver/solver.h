/* The definition of maxtile_solver. It lies at the start of one mapping, which holds
 * all of its memory, and the system backs a page only once a search touches it:
 *
 *     | maxtile_solver | the search of maxtile_solve | workspaces | table | the beams' arena | */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "base/pool.h"
#include "solver/search.h"

struct maxtile_solver {
    Resources resources;
    size_t bytes;
    uint8_t *caches; /* from here to the arena, nothing has to last between slices */
    maxtile_lender lender;
    Pool *own_helpers;
    maxtile_search *search;
};

#endif
