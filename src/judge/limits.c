#include "judge/limits.h"

#include <string.h>

enum { BASE_MS = 1000, BASE_MIB = 512 };

/* docs/judge.md says where these come from. */
static const struct {
    const char *language;
    const char *interpreter; /* the command that runs it, without a version */
    Limits limits;
} allowances[] = {
    {"Java", "java", {2 * BASE_MS + 1000, 2 * BASE_MIB + 16}},
    {"Kotlin", "kotlin", {2 * BASE_MS + 1000, 2 * BASE_MIB + 16}},
    {"Python", "python", {3 * BASE_MS + 2000, 2 * BASE_MIB + 32}},
    {"PyPy", "pypy", {3 * BASE_MS + 2000, 2 * BASE_MIB + 128}},
    {"JavaScript", "node", {3 * BASE_MS + 2000, 2 * BASE_MIB}},
    {"Rust", "cargo", {BASE_MS, BASE_MIB + 16}},
    {"Go", "go", {BASE_MS + 2000, BASE_MIB + 512}},
};

/* Whether the command is the interpreter, with or without a version, as in /usr/bin/python3.11. */
static bool is_interpreter(const char *command, const char *interpreter)
{
    const char *name = basename(command);
    size_t length = strlen(interpreter);
    return strncmp(name, interpreter, length) == 0 &&
           name[length + strspn(name + length, "0123456789.")] == '\0';
}

Limits limits_of_baekjoon(const Submission *submission)
{
    const Language *language = submission->language;
    for (size_t i = 0; i < sizeof allowances / sizeof *allowances; i++)
        if (language ? strcmp(language->name, allowances[i].language) == 0
                     : is_interpreter(submission->program.argv[0], allowances[i].interpreter))
            return allowances[i].limits;
    return (Limits){BASE_MS, BASE_MIB};
}
