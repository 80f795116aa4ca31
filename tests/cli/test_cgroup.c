#include <ftw.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cgroup.h"
#include "cli/processors.h"
#include "cli/serve_memory.h"
#include "support/suite.h"

typedef struct {
    const char *path;
    const char *text;
} File;

typedef struct {
    File files[4];
    uint64_t expected;
} Machine;

static const Machine quotas[] = {
    {{{"self", "0::/\n"}, {"cpu.max", "150000 100000\n"}}, 2},
    {{{"self", "0::/\n"}, {"cpu.max", "200000 100000\n"}}, 2},
    {{{"self", "0::/\n"}, {"cpu.max", "1000 100000\n"}}, 1},
    {{{"self", "0::/\n"}, {"cpu.max", "max 100000\n"}}, UINT64_MAX},
    {{{"self", "0::/\n"}, {"cpu.max", "100000 0\n"}}, UINT64_MAX},
    {{{"self", "0::/a/b\n"}, {"a/cpu.max", "300000 100000"}, {"a/b/cpu.max", "800000 100000"}}, 3},
    {{{"self", "0::/a/b\n"}, {"a/cpu.max", "max 100000"}, {"a/b/cpu.max", "400000 100000"}}, 4},
    {{{"self", "5:cpuset:/\n4:cpuacct,cpu:/docker/unseen\n0::/\n"},
      {"cpu/cpu.cfs_quota_us", "250000\n"},
      {"cpu/cpu.cfs_period_us", "50000\n"}},
     5},
    {{{"self", "1:cpu:/\n"}, {"cpu/cpu.cfs_quota_us", "-1\n"}, {"cpu/cpu.cfs_period_us", "100\n"}},
     UINT64_MAX},
    {{{"self", "nonsense\n3:cpuset:/\n"}, {"cpu/cpu.max", "1 1\n"}}, UINT64_MAX},
    {{{"cpu.max", "1 1\n"}}, UINT64_MAX},
};

static const Machine memory_limits[] = {
    {{{"self", "0::/\n"}, {"memory.max", "536870912\n"}}, 512 << 20},
    {{{"self", "0::/\n"}, {"memory.max", "max\n"}, {"memory.high", "max\n"}}, UINT64_MAX},
    {{{"self", "0::/a/b\n"}, {"a/memory.max", "4096\n"}, {"a/b/memory.max", "max\n"}}, 4096},
    {{{"self", "0::/a\n"}, {"a/memory.max", "8192\n"}, {"a/memory.high", "4096\n"}}, 4096},
    {{{"self", "3:memory:/docker/unseen\n"}, {"memory/memory.limit_in_bytes", "4096\n"}}, 4096},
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

static CgroupLimits limits_of(const Machine *machine)
{
    char root[] = "/tmp/maxtile-cgroup-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(root));
    ck_assert_int_eq(chdir(root), 0);
    for (const File *file = machine->files; file->path; file++)
        create(file);
    CgroupLimits limits = cgroup_limits_in("self", ".");
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return limits;
}

START_TEST(reads_the_tightest_quota)
{
    ck_assert_uint_eq(limits_of(&quotas[_i]).processors, quotas[_i].expected);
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

START_TEST(reads_the_tightest_memory_limit)
{
    ck_assert_uint_eq(limits_of(&memory_limits[_i]).memory_bytes, memory_limits[_i].expected);
}
END_TEST

START_TEST(the_defaults_fit_the_memory_limit)
{
    for (uint64_t limit = 80 << 20; limit < UINT64_C(1) << 36; limit *= 2) {
        for (int processors = 1; processors <= 256; processors *= 2) {
            MemorySettings settings = {0};
            memory_choose_defaults(&settings, processors, MIN_BUFFER_MIB, limit);
            ck_assert_uint_le(memory_budget_bytes(&settings), limit);
            ck_assert(settings.threads >= 1 && settings.memory_mib >= 2);
        }
    }
    MemorySettings roomy = {0};
    memory_choose_defaults(&roomy, 2, MIN_BUFFER_MIB, 448 << 20);
    ck_assert_mem_eq(&roomy, (&(MemorySettings){2, 64, 64, 2048}), sizeof roomy);
    MemorySettings given = {.threads = 8, .memory_mib = 100};
    memory_choose_defaults(&given, 2, 40, 1);
    ck_assert_mem_eq(&given, (&(MemorySettings){8, 100, 40, 64}), sizeof given);
}
END_TEST

TEST_SUITE(cgroup)
{
    tcase_add_loop_test(tests, reads_the_tightest_quota, 0, sizeof quotas / sizeof *quotas);
    tcase_add_test(tests, follows_affinity);
    tcase_add_loop_test(tests, reads_the_tightest_memory_limit, 0,
                        sizeof memory_limits / sizeof *memory_limits);
    tcase_add_test(tests, the_defaults_fit_the_memory_limit);
}
