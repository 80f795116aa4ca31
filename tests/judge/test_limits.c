/* Time and memory, as `maxtile judge` reports and enforces them. */
#include <fnmatch.h>
#include <string.h>

#include "judge/limits.h"
#include "judge/slowness.h"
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

/* On a slow machine, filling the memory may take longer than Baekjoon allows. No report here may
 * depend on that. */
#define PATIENT "--cpu-limit-ms=3600000"

static const struct {
    const char *options[3];
    const char *script;
    const char *report;
} reports[] = {
    {{"--jobs=1", "--seed=1", PATIENT},
     HOLDS("520M"),
     "accepted*\nmemory    52?.? MiB, on its worst board (20x20)\n*Too much memory for Baekjoon, "
     "which allows this language 512 MiB.\nThis machine is not Baekjoon's*--limits baekjoon*"},
    {{"--limits=baekjoon", "--json", PATIENT},
     HOLDS("520M"),
     "{\"verdict\":\"memory_limit\",*\"likely_mistake\":null,*of 512 MiB*\"over_limits\":true*"},
    {{"--memory-limit-mib=20", "--limits=baekjoon", PATIENT},
     HOLDS("30M"),
     "memory_limit on board 1:*got       more than the limit of 20 MiB*--memory-limit-mib*or "
     "more*(20x20)\n*"},
    {{"--cpu-limit-ms=50", "--json", "--time-limit-ms=3600000"},
     SPINS,
     "{\"verdict\":\"time_limit\",*\"likely_mistake\":null,*of 50 ms*"},
};

START_TEST(reports_usage_and_enforces_limits)
{
    Process run = process_run(MAXTILE("judge", "--count=1", reports[_i].options[0],
                                      reports[_i].options[1], reports[_i].options[2], "--", "sh",
                                      "-c", reports[_i].script, right_solution),
                              NULL);
    ck_assert_msg(fnmatch(reports[_i].report, run.out.text, 0) == 0, "%s%s", run.out.text,
                  run.err.text);
    ck_assert_int_eq(run.status, _i > 0);
    process_free(&run);
}
END_TEST

/* The program never ends on the boards that match the pattern, and is right on the others. */
static const struct {
    const char *option;
    const char *endless_boards;
    const char *report;
} stress_reports[] = {
    {"--seed=1", "20?1024 * 2 *", "accepted*ms or more*Too slow for Baekjoon*"},
    {"--cpu-limit-ms=500", "20* 2 *", "time_limit on a stress board:*"},
};

START_TEST(a_stress_board_is_a_verdict_only_under_a_limit)
{
    const char *script = "board=$(cat); case $board in $1) " SPINS ";; "
                         "20?1024?1024*) echo 262144;; "
                         "*) echo \"$board\" | $0 solve --max-moves 10;; esac";
    Process run =
        process_run(MAXTILE("judge", "--max-moves=10", "--count=1", "--time-limit-ms=3600000",
                            "--explain-ms=3600000", stress_reports[_i].option, "--", "sh", "-c",
                            script, MAXTILE_BINARY, stress_reports[_i].endless_boards),
                    NULL);
    ck_assert_msg(fnmatch(stress_reports[_i].report, run.out.text, 0) == 0, "%s%s", run.out.text,
                  run.err.text);
    ck_assert_ptr_nonnull(strstr(run.out.text, "On a 10x10 board where no cut can help, it takes"));
    process_free(&run);
}
END_TEST

START_TEST(a_program_that_used_no_processor_time_was_waiting)
{
    Trial trial = {
        .failed_execution = {.ending = ENDING_TIMEOUT, .wall_us = 2000000, .cpu_us = 3000}};
    Observations observations = {0};
    slowness_explain(&trial, (Finding[2]){0}, &observations);
    ck_assert_ptr_nonnull(strstr(observations.sentences[0], "it was waiting, not searching"));
}
END_TEST

TEST_SUITE(limits)
{
    tcase_add_loop_test(tests, baekjoons_limits_follow_the_language, 0,
                        sizeof allowances / sizeof *allowances);
    tcase_add_loop_test(tests, reports_usage_and_enforces_limits, 0,
                        sizeof reports / sizeof *reports);
    tcase_add_loop_test(tests, a_stress_board_is_a_verdict_only_under_a_limit, 0, 2);
    tcase_add_test(tests, a_program_that_used_no_processor_time_was_waiting);
}
