#include <ftw.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/processors.h"
#include "support/suite.h"

typedef struct {
    const char *path;
    const char *text;
} File;

static const struct {
    File files[4];
    int expected;
} machines[] = {
    {{{"self", "0::/\n"}, {"cpu.max", "150000 100000\n"}}, 2},
    {{{"self", "0::/\n"}, {"cpu.max", "200000 100000\n"}}, 2},
    {{{"self", "0::/\n"}, {"cpu.max", "1000 100000\n"}}, 1},
    {{{"self", "0::/\n"}, {"cpu.max", "max 100000\n"}}, INT_MAX},
    {{{"self", "0::/\n"}, {"cpu.max", "100000 0\n"}}, INT_MAX},
    {{{"self", "0::/a/b\n"}, {"a/cpu.max", "300000 100000"}, {"a/b/cpu.max", "800000 100000"}}, 3},
    {{{"self", "0::/a/b\n"}, {"a/cpu.max", "max 100000"}, {"a/b/cpu.max", "400000 100000"}}, 4},
    {{{"self", "5:cpuset:/\n4:cpuacct,cpu:/docker/unseen\n0::/\n"},
      {"cpu/cpu.cfs_quota_us", "250000\n"},
      {"cpu/cpu.cfs_period_us", "50000\n"}},
     5},
    {{{"self", "1:cpu:/\n"}, {"cpu/cpu.cfs_quota_us", "-1\n"}, {"cpu/cpu.cfs_period_us", "100\n"}},
     INT_MAX},
    {{{"self", "nonsense\n3:cpuset:/\n"}, {"cpu/cpu.max", "1 1\n"}}, INT_MAX},
    {{{"cpu.max", "1 1\n"}}, INT_MAX},
};

static void create(const File *file)
{
    char folder[PATH_MAX];
    for (const char *slash = file->path; (slash = strchr(slash, '/')); slash++) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - file->path), file->path);
        mkdir(folder, 0700);
    }
    FILE *stream = fopen(file->path, "w");
    ck_assert_ptr_nonnull(stream);
    fputs(file->text, stream);
    ck_assert_int_eq(fclose(stream), 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

START_TEST(reads_the_tightest_quota)
{
    char root[] = "/tmp/maxtile-cgroup-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(root));
    ck_assert_int_eq(chdir(root), 0);
    for (const File *file = machines[_i].files; file->path; file++)
        create(file);
    int processors = cgroup_processors("self", ".");
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    ck_assert_int_eq(processors, machines[_i].expected);
}
END_TEST

START_TEST(follows_affinity)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    ck_assert_int_eq(available_processors(), 1);
}
END_TEST

TEST_SUITE(processors)
{
    tcase_add_loop_test(tests, reads_the_tightest_quota, 0, sizeof machines / sizeof *machines);
    tcase_add_test(tests, follows_affinity);
}
