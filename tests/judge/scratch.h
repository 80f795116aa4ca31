/* Runs shell scripts that use `maxtile judge`, each in an empty folder of its own. */
#ifndef JUDGE_SCRATCH_H
#define JUDGE_SCRATCH_H

#include <limits.h>
#include <stdbool.h>

#include "support/command.h"

/* The folder, which the two fixture functions make and remove. */
extern char scratch[PATH_MAX];
void scratch_open(void);
void scratch_close(void);

/* A script can use:
 *   judge, generate  maxtile's commands; where bubblewrap does not work, judge does not try it
 *   edit SED-SCRIPT  prints the right solution in C, edited
 *   project FOLDER   writes that solution as main.c, search.c and search.h
 *   $maxtile, $samples, and $built, which holds two samples as executables
 * It fails if the judge leaves anything in its TMPDIR. */
typedef struct {
    const char *script;
    int status;
    const char *out; /* in both, a * stands for anything */
    const char *err;
} Script;

void assert_script(const Script *script);

/* Whether this shell command succeeds. If not, the caller passes over a test that needs an optional
 * package. With TEST_OPTIONAL_PACKAGES set, as in CI, the test fails instead. */
bool machine_can(const char *command);

#define RUN_BUBBLEWRAP "bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true"

#endif
