/* Sets a judge's workspace up from the options, the environment and the machine. */
#ifndef CLI_JUDGE_WORKSPACE_H
#define CLI_JUDGE_WORKSPACE_H

#include "judge/run/workspace.h"

/* Shares half of the machine's memory among the jobs, and returns the ceiling for each. Lowers
 * `jobs` if they would get less than 1.25 GiB each, or less than the user's own limit. */
int judge_share_memory(int *jobs, int memory_limit_mib);

/* Makes the temporary folder if `builds`, and starts the janitor and the sandbox. If bubblewrap
 * does not work, that is a warning, unless `must_confine`. Complains and returns false on failure;
 * otherwise the caller calls janitor_stop. */
bool judge_workspace_open(Workspace *workspace, bool builds, Confinement confinement,
                          bool must_confine);

/* Keeps a folder out of the sandbox, or for a source or test file, the folder that holds it. */
void judge_workspace_hide(Workspace *workspace, const char *path);

#endif
