/* The limits that a container or service manager has put on this process. */
#ifndef CLI_CGROUP_H
#define CLI_CGROUP_H

#include <stdint.h>

/* Each is UINT64_MAX if there is no such limit. */
typedef struct {
    uint64_t processors; /* the CPU quota, rounded up */
    uint64_t memory_bytes;
} CgroupLimits;

/* The tightest limits among the process's cgroups, v1 or v2, and their ancestors. */
CgroupLimits cgroup_limits(void);

/* The same, for tests: the two paths stand in for /proc/self/cgroup and /sys/fs/cgroup. */
CgroupLimits cgroup_limits_in(const char *membership, const char *mount);

#endif
