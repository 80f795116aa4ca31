/* Confinement, tried with small programs against the test's own files and loopback listener. */
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "judge/scratch.h"

/* Defines `try EXPRESSION`, which judges class/kim.c with the sandbox off and then on, and prints
 * both verdicts. That program is right only if the C expression is true. */
#define TRY                                                                                        \
    "mkdir -p class home data; export HOME=$PWD/home; "                                            \
    "for file in home/diary class/lee.txt data/1.ans; do echo 8 >$file; done; "                    \
    "echo '[[8]]' >data/1.in; "                                                                    \
    "try() { { printf '#include <%s.h>\\n' arpa/inet signal unistd; "                              \
    "    edit \"s@Board b = {0};@& if (!($1)) return 1;@\"; } >class/kim.c; "                      \
    "  for when in off on; do "                                                                    \
    "    judge --sandbox $when --tests data --count 1 --explain-ms 1 --json class/kim.c | "        \
    "    cut -d'\"' -f4; done; }; "

#define DENIED "accepted\nruntime_error\n"
#define ALLOWED "accepted\naccepted\n"

static const Script confined[] = {
    {TRY "try \"!access(\\\"$HOME/diary\\\", 0) || !access(\\\"$PWD/class/lee.txt\\\", 0) || "
         "!access(\\\"$PWD/data/1.ans\\\", 0) || !access(\\\"/etc/passwd\\\", 0)\"",
     0, DENIED, ""},
    {TRY "try \"fopen(\\\"$PWD/class/new\\\", \\\"w\\\") || fopen(\\\"../new\\\", \\\"w\\\")\"", 0,
     DENIED, ""},
    {TRY "try 'fopen(\"own\", \"w\")'", 0, ALLOWED, ""},
    {TRY "export SECRET=1; exec 7<home/diary; try 'getenv(\"SECRET\") || dup(7) >= 0'", 0, DENIED,
     ""},
    {TRY "try \"kill($$, 0) == 0\"", 0, DENIED, ""},
    {TRY "try \"!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)\\&(struct sockaddr_in)"
         "{AF_INET, htons($PORT), {htonl(INADDR_LOOPBACK)}}, 16)\"",
     0, DENIED, ""},

    /* The compiler is confined too. */
    {"echo 'int x;' >lee.c; edit \"1i #include \\\"$PWD/lee.c\\\"\" >kim.c; judge kim.c", 1,
     "compile_error*confined  yes*lee.c: No such file*", ""},
    {"mkdir c; edit '' >c/lee.c; echo '#include \"lee.c\"' >c/kim.c; judge c/kim.c", 1,
     "compile_error*lee.c: No such file*", ""},
    {"mkdir c; echo 'int x;' | tee c/a.def >b.def; edit '1i #include \"a.def\"' >c/a.c; "
     "edit '1i #include \"../b.def\"' >c/b.c; judge --count 1 --json c/a.c c/b.c",
     1, "{\"verdict\":\"accepted\"*\n{\"verdict\":\"compile_error\"*b.def: No such file*", ""},

    /* An executable script brings the modules that it imports. The stand-in for Python lists them.
     */
    {"mkdir bin c; printf '#!/bin/sh\\necho *.py' >bin/python3; echo 'import b' >c/a.py; "
     "printf '#!/bin/python3\\nfrom a import go' >c/kim.py; echo pass | tee c/b.py >c/lee.py; "
     "chmod +x bin/python3 c/kim.py; PATH=$PWD/bin:$PATH judge --explain-ms 1 --json c/kim.py",
     1, "*\"stdout\":\"*.py a.py b.py\\n\"*\"confined\":true*", ""},

    /* Commands, and scripts that would pass for executables. */
    {"echo 'cat; touch /usr/new' >a.sh; judge --sandbox on --json sh a.sh", 1,
     "*\"stdout\":\"1\\n*Read-only file system*\"confined\":true*", ""},
    {"judge --count 1 --json \"$built/right/plain.c\"", 0, "*\"confined\":false*", ""},
    {"printf '#!/bin/sh\\ntouch %s/new' \"$PWD\" >a.c; chmod +x a.c; judge a.c; ls", 0,
     "compile_error*\na.c\ntmp\n", ""},
    {"printf '#!/bin/sh\\ntouch %s/../new' \"$TMPDIR\" >go; chmod +x go; judge --sandbox on -- "
     "./go; ls",
     0, "runtime_error*\ngo\ntmp\n", ""},
    {"judge --sandbox on sh -c 'kill -ABRT $$'", 1, "*killed by signal 6*", ""},
    {"judge --sandbox on --memory-limit-mib 60 --explain-ms 1 --jobs 1 "
     "sh -c 'head -c 80M /dev/zero >/tmp/a'",
     1, "memory_limit*", ""},
    /* The lock is free again only if its holder has gone. */
    {"touch lock; judge --sandbox on --count 1 --jobs 1 --explain-ms 1 sh -c "
     "'exec 3<$0; flock 3; setsid sleep 1000 & exec $1' lock \"$built/right/plain.c\" && "
     "flock -n lock true",
     0, "accepted*", ""},

    /* A compiler in the home folder, whose parts are in ~/lib, beside a private file. */
    {"export HOME=$PWD/home; mkdir -p home/bin home/lib; touch home/diary; edit '' >a.c; "
     "ln -s \"$(PATH=/usr/bin:$PATH command -v gcc)\" home/lib/gcc; "
     "printf '#!/bin/sh\\n[ ! -e %s/diary ] && exec %s/lib/gcc \"$@\"' ~ ~ >home/bin/gcc; "
     "chmod +x home/bin/gcc; PATH=~/bin:$PATH judge --count 1 a.c",
     0, "accepted*confined  yes*", ""},
    /* A version manager's stand-in for an interpreter, which needs a setting in the home folder. */
    {"export HOME=$PWD/home; mkdir -p home/shims home/v3/bin; touch home/version; echo pass >a.py; "
     "cp \"$built/right/plain.c\" home/v3/solver; "
     "printf '#!/bin/sh\\ncat ~/version && echo ~/v3' >home/shims/python3; "
     "printf '#!/bin/sh\\n[ $1 = -m ] || { [ ! -e %s/version ] && exec %s/v3/solver; }' ~ ~ "
     ">home/v3/bin/python3; chmod +x home/*/python3 home/*/*/python3; "
     "PATH=~/shims:$PATH judge --count 1 a.py",
     0, "accepted*confined  yes*", ""},
    {"mkdir tools; touch setting; edit '' >a.c; printf '#!/bin/sh\\ncat %s/setting' \"$PWD\" "
     ">tools/gcc; chmod +x tools/gcc; PATH=$PWD/tools:$PATH judge a.c",
     1, "", "maxtile: cannot judge 'a.c': gcc does not work in the sandbox*"},
};

