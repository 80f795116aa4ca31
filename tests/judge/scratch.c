#include "judge/scratch.h"

#include <stdio.h>
#include <stdlib.h>

#include "judge/run/files.h"

static const char preamble[] =
    "samples=$PWD/tests/judge/solutions; built=$(realpath " SOLUTIONS "); "
    "maxtile=$(realpath \"$0\"); cd \"$1\"; mkdir tmp; export TMPDIR=\"$1/tmp\"; "
    "sandbox=auto; " RUN_BUBBLEWRAP " 2>/dev/null || sandbox=off; "
    "judge() { \"$maxtile\" judge --sandbox $sandbox \"$@\"; }; "
    "generate() { \"$maxtile\" generate \"$@\"; }; "
    "edit() { sed \"$1\" \"$samples/right/plain.c\"; }; "
    "project() { edit 's/^int main/int solve/' >\"$1/search.c\"; "
    "  echo 'int solve(int, char **);' >\"$1/search.h\"; "
    "  printf '#include \"search.h\"\\nint main() { return solve(0, 0); }' >\"$1/main.c\"; }; "
    "(eval \"$2\"); status=$?; rmdir tmp && exit $status";

char scratch[PATH_MAX];

void scratch_open(void)
{
    char pattern[] = MAXTILE_BINARY "-judge-XXXXXX";
    ck_assert(mkdtemp(pattern) && realpath(pattern, scratch));
}

void scratch_close(void)
{
    files_remove(scratch);
}

void assert_script(const Script *script)
{
    assert_example(
        &(Example){ARGUMENTS("sh", "-c", preamble, MAXTILE_BINARY, scratch, script->script), NULL,
                   script->status, script->out, script->err});
}

bool machine_can(const char *command)
{
    Process run = process_run(ARGUMENTS("sh", "-c", command), NULL);
    bool can = run.status == 0;
    process_free(&run);
    ck_assert_msg(can || !getenv("TEST_OPTIONAL_PACKAGES"), "this fails here: %s", command);
    if (!can)
        printf("a test is left out, as this fails here: %s\n", command);
    return can;
}
