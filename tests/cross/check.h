/* A small stand-in for the check library, which may not be installed for another processor. It is
 * enough for the kernel and solver suites. A test runs as soon as it is added, and a failure ends
 * the program. */
#ifndef CROSS_CHECK_H
#define CROSS_CHECK_H

#include <stdint.h>
#include <string.h>

typedef struct TCase TCase;

void cross_run(void (*test)(int), int first, int end);
_Noreturn void cross_fail(const char *file, int line);

#define START_TEST(name) static void name(__attribute__((unused)) int _i)
#define END_TEST
#define tcase_add_loop_test(tests, test, first, end) ((void)(tests), cross_run(test, first, end))
#define tcase_add_test(tests, test) tcase_add_loop_test(tests, test, 0, 1)

#define ck_assert(condition) ((condition) ? (void)0 : cross_fail(__FILE__, __LINE__))
#define ck_assert_msg(condition, ...) ck_assert(condition)
#define ck_assert_int_eq(a, b) ck_assert((intmax_t)(a) == (intmax_t)(b))
#define ck_assert_uint_eq(a, b) ck_assert((uintmax_t)(a) == (uintmax_t)(b))
#define ck_assert_str_eq(a, b) ck_assert(strcmp(a, b) == 0)

#endif
