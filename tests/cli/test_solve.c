/* `maxtile solve`, run as people run it. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "format/text/buffer.h"
#include "support/command.h"
#include "support/random.h"

#define SAMPLE "3\n2 2 2\n4 4 4\n8 8 8\n"
#define LADDER "[[2,2,4,8,16,32,64,128]]" /* each move to the left doubles one more tile */

static const char with_files[] =
    "d=$(mktemp -d); trap 'rm -r $d' EXIT; echo 2,2 >$d/a; echo 8 5 >$d/b; "
    "echo '[[32]]' >$d/c; $0 solve $d/a - $d/b $d/d $d/c";

static const Example examples[] = {
    {MAXTILE("solve"), SAMPLE, 0, "16\n", ""},
    {MAXTILE("solve", "-"), "1\n0\n" SAMPLE "\n1\n2", 0, "0\n16\n2\n", ""},
    {MAXTILE("solve"), "[[140737488355328,140737488355328]]", 0, "281474976710656\n", ""},
    {MAXTILE("solve", "--json", "--kernel", "portable", "--threads", "1"), SAMPLE SAMPLE, 0,
     "{\"max_tile\":16,\"path\":[\"left\"],\"status\":\"optimal\",\"upper_bound\":16,"
     "\"shortest\":true,\"timing\":{*\"kernel\":\"portable\",\"depth\":*}}\n{\"max_tile\":16,*}\n",
     ""},
    /* Options */
    {MAXTILE("solve"), LADDER, 0, "128\n", ""},
    {MAXTILE("solve", "--max-moves", "6"), LADDER, 0, "128\n", ""},
    {MAXTILE("solve", "--max-moves=7"), LADDER, 0, "256\n", ""},
    {MAXTILE("solve", "--max-moves", "unlimited", "--any-path"), LADDER, 0, "256\n", ""},
    {MAXTILE("solve", "--max-moves", "0"), SAMPLE, 0, "8\n", ""},
    {MAXTILE("solve", "--target", "8"), "[[2,2,4,4,4,0]]", 0, "8\n", ""},
    {MAXTILE("solve", "--first-moves"), "[[2,2,4]]", 0, "8 left=8 right=8 up=- down=-\n", ""},
    {MAXTILE("solve"), "{\"board\":[[2,2]],\"max_moves\":0}\n[[2,2]]\n", 0, "2\n4\n", ""},
    {MAXTILE("solve", "--max-moves", "1"), "{\"board\":[[2,2]],\"max_moves\":0}", 0, "4\n", ""},
    {MAXTILE("solve", "--target", "100"), SAMPLE, 2, "", "maxtile: --target takes a tile*100\n"},
    {MAXTILE("solve", "--min-tile", "32"), SAMPLE "[[32]]", 0, "unreachable\n32\n", ""},
    {MAXTILE("solve", "--exponents", "--size", "2"), "1 1\n2 0\n3 3\n0 0\n", 0, "8\n16\n", ""},
    {MAXTILE("solve", "--json", "--id", "a"), SAMPLE, 0, "{*,\"id\":\"a\"}\n", ""},
    {MAXTILE("solve", "--threads", "64"), SAMPLE, 0, "16\n", ""},
    {MAXTILE("solve", "--threads", "64", "--memory-mib", "2"), SAMPLE, 0, "16\n",
     "maxtile: only * of the 64 threads fit in 2 MiB; raise --memory-mib*\n"},
    /* Bad input */
    {MAXTILE("solve", "--keep-going"), "[[2,2]]\n[[3]]\n[[8]]\n", 1,
     "4\nerror: 3 is not a tile*\n8\n", "maxtile: standard input, line 2, column 3: 3 is not*\n"},
    {MAXTILE("solve", "--keep-going", "--json"), "{\"id\":\"a\"}\n[[8]]\n", 1,
     "{*\"missing_member\"*\"id\":\"a\"}\n{\"max_tile\":8,*}\n", "maxtile: *line 1*\n"},
    {MAXTILE("solve"), "", 1, "", "maxtile: standard input: there is no board*\n"},
    {MAXTILE("solve"), SAMPLE "2\n2 2\n4 5\n" SAMPLE, 1, "16\n",
     "maxtile: standard input, line 7, column 3: 5 is not a tile*\n"},
    {MAXTILE("solve", "tests"), NULL, 1, "", "maxtile: cannot read tests: Is a directory\n"},
    {MAXTILE("solve", "--", "--json\033"), NULL, 1, "", "maxtile: cannot read --json?: No such*\n"},
    /* Files: a bad one spoils no other */
    {SHELL(with_files), SAMPLE, 1, "4\n16\n32\n",
     "maxtile: */b, line 1, column 3: *\nmaxtile: cannot read */d: *\n"},
    {SHELL("iconv -f UTF-8 -t UTF-16 | $0 solve"), "2\r\n2 2\r\n4 0\r\n1\r\n2\r\n", 0, "8\n2\n",
     ""},
    /* Failed writes */
    {SHELL("$0 solve >/dev/full"), SAMPLE SAMPLE, 1, "",
     "maxtile: cannot write the output: No space left on device\n"},
    {SHELL("$0 solve >&-"), SAMPLE, 1, "", "maxtile: cannot write the output: *\n"},
    {SHELL("yes '[[2,2]]' | $0 solve | head -n 2"), NULL, 0, "4\n4\n", ""},
};

