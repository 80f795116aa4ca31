/* The limits that a container or service manager has put on this process. */
#ifndef CLI_CGROUP_H
#define CLI_CGROUP_H

#include <stdint.h>

/* Each is UINT64_MAX if there is none. */
typedef struct {
    uint64_t processors; /* the CPU quota, rounded up */
    uint64_t memory_bytes;
} CgroupLimits;

/* The tightest on the process's cgroups, v1 or v2, and their ancestors. */
CgroupLimits cgroup_limits(void);

/* As that, with stand-ins for /proc/self/cgroup and /sys/fs/cgroup. */
CgroupLimits cgroup_limits_in(const char *membership, const char *mount);

#endif
