/* Tests of the suite's own surroundings. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>

#include "support/command.h"

#ifdef NDEBUG
#error "the suite needs assertions: build it with `make test`"
#endif

/* A failed assert() calls __assert_fail, so a program with assertions holds that name. */
START_TEST(the_command_under_test_has_assertions)
{
    assert_example(&(Example){SHELL("grep -q __assert_fail \"$0\""), NULL, 0, "", ""});
}
END_TEST

START_TEST(a_mistyped_suite_fails)
{
    const char *line = "CK_RUN_SUITE=tabel \"${0%/*}/run-tests\"";
    assert_example(&(Example){SHELL(line), NULL, 1, "", "no test ran*The suites are:* runner*"});
}
END_TEST

START_TEST(a_test_inherits_nothing_from_how_the_suite_was_started)
{
    const char *line = "trap '' HUP; export MAXTILE_PORT=1 CK_RUN_SUITE=isolation; "
                       "unset CK_RUN_CASE; \"${0%/*}/run-tests\" 9</dev/null";
    assert_example(&(Example){SHELL(line), NULL, 0, "*1 tests ran, 0 failed\n", ""});
}
END_TEST

START_TEST(nothing_is_inherited)
{
    ck_assert(signal(SIGHUP, SIG_DFL) == SIG_DFL);
    ck_assert_int_eq(fcntl(9, F_GETFD), -1);
    ck_assert_ptr_null(getenv("MAXTILE_PORT"));
}
END_TEST

static void add_isolation_test(TCase *tests)
{
    tcase_add_test(tests, nothing_is_inherited);
}

/* A suite of its own, so that the test above can start it alone. */
__attribute__((constructor)) static void register_isolation_suite(void)
{
    suite_register("isolation", add_isolation_test);
}

TEST_SUITE(runner)
{
    tcase_add_test(tests, the_command_under_test_has_assertions);
    tcase_add_test(tests, a_mistyped_suite_fails);
    tcase_add_test(tests, a_test_inherits_nothing_from_how_the_suite_was_started);
}
