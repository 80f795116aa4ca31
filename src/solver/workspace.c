#include "solver/workspace.h"

#include <sched.h>

#include "base/clock.h"

Workspace *workspace_try_take(Workspaces *workspaces)
{
    /* Each processor tries its own first, which is still in its cache. */
    unsigned first = (unsigned)sched_getcpu();
    for (unsigned i = 0; i < (unsigned)workspaces->count; i++) {
        Workspace *workspace = &workspaces->all[(first + i) % (unsigned)workspaces->count];
        if (!atomic_load_explicit(&workspace->taken, memory_order_relaxed) &&
            !atomic_exchange(&workspace->taken, true))
            return workspace;
    }
    return NULL;
}

Workspace *workspace_take(Workspaces *workspaces)
{
    Workspace *workspace = workspace_try_take(workspaces);
    if (workspace)
        return workspace;
    workspaces->waiting++;
    for (uint64_t since_us = clock_now_us(); !(workspace = workspace_try_take(workspaces));)
        clock_wait_a_moment(since_us);
    workspaces->waiting--;
    return workspace;
}
