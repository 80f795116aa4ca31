/* Which kernels an x86-64 processor is given. This file has its own copy of kernel.c, which asks a
 * pretended processor for its features. */
#if defined(__x86_64__)

#include <stdbool.h>
#include <string.h>

#include "support/suite.h"

static const char *missing_feature;

#undef __builtin_cpu_supports
#define __builtin_cpu_supports(feature) (strcmp(feature, missing_feature) != 0)
#define kernel_at pretended_kernel_at
#define kernel_named pretended_kernel_named
#include "solver/kernel/kernel.c" /* NOLINT(bugprone-suspicious-include) */

static const struct {
    const char *missing_feature;
    const char *fastest;
    bool accepts_avx512; /* as a name, for the fastest */
} processors[] = {
    {"none", "avx512", true},    {"avx512vbmi", "avx2", true},      {"avx512bitalg", "avx2", true},
    {"gfni", "avx2", true},      {"avx512vpopcntdq", "avx2", true}, {"avx512f", "avx2", false},
    {"avx512bw", "avx2", false}, {"avx512vl", "avx2", false},       {"avx2", "portable", false},
    {"bmi", "portable", false},  {"popcnt", "portable", false},
};

START_TEST(a_processor_gets_only_kernels_that_it_can_run)
{
    missing_feature = processors[_i].missing_feature;
    ck_assert_str_eq(kernel_at(0)->name, processors[_i].fastest);
    ck_assert(kernel_named("avx512") == (processors[_i].accepts_avx512 ? kernel_at(0) : NULL));
}
END_TEST

TEST_SUITE(kernel_choice)
{
    tcase_add_loop_test(tests, a_processor_gets_only_kernels_that_it_can_run, 0,
                        sizeof processors / sizeof processors[0]);
}

#endif
