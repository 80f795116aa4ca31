/* `maxtile judge` on source files, folders and one's own boards, and `maxtile generate --out`. The
 * sources are in C, so that this needs no other toolchain; .ci/checks/judge tries the others. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "judge/scratch.h"

static const Script examples[] = {
    /* Sources. */
    {"edit '1i #if !ONLINE_JUDGE\\n#error\\n#endif' >'-o $(x) 풀이.c'; judge --count 7 ./-o*", 0,
     "accepted: right on every board, of 7 with --max-moves 5\nsizes     N = 1 to 5, 8, 20\n"
     "program   ./-o $(x) 풀이.c (C, with gcc)\n*",
     ""},
    {"printf '\\357\\273\\277// \\307\\256\\n' >a.c; edit '' >>a.c; judge a.c --count=1 --json", 0,
     "{\"verdict\":\"accepted\",*\"program\":\"a.c\",*", ""},
    {"echo 'int main() { oops }' >a.c; judge a.c", 1,
     "compile_error: exit status 1\n*  | a.c:1:*oops*", ""},
    {"touch a.kt; PATH=/nowhere judge --json a.kt", 1, "",
     "maxtile: *Kotlin needs kotlinc, which is not*"},
    {"judge absent.py", 1, "", "maxtile: cannot read 'absent.py': No such file*"},
    {"mkfifo a.c; judge a.c", 1, "", "maxtile: cannot judge 'a.c'*"},
    {"yes | head -c 2000000 >a.c; judge a.c", 1, "", "maxtile: *1 MiB at most\n"},
    {"mkdir class; judge class", 1, "", "*maxtile: 'class' holds no source file or executable\n"},

    /* Several solutions. */
    {"mkdir -p c/10 c/9; cp \"$built/right/plain.c\" c/9/a; echo { >c/10/b.c; touch c/notes.txt; "
     "judge --count 3 c absent.c",
     1,
     "solution *\nc/9/a     accepted  * ms * MiB  -\nc/10/b.c  compile_error *\nabsent.c  not "
     "judged "
     "*\n\n1 of 3 accepted*",
     "maxtile: skipped c/notes.txt: not a source*\nmaxtile: cannot read 'absent.c'*"},
    {"cp \"$built/right/plain.c\" a; cp \"$built/wrong/same_scan_order.c\" b; "
     "echo '#!/bin/sh' >c; chmod +x c; judge --count 20 --explain-ms 1 ./a b c",
     1,
     "*\n./a       accepted *\nb         wrong_answer * ms * MiB  *x*\n"
     "c         bad_output     ignores_input *",
     ""},
    {"mkdir c; cp \"$built/right/plain.c\" c/a; cat c/a >c/b; cp c/b c/b.o; judge --count 1 c; "
     "judge --count 1 c/a c/b",
     1, "*c/b       not judged *1 of 2 accepted*c/b       not judged *1 of 2 accepted*",
     "maxtile: skipped c/b.o*\nmaxtile: cannot run 'c/b': it is not marked as executable*"},
    {"cp \"$built/right/plain.c\" a; judge --count 3 --json ./a ./a", 0,
     "{*\"./a\"*}\n{*\"./a\"*}\n", ""},
    {"cp \"$built/right/plain.c\" a; judge --count 3 ./a 5", 0, "*program   ./a 5\n*", ""},
    {"cp \"$built/right/plain.c\" a; judge --count 3 /usr/bin/env ./a", 0,
     "*program   /usr/bin/env ./a\n*", ""},
    {"w=$built/wrong/same_scan_order.c; "
     "with() { judge --count 20 --explain-ms 1 --jobs $1 \"$w\" | grep -o 'on board [0-9]*'; }; "
     "with 1 >1 && with 5 | cmp - 1",
     0, "", ""},

    {"mkdir -p c/kim c/lee; project c/kim; touch c/.a c/kim/notes; judge --count 1 --json c", 0,
     "{\"verdict\":\"accepted\",*\"program\":\"c/kim/main.c\",*",
     "maxtile: skipped c/.a: hidden*\nmaxtile: skipped c/kim/notes: not a source file\n"
     "maxtile: in c/kim, search.c counts as a part of main.c\nmaxtile: skipped c/lee: it is "
     "empty\n"},
    {"mkdir c; edit '' >c/kim.c; echo 'int lee;' >c/lee.c; judge --count 1 c", 1,
     "*\nc/kim.c   accepted *\nc/lee.c   compile_error *", ""},

    /* Options. */
    {"judge --limits strict true", 2, "", "maxtile: --limits must be baekjoon, not 'strict'*"},
    {"judge --sandbox yes true", 2, "", "maxtile: --sandbox must be auto, on or off, not 'yes'\n"},
    {"judge --memory-limit-mib 100 --explain-ms 1 --json --jobs 1 tail /dev/zero", 1,
     "{\"verdict\":\"memory_limit\",*", ""},

    /* Faults in the set-up. */
    {"edit 's/Board b = {0};/& freopen(\"input.txt\", \"r\", stdin);/' >a.c; judge a.c", 1,
     "runtime_error: the fault is in how the program is set up\n*(C, with gcc)\n*Likely mistake: "
     "ignores_input\n*",
     ""},
    {"judge sh absent.sh", 1, "runtime_error: *absent.sh*Likely mistake: cannot_start\n*", ""},
    {"judge sh -c 'read n; echo 16'", 1, "wrong_answer: *Likely mistake: constant_output\n*", ""},
    {"judge sh -c 'read n'", 1, "bad_output: *Likely mistake: no_output\n*", ""},
    {"judge sh -c 'echo N?; echo best = $($0); echo done' \"$built/right/plain.c\"", 1,
     "bad_output: *Likely mistake: extra_output\n*", ""},
    {"judge sh -c '$0; exit 3' \"$built/right/plain.c\"", 1,
     "*Likely mistake: exit_status_not_zero\n*", ""},

    /* Causes that no model has. */
    {"judge --json --count 2 sh -c 'read n; echo $$'", 1, "*null,*differs from run to run*", ""},

    /* Tests in and out. */
    {"generate --out p/data --count 24 && cd p/data && ls sample && ls secret | wc -l && "
     "cksum */*.in | cut -d' ' -f1 | sort -u | wc -l && head -qn1 */*.in | sort -u | wc -l && "
     "cat */*.ans >../all && \"$maxtile\" solve */*.in | cmp - ../all",
     0, "001.ans\n001.in\n46\n24\n20\n", ""},
    {"mkdir -p d/secret; echo mine >d/secret/002.ans; generate --out d --count 2 --size 2; cat "
     "d/*/*",
     0, "mine\n", "maxtile: 'd/secret/002.ans' exists, so nothing was written*"},
    {"generate --out d --size 1 --count 50", 0, "", "maxtile: wrote 10 tests, *"},
    {"generate --out d --size 2 --count 3; echo 7 >d/secret/002.ans; "
     "judge --tests d --count 1 \"$built/right/plain.c\"",
     0, "accepted: right on every board, of 4 *",
     "maxtile: d/secret/002.ans is wrong: it says '7', but the answer with --max-moves 5 is *"},
    {"printf '[[2,2]]\\n[[8,0],[0,8]]\\n' >t; judge --tests t --json echo 2", 1,
     "*\"board\":[[8,0],[0,8]],*\"boards\":1,*", "maxtile: t: board 1 is left out, *not square\n"},
    {"echo '[[8]]' >t.in; printf '\\377\\3768\\0\\r\\0\\n\\0' >t.ans; "
     "judge --tests . --count 1 \"$built/right/plain.c\"",
     0, "accepted*", ""},
    {"echo '[[8]]' >a.in; echo 8 8 >a.ans; echo '[[4]]' >b; "
     "judge --tests a.in --tests b --count 1 \"$built/right/plain.c\"",
     0, "accepted: right on every board, of 3 *",
     "maxtile: a.ans is wrong: it goes on after the last answer\n"},
    {"echo '[[8]]' >a; mkdir b; judge --tests a --tests b true", 1, "",
     "maxtile: 'b' holds no .in file\n"},
    {"printf '8 0 2\\n0 8 4\\n' >t; judge --tests t true", 1, "", "maxtile: t, line 1: warning: *"},
    {"echo '[[3]]' >t; judge --tests t true", 1, "", "maxtile: t*"},
};

