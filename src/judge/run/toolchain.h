/* Finds where a compiler or an interpreter really is. What PATH has under the name `python3` or
 * `rustc` is often a version manager's stand-in, which reads settings all over the home folder to
 * choose a version. So the tool is asked once, outside the sandbox, where it is installed. From
 * then on it is started directly, which also keeps the stand-in's time out of the measurements. */
#ifndef JUDGE_RUN_TOOLCHAIN_H
#define JUDGE_RUN_TOOLCHAIN_H

#include "judge/run/sandbox.h"

typedef struct {
    char program[PATH_MAX]; /* absolute */
    PathList folders;       /* where it says that it is installed; empty if it does not say */
} Toolchain;

/* Asks the tool in `neutral_folder`, which must hold nobody's settings. Returns false and sets
 * errno if there is no such program. */
bool toolchain_find(Toolchain *toolchain, const char *name, const char *neutral_folder);
void toolchain_free(Toolchain *toolchain);

/* Adds what the tool needs to a sandbox's view, and never the whole of a private folder. */
void toolchain_show(const Toolchain *toolchain, const Sandbox *sandbox, SandboxView *view);

#endif
