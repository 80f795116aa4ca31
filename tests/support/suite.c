/* The test runner. It runs several suites at once, each in a process of its own, in which check
 * then forks once more for each test. CK_RUN_SUITE=name runs one suite. */
#include "support/suite.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/isolation.h"

enum {
    MAX_SUITES = 256,
    TIMEOUT_SECONDS = 300,    /* only there to end a hang: sanitizers on a busy machine are slow */
    SUITES_PER_PROCESSOR = 2, /* many tests wait more than they compute */
};

typedef struct {
    const char *name;
    void (*add_tests)(TCase *tests);
} Registration;

typedef struct {
    atomic_int ran;
    atomic_int failed;
} Totals;

static Registration suites[MAX_SUITES];
static int suite_count;
static Totals *totals; /* in memory that all the processes share */

static _Noreturn void give_up(const char *what)
{
    perror(what);
    exit(EXIT_FAILURE);
}

void suite_register(const char *name, void (*add_tests)(TCase *tests))
{
    if (suite_count == MAX_SUITES) {
        fputs("too many suites: raise MAX_SUITES\n", stderr);
        exit(EXIT_FAILURE);
    }
    suites[suite_count++] = (Registration){name, add_tests};
}

/* The time of the tests that this process has run. Unlike the clock, it ignores other suites. */
static double processor_seconds(void)
{
    struct tms used;
    times(&used);
    return (double)(used.tms_cutime + used.tms_cstime) / (double)sysconf(_SC_CLK_TCK);
}

static void run_suite(const Registration *registration)
{
    TCase *tests = tcase_create(registration->name);
    tcase_set_tags(tests, registration->name); /* so that CK_EXCLUDE_TAGS can leave a suite out */
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, isolate_test, NULL);
    registration->add_tests(tests);
    Suite *suite = suite_create(registration->name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);

    srunner_run_all(runner, CK_SILENT);
    if (srunner_ntests_run(runner) > 0) {
        printf("%-20s %5.1f s  ", registration->name, processor_seconds());
        srunner_print(runner, CK_ENV);
        fflush(stdout);
    }
    totals->ran += srunner_ntests_run(runner);
    totals->failed += srunner_ntests_failed(runner);
    srunner_free(runner);
}

static void start_suite(const Registration *registration)
{
    pid_t id = fork();
    if (id < 0)
        give_up("fork");
    if (id == 0) {
        run_suite(registration);
        exit(EXIT_SUCCESS);
    }
}

static void await_any_suite(void)
{
    int status = 0;
    if (wait(&status) < 0)
        give_up("wait");
    if (status != 0) {
        fprintf(stderr, "a suite's process broke off, with wait status %d\n", status);
        totals->failed++;
    }
}

static void run_all_suites(void)
{
    cpu_set_t processors;
    if (sched_getaffinity(0, sizeof processors, &processors) != 0)
        give_up("sched_getaffinity");
    int running = 0;
    for (int i = 0; i < suite_count; i++, running++) {
        if (running == SUITES_PER_PROCESSOR * CPU_COUNT(&processors)) {
            await_any_suite();
            running--;
        }
        start_suite(&suites[i]);
    }
    for (; running > 0; running--)
        await_any_suite();
}

/* It stays in this process, so that a debugger can follow a test with CK_FORK=no. */
static void run_named_suite(const char *name)
{
    for (int i = 0; i < suite_count; i++)
        if (strcmp(suites[i].name, name) == 0)
            run_suite(&suites[i]);
}

static void explain_that_nothing_ran(void)
{
    fputs("no test ran: check CK_RUN_SUITE and CK_RUN_CASE. The suites are:", stderr);
    for (int i = 0; i < suite_count; i++)
        fprintf(stderr, " %s", suites[i].name);
    fputs("\n", stderr);
}

int main(void)
{
    isolate_runner();
    totals = mmap(NULL, sizeof *totals, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (totals == MAP_FAILED)
        give_up("mmap");

    const char *name = getenv("CK_RUN_SUITE");
    if (name)
        run_named_suite(name);
    else
        run_all_suites();

    if (totals->ran == 0)
        explain_that_nothing_ran();
    else
        printf("%d tests ran, %d failed\n", totals->ran, totals->failed);
    return totals->ran > 0 && totals->failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