/* The right solution in C is C++ too. Each of these lines needs the flags beside it. */
static const struct {
    const char *line;
    const char *flags;
} dialects[] = {
    {"consteval int one() { return 1; }", "-std=gnu++20"},
    {"void *any; int *number = any;", "-fpermissive"},
    {"void fail() throw(int);", "-std=gnu++11"},
};

START_TEST(builds_other_dialects_and_says_so)
{
    if (!machine_can("command -v g++"))
        return;
    char script[200];
    char out[100];
    snprintf(script, sizeof script, "edit '1i %s' >a.cpp; judge --count 1 a.cpp",
             dialects[_i].line);
    snprintf(out, sizeof out, "accepted*with %s\n*", dialects[_i].flags);
    assert_script(&(Script){script, 0, out, ""});
}
END_TEST

START_TEST(does_what_users_ask)
{
    assert_script(&examples[_i]);
}
END_TEST

static const int endings[] = {SIGINT, SIGKILL};

START_TEST(the_folder_goes_however_the_judge_ends)
{
    setenv("TERM", "xterm", 1);
    setenv("TMPDIR", scratch, 1);
    signal(SIGINT, SIG_DFL);
    Process run = process_start(
        MAXTILE("judge", "--count=99999", "tests/judge/solutions/right/plain.c"), PROCESS_TERMINAL);
    process_await(&run, &run.err, "board 2 ");
    ck_assert_int_ne(rmdir(scratch), 0);
    process_signal(&run, endings[_i]);
    ck_assert_int_eq(process_wait(&run), 128 + endings[_i]);
    ck_assert_int_eq(rmdir(scratch), 0);
    process_free(&run);
}
END_TEST

TEST_SUITE(judge_sources)
{
    tcase_add_checked_fixture(tests, scratch_open, scratch_close);
    tcase_add_loop_test(tests, does_what_users_ask, 0, sizeof examples / sizeof *examples);
    tcase_add_loop_test(tests, builds_other_dialects_and_says_so, 0,
                        sizeof dialects / sizeof *dialects);
    tcase_add_loop_test(tests, the_folder_goes_however_the_judge_ends, 0,
                        sizeof endings / sizeof *endings);
}
