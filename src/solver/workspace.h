/* A workspace is the working memory of one searching thread. Nothing in it has to last from one
 * slice to the next, so a paused search can go on in any workspace. Any thread may call these. */
#ifndef SOLVER_WORKSPACE_H
#define SOLVER_WORKSPACE_H

#include "solver/search/exact.h"

typedef struct {
    atomic_bool taken;
    Root root; /* a slice's own thread fills it in, and its helpers read it */
    BoardStack stack;
} Workspace;

typedef struct {
    Workspace *all; /* they start as zeros */
    int count;
    atomic_int waiting; /* slices that want one */
} Workspaces;

/* NULL if none is free. */
Workspace *workspace_try_take(Workspaces *workspaces);

/* Waits if none is free. */
Workspace *workspace_take(Workspaces *workspaces);

static inline void workspace_give_back(Workspace *workspace)
{
    atomic_store_explicit(&workspace->taken, false, memory_order_release);
}

#endif
