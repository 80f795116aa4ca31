#include "cli/judge_operands.h"

#include <string.h>
#include <unistd.h>

#include "judge/run/executable.h"
#include "judge/run/files.h"
#include "judge/run/language.h"
#include "judge/run/zip.h"

bool operand_is_program_file(const char *path)
{
    return language_of(path) || executable_can_run(path) || executable_lost_permission(path);
}

bool operand_may_start_command(const char *first)
{
    if (strchr(first, '/'))
        return executable_can_run(first) || (access(first, F_OK) != 0 && !language_of(first));
    return !language_of(first) && access(first, F_OK) != 0;
}

static bool names_solution(const char *word)
{
    return operand_is_program_file(word) || zip_is_named(word) || files_is_folder(word);
}

/* Whether the first word is in a folder called bin, and the second is not in that folder. That
 * holds for `judge venv/bin/python sol.py`, but not for `judge bin/alice bin/bob`. */
static bool is_interpreter_of(const char *first, const char *second)
{
    size_t length = (size_t)(basename(first) - first);
    return length >= 4 && strncmp(first + length - 4, "bin/", 4) == 0 &&
           (length == 4 || first[length - 5] == '/') && strncmp(first, second, length) != 0;
}

bool operands_are_command(char *const *operands)
{
    const char *first = operands[0];
    /* A word that names no file is a program on PATH, unless it looks like a missing source file. A
     * quoted "python3 sol.py" counts as a command, so as to get the hint that no shell is used. */
    if (access(first, F_OK) != 0)
        return !language_of(first) || (!operands[1] && strchr(first, ' '));
    if (!operands[1])
        return false;
    bool others_are_solutions = false;
    for (char *const *word = operands + 1; *word; word++)
        others_are_solutions |= names_solution(*word);
    /* `judge java Main` is a command even beside a folder called java. */
    if (!executable_can_run(first))
        return !others_are_solutions && !strchr(first, '/') && !language_of(first) &&
               access(operands[1], F_OK) != 0;
    return !others_are_solutions || operands[1][0] == '-' || is_interpreter_of(first, operands[1]);
}
