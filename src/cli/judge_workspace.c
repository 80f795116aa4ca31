#include "cli/judge_workspace.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/numbers.h"
#include "cli/cgroup.h"
#include "cli/command.h"
#include "judge/run/executable.h"
#include "judge/run/janitor.h"

/* The least is above all that Baekjoon allows, which is up to 1152 MiB. */
enum { MIN_CEILING_MIB = 1280, MAX_CEILING_MIB = 4096 };

int judge_share_memory(int *jobs, int memory_limit_mib)
{
    uint64_t bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t allowed = cgroup_limits().memory_bytes;
    int half_mib = (int)((allowed < bytes ? allowed : bytes) / 2 >> 20);
    *jobs = int_max(1, int_min(*jobs, half_mib / int_max(MIN_CEILING_MIB, memory_limit_mib)));
    return int_min(half_mib / *jobs, MAX_CEILING_MIB);
}

static bool make_folder(Workspace *workspace)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/maxtile-XXXXXX", parent);
    if (mkdtemp(pattern) && realpath(pattern, workspace->folder))
        return true;
    complain("cannot make a folder in %s to build in (see TMPDIR): %s", parent, strerror(errno));
    return false;
}

static bool confine(Workspace *workspace, Confinement confinement, bool must_confine)
{
    const char *home = getenv("HOME");
    if (home)
        sandbox_hide(&workspace->sandbox, home);
    sandbox_hide(&workspace->sandbox, workspace->folder);
    workspace->sandbox.home = home;
    workspace->sandbox.library_path = getenv("LD_LIBRARY_PATH");
    char reason[512];
    if (confinement == CONFINE_NOTHING ||
        workspace_confine(workspace, confinement, reason, sizeof reason))
        return true;
    if (must_confine)
        complain("--sandbox on, but %s; nothing was run", reason);
    else
        complain("warning: %s, so programs run with all of your rights (see --sandbox)", reason);
    return !must_confine;
}

bool judge_workspace_open(Workspace *workspace, bool builds, Confinement confinement,
                          bool must_confine)
{
    if (builds && !make_folder(workspace))
        return false;
    if (!janitor_start(builds ? workspace->folder : NULL)) {
        complain("cannot start a process: %s", strerror(errno));
        remove(workspace->folder);
        return false;
    }
    if (confine(workspace, confinement, must_confine))
        return true;
    janitor_stop();
    return false;
}

void judge_workspace_hide(Workspace *workspace, const char *path)
{
    char folder[PATH_MAX];
    if (!realpath(path, folder) || executable_is_binary(folder))
        return;
    if (!files_is_folder(folder))
        files_cut_name(folder);
    sandbox_hide(&workspace->sandbox, folder);
}
