/* What the submissions of one session share: a temporary folder, the limits, the sandbox and the
 * toolchains. */
#ifndef JUDGE_RUN_WORKSPACE_H
#define JUDGE_RUN_WORKSPACE_H

#include "judge/run/execution.h"
#include "judge/run/toolchain.h"

enum { MAX_TOOLCHAINS = 16 }; /* more than all languages and one command need */

typedef enum { CONFINE_NOTHING, CONFINE_SOURCES, CONFINE_EVERYTHING } Confinement;

/* Start from {0}, and set the members before the gap. */
typedef struct {
    char folder[PATH_MAX];  /* may be "" if nothing is built or confined */
    int time_limit_ms;      /* for each board */
    int memory_ceiling_mib; /* for each build and each run */
    Sandbox sandbox;

    Confinement confinement;
    PathList tool_names;
    Toolchain toolchains[MAX_TOOLCHAINS]; /* of each name */
} Workspace;

/* Sets the confinement if a trial run shows that bubblewrap works. Otherwise writes the reason. */
bool workspace_confine(Workspace *workspace, Confinement confinement, char *reason, size_t size);

/* Finds a tool on its first use. Returns NULL and sets errno if it is not installed. */
const Toolchain *workspace_toolchain(Workspace *workspace, const char *name);

/* Leaves the folder to the janitor. */
void workspace_close(Workspace *workspace);

#endif
