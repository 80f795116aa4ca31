/* `maxtile judge --report`. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "judge/report_csv.h"
#include "judge/scratch.h"

#define GRADE "judge --count 1 --explain-ms 1 --report out c >table 2>log; "
#define HEAD "\xEF\xBB\xBFstudent,verdict,likely_mistake,cpu_ms,memory_kib,program,feedback\r\n"

static const Script examples[] = {
    {"mkdir -p c/empty c/__MACOSX 'c/김 민수/build/CMakeFiles'; project 'c/김 민수'; "
     "echo 'int main() {}' >'c/김 민수/build/CMakeFiles/id.c'; echo { >c/9.c; touch c/10.pdf; "
     "cp \"$built/right/plain.c\" c/a.out; " GRADE "cat out/grades.csv table log >&2; "
     "cat out/feedback/10*",
     0, "Feedback for 10.pdf\n*no_solution: * it holds no program (10.pdf: not a source file).\n*",
     HEAD "\"9.c\",compile_error,,,,\"9.c\",\"feedback/9.c.txt\"\r\n"
          "\"10.pdf\",no_solution,,,,\"\",\"feedback/10.pdf.txt\"\r\n"
          "\"a.out\",accepted,,*,*,\"a.out\",\"feedback/a.out.txt\"\r\n"
          "\"empty\",no_solution,,,,\"\",\"feedback/empty.txt\"\r\n"
          "\"김 민수\",accepted,,*,*,\"김 민수/main.c\",\"feedback/김 민수.txt\"\r\n"
          "student *2 of 5 accepted. The grades are in out/grades.csv.\n"
          "maxtile: skipped c/__MACOSX*student 5 of 5: 김 민수\n"},

    /* Several programs, and files that are no part of the one. */
    {"mkdir -p c/kim; edit '' >c/kim/a.c; echo 'int main() { oops }' >c/kim/b.c; " GRADE
     "cat out/grades.csv out/feedback/kim.txt log",
     0,
     HEAD "\"kim\",no_solution,,,,\"kim/a.c (accepted) | kim/b.c (compile_error)\",*"
          "You handed in 2 programs*Program 1 of 2*accepted*Program 2 of 2*kim/b.c:1:*"
          "maxtile: kim: several programs*",
     ""},
    {"mkdir -p c/kim; cp \"$built/right/plain.c\" c/kim/a; cp c/kim/a c/kim/b; " GRADE
     "cat out/grades.csv",
     0, HEAD "\"kim\",accepted,,*,\"kim/a (accepted) | kim/b (accepted)\",*", ""},
    {"mkdir -p c/kim; for n in 1 2 3 4 5; do echo pass >c/kim/$n.py; done; " GRADE
     "cat out/grades.csv",
     0, HEAD "\"kim\",no_solution,,,,\"kim/1.py | * | kim/4.py | and 1 more\",*", ""},
    {"mkdir -p c/kim; edit '' >c/kim/a.c; echo to do >c/kim/draft.c; " GRADE "cat out/feedback/*",
     0, "*\naccepted*parts of the program*\n- draft.c\n", ""},
    {"mkdir -p c/kim; echo { >c/kim/a.c; cp \"$built/right/plain.c\" c/kim/b; " GRADE
     "cat out/feedback/* log",
     0,
     "*compile_error*not used:\n- b: an executable counts only*kim: passed over the executable b,*",
     ""},
    {"mkdir -p c/kim; edit '' >lee.c; ln -s ../../lee.c c/kim/a.c; " GRADE "cat out/feedback/*", 0,
     "*no_solution*- a.c: a link is not followed\n", ""},

    /* Feedback keeps the teacher's machine to itself. */
    {"mkdir c; printf '#!/bin/sh\\necho $0 %s/a; exit 1' ~ >c/kim; chmod +x c/kim; " GRADE
     "cat out/feedback/*; ! grep -F \"$PWD\" out/feedback/*",
     0, "*  | .../kim */a\n*", ""},
    {"mkdir c; echo fun >c/kim.kt; PATH=/nowhere judge --sandbox off --report out c; "
     "cat out/grades.csv out/feedback/*",
     0, "*\"kim.kt\",not_judged,*could not be run on the grading machine*",
     "*Kotlin needs kotlinc*"},

    /* The report's folder. */
    {"mkdir c; touch 'c/a?' 'c/A*'; " GRADE "cat out/grades.csv", 0,
     "*\"feedback/A_.txt\"\r\n*\"feedback/a_-2.txt\"\r\n", ""},
    {"mkdir -p c/out; touch c/kim; echo notes >c/out/grades.csv; judge --json --report c/out c; "
     "cat c/out/grades.csv.1",
     0, "{\"verdict\":\"no_solution\",*\"program\":\"kim\"*}\nnotes\n",
     "maxtile: skipped c/out: it holds the report\nmaxtile: the earlier grades.csv is now *"},
    {"mkdir c; touch c/kim out; judge --report out c", 1, "", "maxtile: cannot write 'out/grades*"},
    {"mkdir c; judge --report out c", 1, "", "maxtile: 'c' holds no student's work\n"},
    {"mkdir c; judge --report c/ c", 2, "", "maxtile: --report needs a folder of its own*"},
    {"touch c.zip; judge --report out c.zip", 2, "", "maxtile: 'c.zip' is no folder*"},
    {"mkdir c; judge --report c", 2, "", "maxtile: --report takes a folder to write, and then*"},
};

