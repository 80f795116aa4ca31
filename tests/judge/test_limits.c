/* Time and memory, as `maxtile judge` reports and enforces them. */
#include <fnmatch.h>

#include "judge/limits.h"
#include "support/process.h"
#include "support/suite.h"

static const struct {
    char *command;
    const char *source;
    Limits limits;
} allowances[] = {
    {"./a.out", NULL, {1000, 512}},
    {"./golf", NULL, {1000, 512}},
    {"/usr/bin/python3.11", NULL, {5000, 1056}},
    {"pypy3", NULL, {5000, 1152}},
    {"java", NULL, {3000, 1040}},
    {"./Main", "a.cpp", {1000, 512}},
    {"./Main", "a.rs", {1000, 528}},
    {"./Main", "a.go", {3000, 1024}},
    {"java", "a.kt", {3000, 1040}},
    {"node", "a.mjs", {5000, 1024}},
};

START_TEST(baekjoons_limits_follow_the_language)
{
    const char *source = allowances[_i].source;
    Submission submission = {.language = source ? language_of(source) : NULL,
                             .program.argv = &allowances[_i].command};
    Limits limits = limits_of_baekjoon(&submission);
    ck_assert_int_eq(limits.cpu_ms, allowances[_i].limits.cpu_ms);
    ck_assert_int_eq(limits.memory_mib, allowances[_i].limits.memory_mib);
}
END_TEST

static const char right_solution[] = SOLUTIONS "/right/plain.c";

/* In a script, $0 is a right solution. */
#define SPINS "while :; do :; done"
#define HOLDS(size) "dd if=/dev/zero of=/dev/null bs=" size " count=1 2>/dev/null; $0"

static const struct {
    const char *options[2];
    const char *script;
    const char *report;
} reports[] = {
    {{"--jobs=1", "--seed=1"},
     HOLDS("520M"),
     "accepted*\nmemory    52?.? MiB, on its worst board (20x20)\n\nToo much memory for Baekjoon, "
     "which allows this language 512 MiB.\nThis machine is not Baekjoon's*--limits baekjoon*"},
    {{"--limits=baekjoon", "--json"},
     HOLDS("520M"),
     "{\"verdict\":\"memory_limit\",*\"likely_mistake\":null,*of 512 MiB*\"over_limits\":true*"},
    {{"--memory-limit-mib=20", "--limits=baekjoon"},
     HOLDS("30M"),
     "memory_limit on board 1:*got       more than the limit of 20 MiB*or more*(20x20)\n"},
    {{"--cpu-limit-ms=50", "--json"},
     SPINS,
     "{\"verdict\":\"time_limit\",*\"likely_mistake\":null,*of 50 ms*\"over_limits\":false*"},
    {{"--time-limit-ms=2000", "--explain-ms=1"},
     "sleep 1000",
     "time_limit*it was waiting, not searching*"},
};

START_TEST(reports_usage_and_enforces_limits)
{
    Process run =
        process_run(MAXTILE("judge", "--count=1", reports[_i].options[0], reports[_i].options[1],
                            "--", "sh", "-c", reports[_i].script, right_solution),
                    NULL);
    ck_assert_msg(fnmatch(reports[_i].report, run.out.text, 0) == 0, "%s%s", run.out.text,
                  run.err.text);
    ck_assert_int_eq(run.status, _i > 0);
    process_free(&run);
}
END_TEST

/* The program is right on the first board, of 1024s, and never ends on the stress boards. */
START_TEST(a_stress_board_is_a_verdict_only_under_a_limit)
{
    const char *script = "case $(cat) in *' 2 '*' 4 '*' 2 '*) eval \"$0\";; esac; echo 262144";
    Process run =
        process_run(MAXTILE("judge", "--max-moves=10", "--count=1", "--explain-ms=1",
                            _i ? "--cpu-limit-ms=100" : "--time-limit-ms=2000", "--jobs=3", "--",
                            "sh", "-c", script, _i ? SPINS : "sleep 1000"),
                    NULL);
    const char *report = _i ? "time_limit on a stress board:*" : "accepted*";
    ck_assert_msg(fnmatch(report, run.out.text, 0) == 0, "%s%s", run.out.text, run.err.text);
    process_free(&run);
}
END_TEST

TEST_SUITE(limits)
{
    tcase_add_loop_test(tests, baekjoons_limits_follow_the_language, 0,
                        sizeof allowances / sizeof *allowances);
    tcase_add_loop_test(tests, reports_usage_and_enforces_limits, 0,
                        sizeof reports / sizeof *reports);
    tcase_add_loop_test(tests, a_stress_board_is_a_verdict_only_under_a_limit, 0, 2);
}