START_TEST(prints_and_exits_as_documented)
{
    assert_example(&examples[_i]);
}
END_TEST

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};

START_TEST(answers_each_board_before_the_next_arrives)
{
    Process run = process_start(MAXTILE("solve"), PROCESS_PIPES);
    process_send(&run, SAMPLE, strlen(SAMPLE));
    process_await(&run, &run.out, "16\n");
    process_send(&run, "\n8 8\n32 16\n\n", 12);
    process_await(&run, &run.out, "16\n64\n");
    process_signal(&run, interrupts[_i]); /* with nothing to report, it just ends */
    ck_assert_int_eq(process_wait(&run), 128 + interrupts[_i]);
    process_free(&run);
}
END_TEST

START_TEST(leaves_an_ignored_signal_ignored)
{
    Process run = process_start(SHELL("trap '' INT TERM HUP; exec $0 solve"), PROCESS_PIPES);
    process_send(&run, "[[2]]\n", 6);
    process_await(&run, &run.out, "2\n");
    process_signal(&run, interrupts[_i]);
    process_send(&run, "[[4]]\n", 6);
    ck_assert_int_eq(process_wait(&run), 0);
    ck_assert_str_eq(run.out.text, "2\n4\n");
    process_free(&run);
}
END_TEST

static long resident_kib(pid_t id)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", (int)id);
    FILE *status = fopen(line, "r");
    ck_assert_ptr_nonnull(status);
    long kib = 0;
    while (!kib && fgets(line, sizeof line, status))
        if (strncmp(line, "VmRSS:", 6) == 0)
            kib = strtol(line + 6, NULL, 10);
    fclose(status);
    ck_assert_int_gt(kib, 0);
    return kib;
}

START_TEST(streams_in_constant_memory)
{
    enum { BOARDS = 500, PADDING = 8000, ALLOWED_KIB = 2000 };
    setenv("ASAN_OPTIONS", "quarantine_size_mb=0", 1);
    Buffer boards = {0};
    for (int i = 0; i < BOARDS; i++)
        buffer_printf(&boards, "2\n2 2%*s\n4 0\n", PADDING, "");
    Process run = process_start(MAXTILE("solve"), PROCESS_PIPES);
    process_send(&run, boards.bytes, boards.length);
    process_send(&run, "1\n64\n", 5);
    process_await(&run, &run.out, "64\n");
    long before = resident_kib(run.id);
    process_send(&run, boards.bytes, boards.length);
    process_send(&run, "1\n32\n", 5);
    process_await(&run, &run.out, "32\n");
    ck_assert_int_lt(resident_kib(run.id) - before, ALLOWED_KIB);
    ck_assert_int_eq(process_wait(&run), 0);
    ck_assert_uint_eq(run.out.length, 2 * (BOARDS * strlen("8\n") + strlen("64\n")));
    process_free(&run);
    buffer_free(&boards);
}
END_TEST

