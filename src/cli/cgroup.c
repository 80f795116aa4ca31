#include "cli/cgroup.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads the numbers that start a file. A missing one, or the word "max", gives 0. */
static void read_numbers(const char *folder, const char *name, long long *numbers, int count)
{
    char path[PATH_MAX];
    char line[64] = "";
    bool fits = snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path;
    FILE *file = fits ? fopen(path, "re") : NULL;
    if (file) {
        if (!fgets(line, sizeof line, file))
            line[0] = '\0';
        fclose(file);
    }
    char *cursor = line;
    for (int i = 0; i < count; i++)
        numbers[i] = strtoll(cursor, &cursor, 10);
}

static void tighten(uint64_t *limit, long long found)
{
    if (found > 0 && (uint64_t)found < *limit)
        *limit = (uint64_t)found;
}

static void read_group(const char *folder, CgroupLimits *limits)
{
    enum { QUOTA, PERIOD };
    long long us[2];
    read_numbers(folder, "cpu.max", us, 2);
    if (us[QUOTA] <= 0) {
        read_numbers(folder, "cpu.cfs_quota_us", &us[QUOTA], 1);
        read_numbers(folder, "cpu.cfs_period_us", &us[PERIOD], 1);
    }
    if (us[QUOTA] > 0 && us[PERIOD] > 0)
        tighten(&limits->processors, (us[QUOTA] - 1) / us[PERIOD] + 1);

    static const char *const memory_files[] = {"memory.max", "memory.high",
                                               "memory.limit_in_bytes"};
    for (size_t i = 0; i < sizeof memory_files / sizeof *memory_files; i++) {
        long long bytes;
        read_numbers(folder, memory_files[i], &bytes, 1);
        tighten(&limits->memory_bytes, bytes);
    }
}

/* Reads the group and each of its ancestors, up to the mount point. That is included, since it is
 * where a container sees its own group. */
static void read_hierarchy(const char *mount, const char *hierarchy, const char *group,
                           CgroupLimits *limits)
{
    for (const char *end = strchr(group, '\0'); end;
         end = memrchr(group, '/', (size_t)(end - group))) {
        char folder[PATH_MAX];
        if (snprintf(folder, sizeof folder, "%s/%s%.*s", mount, hierarchy, (int)(end - group),
                     group) < PATH_MAX)
            read_group(folder, limits);
    }
}

CgroupLimits cgroup_limits_in(const char *membership, const char *mount)
{
    CgroupLimits limits = {UINT64_MAX, UINT64_MAX};
    FILE *file = fopen(membership, "re");
    if (!file)
        return limits;
    char line[PATH_MAX];
    while (fgets(line, sizeof line, file)) { /* "4:cpu,cpuacct:/group", or for v2 "0::/group" */
        line[strcspn(line, "\n")] = '\0';
        char *group = line;
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        while (group && controllers) {
            const char *name = strsep(&controllers, ",");
            if (!*name || strcmp(name, "cpu") == 0 || strcmp(name, "memory") == 0)
                read_hierarchy(mount, name, group, &limits);
        }
    }
    fclose(file);
    return limits;
}

CgroupLimits cgroup_limits(void)
{
    return cgroup_limits_in("/proc/self/cgroup", "/sys/fs/cgroup");
}
