/* The working memory of each thread that searches. Nothing in it lasts from one slice to the next,
 * so a search can go on in any of them. Any thread may call. */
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
