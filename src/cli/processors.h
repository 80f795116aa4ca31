/* How many threads this process can keep busy. */
#ifndef CLI_PROCESSORS_H
#define CLI_PROCESSORS_H

/* The processors that it may run on, or its CPU quota if that is less: 1 to MAXTILE_MAX_THREADS. */
int available_processors(void);

/* The tightest CPU quota, rounded up, on the process's cgroups (v1 or v2) and their ancestors, or
 * INT_MAX if there is none. `membership` is /proc/self/cgroup and `mount` is /sys/fs/cgroup. */
int cgroup_processors(const char *membership, const char *mount);

#endif
