#include "cli/processors.h"

#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "maxtile.h"

static int smaller(long long a, int b)
{
    return a < b ? (int)a : b;
}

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

static int quota_of(const char *folder)
{
    enum { QUOTA, PERIOD };
    long long us[2];
    read_numbers(folder, "cpu.max", us, 2);
    if (us[QUOTA] <= 0) {
        read_numbers(folder, "cpu.cfs_quota_us", &us[QUOTA], 1);
        read_numbers(folder, "cpu.cfs_period_us", &us[PERIOD], 1);
    }
    if (us[QUOTA] <= 0 || us[PERIOD] <= 0)
        return INT_MAX;
    return smaller((us[QUOTA] - 1) / us[PERIOD] + 1, INT_MAX);
}

/* Walks up to the mount itself, which is where a container sees its own group. */
static int tightest_quota(const char *mount, const char *hierarchy, char *group)
{
    int tightest = INT_MAX;
    for (;;) {
        char folder[PATH_MAX];
        if (snprintf(folder, sizeof folder, "%s/%s%s", mount, hierarchy, group) < PATH_MAX)
            tightest = smaller(quota_of(folder), tightest);
        char *slash = strrchr(group, '/');
        if (!slash)
            return tightest;
        *slash = '\0';
    }
}

static bool lists_cpu(char *controllers)
{
    while (controllers)
        if (strcmp(strsep(&controllers, ","), "cpu") == 0)
            return true;
    return false;
}

int cgroup_processors(const char *membership, const char *mount)
{
    int tightest = INT_MAX;
    FILE *file = fopen(membership, "re");
    if (!file)
        return tightest;
    char line[PATH_MAX];
    while (fgets(line, sizeof line, file)) { /* "4:cpu,cpuacct:/group", or for v2 "0::/group" */
        line[strcspn(line, "\n")] = '\0';
        char *group = line;
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        if (!group)
            continue;
        if (!*controllers)
            tightest = smaller(tightest_quota(mount, "", group), tightest);
        else if (lists_cpu(controllers))
            tightest = smaller(tightest_quota(mount, "cpu", group), tightest);
    }
    fclose(file);
    return tightest;
}

int available_processors(void)
{
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    int usable = smaller(count, cgroup_processors("/proc/self/cgroup", "/sys/fs/cgroup"));
    return usable < 1 ? 1 : smaller(usable, MAXTILE_MAX_THREADS);
}
