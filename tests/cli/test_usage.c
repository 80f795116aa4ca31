/* Choosing a command, help, and each rule of the flag reader. */
#include <string.h>

#include "maxtile.h"
#include "support/command.h"

#define REFUSED(message) NULL, 2, "", "maxtile: " message "\n"

static const Example examples[] = {
    {MAXTILE("--version"), NULL, 0, "maxtile " MAXTILE_VERSION "\n", ""},
    {MAXTILE("--help"), NULL, 0, "*serve*health*solve*replay*generate*judge*Exit status*", ""},
    {MAXTILE("help", "replay"), NULL, 0, "usage: maxtile replay *--json*", ""},
    {ARGUMENTS(MAXTILE_BINARY), NULL, 2, "", "*usage: maxtile COMMAND*"},
    {MAXTILE("slove"), REFUSED("unknown command 'slove'; see 'maxtile --help'")},
    {MAXTILE("help", "slove"), REFUSED("unknown command 'slove'; see 'maxtile --help'")},
    {SHELL("$0 --help >/dev/full"), NULL, 1, "", "maxtile: cannot write the output: *\n"},
    /* Names */
    {MAXTILE("solve", "--depth", "10"),
     REFUSED("unknown option '--depth'; see 'maxtile solve --help'")},
    {MAXTILE("solve", "--max", "10"), REFUSED("unknown option '--max'*")},
    {MAXTILE("solve", "-j"), REFUSED("unknown option '-j'*")},
    {MAXTILE("solve", "--\033[2J\n"), REFUSED("unknown option '--?[2J?'*")},
    {MAXTILE("generate", "stray"), REFUSED("unexpected 'stray'*")},
    /* Values */
    {MAXTILE("solve", "--max-moves"), REFUSED("--max-moves needs a value")},
    {MAXTILE("solve", "--max-moves="),
     REFUSED("--max-moves takes 0 to 10000 or unlimited, not ''")},
    {MAXTILE("solve", "--max-moves", "-1"), REFUSED("*not '-1'")},
    {MAXTILE("solve", "--max-moves", "10001"), REFUSED("*not '10001'")},
    {MAXTILE("solve", "--max-moves", "5x"), REFUSED("*not '5x'")},
    {MAXTILE("solve", "--threads", "0"),
     REFUSED("--threads takes a whole number from 1 to 256, not '0'")},
    {MAXTILE("solve", "--threads", "4294967297"), REFUSED("*not '4294967297'")},
    {MAXTILE("generate", "--seed", "18446744073709551616"),
     REFUSED("--seed takes a whole number*")},
    {MAXTILE("solve", "--json=yes"), REFUSED("--json takes on or off, not 'yes'")},
    {MAXTILE("solve", "--kernel", "sse"),
     REFUSED("--kernel takes a kernel that this processor has (*portable), not 'sse'")},
    /* Order: options may follow operands, and the last one wins */
    {MAXTILE("solve", "--json", "-", "--max-moves=9", "--max-moves", "0", "--json=off"), "[[2,2]]",
     0, "2\n", ""},
    /* Variables: only the service's settings have them, and an option wins */
    {SHELL("MAXTILE_MAX_MOVES=0 $0 solve"), "[[2,2]]", 0, "4\n", ""},
    {SHELL("MAXTILE_ACCESS_LOG=yes $0 serve"),
     REFUSED("MAXTILE_ACCESS_LOG takes on or off, not 'yes'")},
    {SHELL("MAXTILE_PORT=x MAXTILE_THREADS= MAXTILE_QUEUE=y $0 serve --port 0"),
     REFUSED("MAXTILE_QUEUE takes*")},
};

START_TEST(prints_and_exits_as_documented)
{
    assert_example(&examples[_i]);
}
END_TEST

static const char *const commands[] = {"serve", "health", "solve", "replay", "generate", "judge"};

START_TEST(every_command_explains_itself)
{
    Process run = process_run(MAXTILE(commands[_i], _i % 2 ? "-h" : "--help"), NULL);
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.err.text, "");
    assert_matches(run.out.text, "usage: maxtile *\n  --*");
    ck_assert_ptr_eq(strstr(run.out.text, commands[_i]), run.out.text + strlen("usage: maxtile "));
    process_free(&run);
}
END_TEST

TEST_SUITE(usage)
{
    tcase_add_loop_test(tests, prints_and_exits_as_documented, 0,
                        sizeof examples / sizeof *examples);
    tcase_add_loop_test(tests, every_command_explains_itself, 0,
                        sizeof commands / sizeof *commands);
}
