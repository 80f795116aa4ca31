/* Checks for the tests of commands. */
#ifndef SUPPORT_COMMAND_H
#define SUPPORT_COMMAND_H

#include "support/process.h"
#include "support/suite.h"

/* Runs a shell command line, in which $0 is maxtile. */
#define SHELL(line) ARGUMENTS("sh", "-c", line, MAXTILE_BINARY)

typedef struct {
    const char *const *arguments;
    const char *input;
    int status;
    const char *out; /* in both, a * stands for anything */
    const char *err;
} Example;

void assert_matches(const char *text, const char *pattern);
void assert_example(const Example *example);

#endif
