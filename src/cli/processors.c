#include "cli/processors.h"

#include <sched.h>
#include <unistd.h>

#include "cli/cgroup.h"
#include "maxtile.h"

int available_processors(void)
{
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t usable = cgroup_limits().processors;
    if (count < 1)
        return 1;
    if ((uint64_t)count < usable)
        usable = (uint64_t)count;
    return usable < MAXTILE_MAX_THREADS ? (int)usable : MAXTILE_MAX_THREADS;
}
