/* Tells `judge python3 sol.py`, which is one command, from `judge a.out sol.py class/`. */
#ifndef CLI_JUDGE_OPERANDS_H
#define CLI_JUDGE_OPERANDS_H

#include "judge/run/files.h"

/* Whether the words after this first operand could be its arguments. */
bool operand_may_start_command(const char *first);

/* For operands that no `--` came before. They end with NULL. */
bool operands_are_command(char *const *operands);

/* Lists each file, and the solutions in each folder. Complains and returns false if a folder cannot
 * be read or holds none, but goes on with the other operands. */
bool operands_list_solutions(char *const *operands, PathList *solutions);

#endif