/* Its tiles add up to far more than forty moves can gather, and no search proves that soon. */
static Process start_endless_search(const char *const *arguments, ProcessOutput output)
{
    uint64_t seed = 1;
    Buffer board = {0};
    buffer_add(&board, "64\n");
    for (int i = 1; i <= 64 * 64; i++)
        buffer_printf(&board, "%d%c", 2 << random_between(&seed, 0, 9), i % 64 ? ' ' : '\n');
    Process run = process_start(arguments, output);
    process_send(&run, board.bytes, board.length);
    buffer_free(&board);
    return run;
}

START_TEST(marks_an_answer_that_ran_out_of_time_and_goes_on)
{
    Process run = start_endless_search(
        MAXTILE("solve", "--max-moves", "40", "--time-limit-ms", "300", "--threads", "1"),
        PROCESS_PIPES);
    process_send(&run, "1\n2\n", 4);
    ck_assert_int_eq(process_wait(&run), 3);
    assert_matches(run.out.text, "*\n2\n");
    ck_assert_int_ge(strtol(run.out.text, NULL, 10), 1024);
    assert_matches(run.err.text, "maxtile: board 1: out of time; * is unproven, and the answer may "
                                 "be up to *\nmaxtile: *a proof needs*\n");
    ck_assert_ptr_null(strchr(run.err.text, '\r')); /* no progress in a pipe */
    process_free(&run);
}
END_TEST

START_TEST(shows_progress_on_a_terminal_and_the_best_so_far_on_a_signal)
{
    setenv("TERM", "xterm", 1);
    Process run = start_endless_search(
        MAXTILE("solve", "--max-moves", "40", "--threads", "2", _i ? "--json" : "--any-path"),
        PROCESS_TERMINAL);
    process_send(&run, "1\n2\n", 4);
    /* The forecast comes later than the first progress line, so only one case waits for it. */
    process_await(&run, &run.err, _i ? "(Ctrl-C stops)" : " left (Ctrl-C stops)");
    process_signal(&run, interrupts[_i]);
    ck_assert_int_eq(process_wait(&run), 3);
    assert_matches(run.err.text, "\r\033[Kbest *, at most *, depth *\r\033[Kmaxtile: board 1: "
                                 "interrupted; * is unproven*\n");
    ck_assert_ptr_eq(strchr(run.out.text, '\n'), run.out.text + run.out.length - 1);
    if (_i)
        assert_matches(run.out.text, "{\"max_tile\":*\"status\":\"time_limit\"*\"shortest\":*");
    else
        ck_assert_int_ge(strtol(run.out.text, NULL, 10), 1024);
    process_free(&run);
}
END_TEST

TEST_SUITE(solve_command)
{
    tcase_add_loop_test(tests, prints_and_exits_as_documented, 0,
                        sizeof examples / sizeof *examples);
    tcase_add_loop_test(tests, answers_each_board_before_the_next_arrives, 0, 3);
    tcase_add_loop_test(tests, leaves_an_ignored_signal_ignored, 0, 3);
    tcase_add_test(tests, streams_in_constant_memory);
    tcase_add_test(tests, marks_an_answer_that_ran_out_of_time_and_goes_on);
    tcase_add_loop_test(tests, shows_progress_on_a_terminal_and_the_best_so_far_on_a_signal, 0, 3);
}