/* Puts its port in $PORT. The kernel completes connections to it without a call to accept. */
static int listen_on_loopback(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 &&
              listen(listener, SOMAXCONN) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    char port[8];
    snprintf(port, sizeof port, "%d", ntohs(address.sin_port));
    setenv("PORT", port, 1);
    return listener;
}

START_TEST(confines_builds_and_runs)
{
    if (!machine_can(RUN_BUBBLEWRAP))
        return;
    int listener = listen_on_loopback();
    assert_script(&confined[_i]);
    close(listener);
}
END_TEST

START_TEST(python_keeps_the_users_own_packages)
{
    if (!machine_can(RUN_BUBBLEWRAP " && /usr/bin/python3 -m site --user-site"))
        return;
    assert_script(&(Script){
        "export HOME=$PWD/home PATH=/usr/bin:$PATH; packages=$(python3 -m site --user-site); "
        "mkdir -p \"$packages\"; cp \"$samples/right/plain.py\" \"$packages/mine.py\"; "
        "echo 'import mine' >a.py; judge --count 1 a.py",
        0, "accepted*confined  yes*", ""});
}
END_TEST

#define REFUSING_BUBBLEWRAP                                                                        \
    "mkdir bin; printf '#!/bin/sh\\necho bwrap: not allowed >&2; exit 1' >bin/bwrap; "             \
    "chmod +x bin/bwrap; PATH=$PWD/bin:$PATH; edit '' >a.c; "

static const Script unconfined[] = {
    {REFUSING_BUBBLEWRAP "judge --sandbox auto --count 1 --json a.c a.c", 0,
     "*\"confined\":false*\"confined\":false*",
     "maxtile: warning: bubblewrap does not work here (bwrap: not allowed), so programs run with "
     "all "
     "of your rights (see --sandbox)\n"},
    {REFUSING_BUBBLEWRAP "judge --sandbox on a.c", 1, "",
     "maxtile: --sandbox on, but bubblewrap does not work here (bwrap: not allowed); nothing was "
     "run\n"},
    {REFUSING_BUBBLEWRAP "judge --sandbox off --count 1 a.c", 0, "accepted*confined  no*", ""},
    {"edit '' >b.c; echo '#include \"b.c\"' >a.c; judge --sandbox off --count 1 a.c", 0,
     "accepted*", ""},
    {"PATH=/nowhere judge --sandbox on \"$built/right/plain.c\"", 1, "",
     "maxtile: --sandbox on, but bubblewrap (bwrap) is not installed*"},
};

START_TEST(says_when_it_cannot_confine)
{
    assert_script(&unconfined[_i]);
}
END_TEST

TEST_SUITE(sandbox)
{
    tcase_add_checked_fixture(tests, scratch_open, scratch_close);
    tcase_add_loop_test(tests, confines_builds_and_runs, 0, sizeof confined / sizeof *confined);
    tcase_add_test(tests, python_keeps_the_users_own_packages);
    tcase_add_loop_test(tests, says_when_it_cannot_confine, 0,
                        sizeof unconfined / sizeof *unconfined);
}