START_TEST(grades_a_class)
{
    assert_script(&examples[_i]);
}
END_TEST

START_TEST(an_interrupt_keeps_the_rows_so_far)
{
    assert_script(&(Script){"mkdir c; touch c/kim; printf '#!/bin/sh\\nsleep 1000' >c/lee; "
                            "chmod +x c/lee",
                            0, "", ""});
    char class[PATH_MAX];
    char report[PATH_MAX];
    ck_assert(files_join(class, scratch, "c") && files_join(report, scratch, "out"));
    Process run = process_start(
        MAXTILE("judge", "--time-limit-ms=1000000", "--report", report, class), PROCESS_PIPES);
    process_await(&run, &run.err, "student 2 of 2");
    process_signal(&run, SIGINT);
    ck_assert_int_eq(process_wait(&run), 128 + SIGINT);
    process_free(&run);
    assert_script(&(Script){"cat out/grades.csv; ls out/feedback", 0,
                            HEAD "\"kim\",no_solution,,,,\"\",\"feedback/kim.txt\"\r\nkim.txt\n",
                            ""});
}
END_TEST

static const char *const cells[][2] = {
    {"O'Neil, \"TJ\"", "\"O'Neil, \"\"TJ\"\"\""},
    {"=1+1", "\"'=1+1\""},
    {"+1", "\"'+1\""},
    {"-1", "\"'-1\""},
    {" @SUM(A1)", "\"' @SUM(A1)\""},
    {"\t=1", "\"'\t'=1\""},
    {"＝1", "\"'＝1\""},
    {"a;=1", "\"a;'=1\""},
    {"a\r\n=1", "\"a\\x0d\\x0a=1\""},
    {"Ji-won", "\"Ji-won\""},
};

START_TEST(a_students_text_stays_text)
{
    Buffer row = {0};
    Buffer expected = {0};
    const char *raw = cells[_i][0];
    const char *cell = cells[_i][1];
    Grade grade = {.verdict = "accepted", .was_measured = true, .cpu_ms = 7, .memory_kib = 900};
    report_add_csv_row(&row, raw, &grade, raw, raw);
    buffer_add_bytes(&row, "", 1);
    buffer_printf(&expected, "%s,accepted,,7,900,%s,%s\r\n%c", cell, cell, cell, '\0');
    ck_assert_str_eq(row.bytes, expected.bytes);
    buffer_free(&row);
    buffer_free(&expected);
}
END_TEST

TEST_SUITE(judge_class)
{
    tcase_add_checked_fixture(tests, scratch_open, scratch_close);
    tcase_add_loop_test(tests, grades_a_class, 0, sizeof examples / sizeof *examples);
    tcase_add_test(tests, an_interrupt_keeps_the_rows_so_far);
    tcase_add_loop_test(tests, a_students_text_stays_text, 0, sizeof cells / sizeof *cells);
}
