/* `maxtile judge` and `maxtile generate`, as a user runs them. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/process.h"
#include "support/suite.h"

static const char right_solution[] = SOLUTIONS "/right/plain.c";

static void assert_holds(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "'%s' is not in:\n%s", part, text);
}

START_TEST(accepts_a_right_solution)
{
    Process run =
        process_run(MAXTILE("judge", "--json", "--count", "7", "--", right_solution), NULL);
    ck_assert_int_eq(run.status, 0);
    assert_holds(run.out.text,
                 "{\"verdict\":\"accepted\",\"board\":null,\"expected\":null,\"got\":null,"
                 "\"path\":null,\"likely_mistake\":null,\"explanation\":null,\"stdout\":null,"
                 "\"stderr\":null,\"boards\":7,\"program\":\"" SOLUTIONS
                 "/right/plain.c\",\"observations\":[],"
                 "\"sizes\":[1,2,3,4,5,8,20],\"cpu_ms\":");
    assert_holds(run.out.text,
                 ",\"over_limits\":false,\"confined\":false,\"needed_flags\":null}\n");
    ck_assert_str_eq(run.err.text, "");
    process_free(&run);
}
END_TEST

START_TEST(shows_the_board_the_path_and_the_mistake)
{
    const char *solution = SOLUTIONS "/wrong/same_scan_order.c";
    Process run = process_run(MAXTILE("judge", "--explain-ms=3600000", solution), NULL);
    ck_assert_int_eq(run.status, 1);
    assert_holds(run.out.text, "wrong_answer on board");
    assert_holds(run.out.text, "\n\n3\n");
    assert_holds(run.out.text, "\nexpected  ");
    assert_holds(run.out.text, "\n1. ");
    assert_holds(run.out.text, "Likely mistake: merges_from_wrong_end\n");
    assert_holds(run.out.text, "only when moving right or down.\n");
    assert_holds(run.out.text, "\n  before          the rule        this mistake\n");
    ck_assert_ptr_null(strchr(run.out.text, '\033'));
    process_free(&run);
}
END_TEST

static const struct {
    const char *script;
    const char *json;
} failures[] = {
    {"echo 2",
     "{\"verdict\":\"wrong_answer\",\"board\":[[1024]],\"expected\":1024,\"got\":2,\"path\":[],"
     "\"likely_mistake\":\"ignores_input\","},
    {"echo -1", "\"got\":-1,"},
    {"echo 2; exit 7",
     "{\"verdict\":\"runtime_error\",\"board\":[[2]],\"expected\":2,\"got\":null,"},
    {"kill -SEGV $$", "\"explanation\":\"killed by signal 11"},
    {"true", "\"explanation\":\"no output"},
    {"yes", "{\"verdict\":\"bad_output\","},
    {"printf '\"\\033\\0'", "\"stdout\":\"\\\"\\u001b\\u0000\""},
};

START_TEST(reports_each_failure_in_json)
{
    Process run = process_run(MAXTILE("judge", "--json", "sh", "-c", failures[_i].script), NULL);
    ck_assert_int_eq(run.status, 1);
    assert_holds(run.out.text, failures[_i].json);
    process_free(&run);
}
END_TEST

START_TEST(reports_a_hang)
{
    Process run = process_run(MAXTILE("judge", "--time-limit-ms", "30", "sleep", "1000"), NULL);
    ck_assert_int_eq(run.status, 1);
    assert_holds(run.out.text, "time_limit on board 1,");
    assert_holds(run.out.text, "still running after 30 ms");
    assert_holds(run.out.text, " ms or more, on its worst board (1x1)\n");
    process_free(&run);
}
END_TEST

START_TEST(judges_the_last_line_after_debugging_output)
{
    Process run = process_run(MAXTILE("judge", "--json", "--count=5", "--explain-ms=3600000", "--",
                                      "sh", "-c", "seq 2000; $0", right_solution),
                              NULL);
    assert_holds(run.out.text, "{\"verdict\":\"bad_output\",");
    assert_holds(run.out.text, "\"likely_mistake\":\"extra_output\"");
    assert_holds(run.out.text, "Its last line is the right answer on all 5 boards");
    process_free(&run);
}
END_TEST

START_TEST(debugging_output_hides_no_crash)
{
    const char *script =
        "echo hi; board=$(cat); case $board in 3*) exit 1;; esac; echo $board | $0";
    Process run = process_run(MAXTILE("judge", "--count=5", "--explain-ms=3600000", "--", "sh",
                                      "-c", script, right_solution),
                              NULL);
    assert_holds(run.out.text, "Its last line is the right answer on all 4 boards");
    assert_holds(run.out.text, "It crashed or went beyond a limit on 1 of the other boards.");
    process_free(&run);
}
END_TEST

START_TEST(the_programs_output_cannot_command_the_terminal)
{
    Process run = process_run(
        MAXTILE("judge", "sh", "-c", "printf '\\033[2J\\r\\302\\233\\377한\\nb' | tee /dev/stderr"),
        NULL);
    assert_holds(run.out.text, "output:\n  | \\x1b[2J\\x0d\\xc2\\x9b\\xff한\n  | b\n");
    assert_holds(run.out.text, "error:\n  | \\x1b[2J");
    process_free(&run);
}
END_TEST

static const struct {
    const char *lines;
    const char *end;
    const char *seam;
} long_outputs[] = {
    {"16", "  | 16\n", "  | 8\n  | 9\n"},
    {"17", "  | 17\n", "  | 8\n  (2 bytes left out)\n  | 10\n"},
    {"9999", "  | 9999\n", "  | 8\n  (48832 bytes left out)\n  | 9992\n"},
};

START_TEST(shows_both_ends_of_a_long_output)
{
    Process run = process_run(MAXTILE("judge", "seq", long_outputs[_i].lines), NULL);
    assert_holds(run.out.text, long_outputs[_i].end);
    assert_holds(run.out.text, long_outputs[_i].seam);
    process_free(&run);
}
END_TEST

START_TEST(shows_progress_on_a_terminal)
{
    setenv("TERM", "xterm", 1);
    Process run = process_start(MAXTILE("judge", "--count", "5", right_solution), PROCESS_TERMINAL);
    ck_assert_int_eq(process_wait(&run), 0);
    assert_holds(run.err.text, "board 1 of 5");
    process_free(&run);
}
END_TEST

static const struct {
    const char *arguments[6];
    int status;
    const char *message;
} refusals[] = {
    {{MAXTILE_BINARY, "judge", "--"}, 2, "name the program"},
    {{MAXTILE_BINARY, "judge", "--max-moves=11", "true"}, 2, "from 1 to 10"},
    {{MAXTILE_BINARY, "judge", "true", "--max-moves=10"}, 2, "before the program"},
    {{MAXTILE_BINARY, "judge", "--", "./absent", "--max-moves=10"}, 1, "cannot run './absent'"},
    {{MAXTILE_BINARY, "judge", "./no-such-program"}, 1, "cannot run './no-such-program': No such"},
    {{MAXTILE_BINARY, "judge", "--", "Makefile"}, 1, "put ./ before"},
    {{MAXTILE_BINARY, "judge", "./Makefile"}, 1, "put its interpreter first"},
    {{MAXTILE_BINARY, "judge", "python3 sol.py"}, 1, "separate words"},
    {{MAXTILE_BINARY, "generate", "--size=21"}, 2, "from 1 to 20"},
    {{"sh", "-c", MAXTILE_BINARY " generate --size 2 --count 100000 >/dev/full"},
     1,
     "cannot write"},
};

START_TEST(says_what_is_wrong_with_the_command)
{
    Process run = process_run(refusals[_i].arguments, NULL);
    ck_assert_int_eq(run.status, refusals[_i].status);
    ck_assert_str_eq(run.out.text, "");
    assert_holds(run.err.text, refusals[_i].message);
    process_free(&run);
}
END_TEST

static const int enders[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};

START_TEST(ending_the_judge_ends_the_program)
{
    char fifo[sizeof MAXTILE_BINARY + 32];
    snprintf(fifo, sizeof fifo, "%s-%d.fifo", MAXTILE_BINARY, (int)getpid());
    ck_assert_int_eq(mkfifo(fifo, 0600), 0);
    const char *script = "setsid sh -c 'echo $$ >\"$0\"; exec sleep 1000' \"$0\" & wait";
    signal(enders[_i], SIG_DFL);
    Process run = process_start(
        MAXTILE("judge", "--jobs=1", "--time-limit-ms=1000000", "--", "sh", "-c", script, fifo),
        PROCESS_PIPES);
    Process reader = process_run(ARGUMENTS("cat", fifo), NULL);
    pid_t sleeper = (pid_t)strtol(reader.out.text, NULL, 10);
    ck_assert_int_gt(sleeper, 0);
    process_free(&reader);
    unlink(fifo);

    process_signal(&run, enders[_i]);
    ck_assert_int_eq(process_wait(&run), 128 + enders[_i]);
    ck_assert(kill(sleeper, 0) != 0 && errno == ESRCH);
    process_free(&run);
}
END_TEST

START_TEST(generates_boards_by_size_count_and_seed)
{
    Process first = process_run(MAXTILE("generate", "--size=7", "--count=3", "--seed=5"), NULL);
    Process other = process_run(MAXTILE("generate", "--size=7", "--count=3", "--seed=6"), NULL);
    ck_assert_int_eq(first.status, 0);
    ck_assert_str_ne(first.out.text, other.out.text);
    int lines = 0;
    for (const char *line = first.out.text; *line; line = strchr(line, '\n') + 1)
        ck_assert((lines++ % 8 == 0) == (strncmp(line, "7\n", 2) == 0));
    ck_assert_int_eq(lines, 3 * 8);
    process_free(&first);
    process_free(&other);
}
END_TEST

TEST_SUITE(judge)
{
    tcase_add_test(tests, accepts_a_right_solution);
    tcase_add_test(tests, shows_the_board_the_path_and_the_mistake);
    tcase_add_loop_test(tests, reports_each_failure_in_json, 0, sizeof failures / sizeof *failures);
    tcase_add_test(tests, reports_a_hang);
    tcase_add_test(tests, judges_the_last_line_after_debugging_output);
    tcase_add_test(tests, debugging_output_hides_no_crash);
    tcase_add_test(tests, the_programs_output_cannot_command_the_terminal);
    tcase_add_loop_test(tests, shows_both_ends_of_a_long_output, 0,
                        sizeof long_outputs / sizeof *long_outputs);
    tcase_add_test(tests, shows_progress_on_a_terminal);
    tcase_add_loop_test(tests, says_what_is_wrong_with_the_command, 0,
                        sizeof refusals / sizeof *refusals);
    tcase_add_loop_test(tests, ending_the_judge_ends_the_program, 0,
                        sizeof enders / sizeof *enders);
    tcase_add_test(tests, generates_boards_by_size_count_and_seed);
}
