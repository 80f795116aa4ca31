/* What stands behind the public maxtile_solver. It lies at the start of one mapping, which holds
 * all of its memory, and the system backs a page only once a search touches it:
 *
 *     | maxtile_solver | an Explorer a thread | table of refuted boards | the beam's memory | */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "solver/plan.h"
#include "solver/watch.h"
#include "thread/pool.h"

/* One board to solve: the caller's, or the one after an opening move. */
typedef struct {
    bool in_use;
    int opening_moves; /* 0 or 1; they lead `path` */
    Plan plan;
    maxtile_result result;
    uint8_t ranks[BOARD_MAX_CELLS];
    uint8_t path[1 + LINE_MAX_MOVES];
} Task;

enum { TASKS = 1 + DIRECTIONS };

struct maxtile_solver {
    Workshop workshop;
    FingerprintKey key;
    size_t bytes;
    Pool *own_helpers;

    /* The call in progress, or the last. */
    maxtile_options options;
    uint64_t started_us;
    Watch watch;
    Task tasks[TASKS]; /* the whole puzzle, then each opening move */
};

/* Lays a caller's struct, which begins with its size, over `defaults`. `first_size` is where its
 * members ended in the first release. Returns false for a size that no release so far has had.
 * Such a struct must end without padding, where an old caller leaves whatever it likes. */
bool read_sized_struct(void *defaults, const void *given, size_t first_size);

#endif
