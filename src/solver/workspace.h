/* The working memory of each thread that searches. Nothing in it lasts from one slice to the next,
 * so a search can go on in any of them. Any thread may call. */
#ifndef SOLVER_WORKSPACE_H
#define SOLVER_WORKSPACE_H

#include <pthread.h>

#include "maxtile.h"
#include "search/exact.h"

typedef struct {
    Root root; /* a slice's own thread fills it in, and its helpers read it */
    BoardStack stack;
} Workspace;

typedef struct {
    int count;
    atomic_int waiting; /* slices that want one */
    pthread_mutex_t lock;
    pthread_cond_t returned;
    int free_count;
    Workspace *free[MAXTILE_MAX_THREADS]; /* a stack, so that few are ever touched */
} Workspaces;

void workspaces_init(Workspaces *workspaces, Workspace *memory, int count);

/* If none is free, waits or returns NULL. */
Workspace *workspace_take(Workspaces *workspaces, bool wait);
void workspace_give_back(Workspaces *workspaces, Workspace *workspace);

#endif
