/* `maxtile replay`, in a pipe and on a terminal. */
#include <stdlib.h>
#include <string.h>

#include "support/command.h"

#define BOARD "8 8\n. 2\n"
#define DRAWN                                                                                      \
    "start\n   8   8\n   .   2\n"                                                                  \
    "\n1. left: largest tile 16, score 16\n  16   .\n   2   .\n"                                   \
    "\n2. up: nothing moves\n  16   .\n   2   .\n"

static const Example examples[] = {
    {MAXTILE("replay", "LU"), BOARD, 0, DRAWN, ""},
    {MAXTILE("replay", "Left, UP", "-"), BOARD, 0, DRAWN, ""},
    {MAXTILE("replay", "[\"left\",\"up\"]", "/dev/stdin"), BOARD, 0, DRAWN, ""},
    {MAXTILE("replay", ""), "1\n2\n1\n4\n", 0, "start\n  2\n\nstart\n  4\n", ""},
    {MAXTILE("replay", "--json", "R"), "{\"board\":[[2,2]],\"max_moves\":1}", 0,
     "{\"board\":[[0,4]],\"max_tile\":4,\"score\":4,*{\"from\":[0,0],\"to\":[0,1],*}\n", ""},
    {MAXTILE("replay"), BOARD, 2, "", "maxtile: give the moves*\n"},
    {MAXTILE("replay", "board.txt"), BOARD, 2, "", "maxtile: 'board.txt' is not a move*\n"},
    {MAXTILE("replay", "L", "a", "b"), BOARD, 2, "", "maxtile: unexpected 'b'*\n"},
    {MAXTILE("replay", "L", "absent"), NULL, 1, "", "maxtile: cannot read absent: *\n"},
    {MAXTILE("replay", "L"), "2 2\n4\n", 1, "", "maxtile: standard input, line 2, column 1: *\n"},
    {SHELL("$0 replay L >/dev/full"), BOARD, 1, "",
     "maxtile: cannot write the output: No space left on device\n"},
};

START_TEST(prints_and_exits_as_documented)
{
    setenv("TERM", "xterm", 1);
    assert_example(&examples[_i]);
}
END_TEST

static const struct {
    const char *terminal;
    const char *no_colour;
    const char *out;
} terminals[] = {
    {"xterm", "",
     "start\n\033[38;5;16;48;5;223m  8 \033[0m*\n\033[2m  . \033[0m*\n\n1. left*m 16 \033[0m*"},
    {"xterm", "1", DRAWN},
    {"dumb", "", DRAWN},
};

START_TEST(colours_a_terminal_unless_told_not_to)
{
    setenv("TERM", terminals[_i].terminal, 1);
    setenv("NO_COLOR", terminals[_i].no_colour, 1);
    Process run = process_start(MAXTILE("replay", "LU"), PROCESS_TERMINAL);
    process_send(&run, BOARD, strlen(BOARD));
    ck_assert_int_eq(process_wait(&run), 0);
    assert_matches(run.out.text, terminals[_i].out);
    process_free(&run);
}
END_TEST

TEST_SUITE(replay_command)
{
    tcase_add_loop_test(tests, prints_and_exits_as_documented, 0,
                        sizeof examples / sizeof *examples);
    tcase_add_loop_test(tests, colours_a_terminal_unless_told_not_to, 0,
                        sizeof terminals / sizeof *terminals);
}
