/* The suite must run with assert() on, or no test would notice a broken invariant. */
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

TEST_SUITE(assertions)
{
    tcase_add_test(tests, the_command_under_test_has_assertions);
}
