/* Tells `judge python3 sol.py`, which is one command, from `judge a.out sol.py class/`. */
#ifndef CLI_JUDGE_OPERANDS_H
#define CLI_JUDGE_OPERANDS_H

#include <stdbool.h>

/* Whether it is a source file or an executable, even one that has lost its permission to run. */
bool operand_is_program_file(const char *path);

/* Whether the words after this first operand could be its arguments. */
bool operand_may_start_command(const char *first);

/* Decides for a command line without `--`. The operands end with NULL. */
bool operands_are_command(char *const *operands);

#endif
