#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* Only there to end a hang: sanitizers on a busy machine are slow. */
enum { TIMEOUT_SECONDS = 120 };

static SRunner *runner;

void suite_register(const char *name, void (*add_tests)(TCase *tests))
{
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    Suite *suite = suite_create(name);
    suite_add_tcase(suite, tests);
    if (runner)
        srunner_add_suite(runner, suite);
    else
        runner = srunner_create(suite);
}

int main(void)
{
    srunner_run_all(runner, CK_ENV);
    int ran = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    if (ran == 0)
        fputs("no test ran: check CK_RUN_SUITE and CK_RUN_CASE\n", stderr);
    return ran > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
