#include "solver/workspace.h"

void workspaces_init(Workspaces *workspaces, Workspace *memory, int count)
{
    *workspaces = (Workspaces){.count = count,
                               .lock = PTHREAD_MUTEX_INITIALIZER,
                               .returned = PTHREAD_COND_INITIALIZER,
                               .free_count = count};
    for (int i = 0; i < count; i++)
        workspaces->free[i] = &memory[i];
}

Workspace *workspace_take(Workspaces *workspaces, bool wait)
{
    pthread_mutex_lock(&workspaces->lock);
    while (wait && workspaces->free_count == 0) {
        workspaces->waiting++;
        pthread_cond_wait(&workspaces->returned, &workspaces->lock);
        workspaces->waiting--;
    }
    Workspace *taken =
        workspaces->free_count > 0 ? workspaces->free[--workspaces->free_count] : NULL;
    pthread_mutex_unlock(&workspaces->lock);
    return taken;
}

void workspace_give_back(Workspaces *workspaces, Workspace *workspace)
{
    pthread_mutex_lock(&workspaces->lock);
    workspaces->free[workspaces->free_count++] = workspace;
    pthread_cond_signal(&workspaces->returned);
    pthread_mutex_unlock(&workspaces->lock);
}
