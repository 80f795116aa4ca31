/* Tells the files that run as they are from those that must be built. */
#ifndef JUDGE_RUN_EXECUTABLE_H
#define JUDGE_RUN_EXECUTABLE_H

#include <stdbool.h>

/* Whether it has the permission to run, and starts as a program or a script does. The permission
 * alone says little: every file on a Windows drive has it. */
bool executable_can_run(const char *path);

/* Whether it holds machine code, whatever its name says. */
bool executable_is_binary(const char *path);

/* Whether it looks like a program from which an archive or an upload took that permission. */
bool executable_lost_permission(const char *path);

#endif
