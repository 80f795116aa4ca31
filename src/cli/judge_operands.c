#include "cli/judge_operands.h"

#include <errno.h>
#include <unistd.h>

#include "cli/command.h"
#include "judge/run/submission.h"

bool operand_may_start_command(const char *first)
{
    if (strchr(first, '/'))
        return submission_is_executable(first) || (access(first, F_OK) != 0 && !language_of(first));
    return !language_of(first) && access(first, F_OK) != 0;
}

static bool names_solution(const char *word)
{
    return submission_is_file(word) || files_is_folder(word);
}

/* As in `judge venv/bin/python sol.py`, but not `judge bin/alice bin/bob`. */
static bool is_interpreter_of(const char *first, const char *second)
{
    size_t length = (size_t)(basename(first) - first);
    return length >= 4 && strncmp(first + length - 4, "bin/", 4) == 0 &&
           (length == 4 || first[length - 5] == '/') && strncmp(first, second, length) != 0;
}

bool operands_are_command(char *const *operands)
{
    const char *first = operands[0];
    if (access(first, F_OK) != 0)
        return !language_of(first) || (!operands[1] && strchr(first, ' '));
    if (!operands[1])
        return false;
    bool others_are_solutions = false;
    for (char *const *word = operands + 1; *word; word++)
        others_are_solutions |= names_solution(*word);
    /* `judge java Main` is a command even beside a folder called java. */
    if (!submission_is_executable(first))
        return !others_are_solutions && !strchr(first, '/') && !language_of(first) &&
               access(operands[1], F_OK) != 0;
    return !others_are_solutions || operands[1][0] == '-' || is_interpreter_of(first, operands[1]);
}

bool operands_list_solutions(char *const *operands, PathList *solutions)
{
    bool all_listed = true;
    for (const char *path; (path = *operands); operands++) {
        int before = solutions->count;
        bool listed = files_is_folder(path) ? files_find(path, submission_is_file, solutions)
                                            : path_list_add(solutions, path);
        if (!listed)
            complain("cannot read all of '%s': %s", path, strerror(errno));
        else if (solutions->count == before)
            complain("'%s' holds no source file or executable", path);
        all_listed &= listed && solutions->count > before;
    }
    return all_listed;
}
