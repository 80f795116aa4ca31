/* Each test file ends with its suite, which the runner finds by itself:
 *
 *     TEST_SUITE(pool)
 *     {
 *         tcase_add_test(tests, runs_jobs_in_order);
 *     }
 */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <check.h>

void suite_register(const char *name, void (*add_tests)(TCase *tests));

#define TEST_SUITE(name)                                                                           \
    static void add_tests(TCase *tests);                                                           \
    __attribute__((constructor)) static void register_suite(void)                                  \
    {                                                                                              \
        suite_register(#name, add_tests);                                                          \
    }                                                                                              \
    static void add_tests(TCase *tests)

#endif
