/* Spreads one exact search over borrowed threads.
 *
 * The tree is cut into branches by their first few moves, and threads claim them in canonical
 * order. A find cancels only the branches after it, so the answer is that of one thread. */
#ifndef SOLVER_CREW_H
#define SOLVER_CREW_H

#include "maxtile.h"
#include "search/exact.h"

typedef struct {
    maxtile_lender lender;
    int threads;         /* the caller's included */
    Explorer *explorers; /* one a thread; the first is the caller's */
    int most_at_once;    /* only ever raised */
} Crew;

/* As exact_search with no split, in the first explorer. Every helper has left when it
 * returns, and `meter` has counted their nodes. Unless the search `will_be_long`, helpers are
 * called only once it turns out to be. */
Answer crew_search(Crew *crew, const Question *question, bool will_be_long, Meter *meter);

#endif
