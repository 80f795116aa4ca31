#include "judge/run/workspace.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>

#include "format/text/text.h"
#include "judge/run/program.h"

enum { TRIAL_TIME_LIMIT_MS = 60000 };

bool workspace_confine(Workspace *workspace, Confinement confinement, char *reason, size_t size)
{
    Sandbox *sandbox = &workspace->sandbox;
    char found[PATH_MAX];
    if (!files_find_program("bwrap", found) || !files_make_absolute(found, sandbox->bubblewrap)) {
        snprintf(reason, size, "bubblewrap (bwrap) is not installed or not on PATH");
        return false;
    }

    PathList command = {0};
    sandbox_add_command(sandbox, &(SandboxView){.current_folder = "/"}, &command);
    Execution execution = {.error = ECHILD};
    if (!command.failed)
        program_run(&(Program){.argv = (char *[]){"true", NULL},
                               .time_limit_ms = TRIAL_TIME_LIMIT_MS,
                               .sandbox = command.paths},
                    NULL, &execution);
    path_list_free(&command);
    /* Any other outcome comes from a supervisor, so the sandbox has started. */
    if (execution.error == ECHILD) {
        Span said = {execution.errors.bytes, execution.errors.bytes + execution.errors.length};
        said = span_is_empty(said) ? span_of("it gave no reason") : span_take_line(&said);
        snprintf(reason, size, "bubblewrap does not work here (%.*s)", (int)span_length(said),
                 said.start);
        return false;
    }
    workspace->confinement = confinement;
    return true;
}

const Toolchain *workspace_toolchain(Workspace *workspace, const char *name)
{
    PathList *names = &workspace->tool_names;
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->paths[i], name) == 0)
            return &workspace->toolchains[i];
    assert(names->count < MAX_TOOLCHAINS);
    Toolchain *toolchain = &workspace->toolchains[names->count];
    if (toolchain_find(toolchain, name, workspace->folder) && path_list_add(names, name))
        return toolchain;
    toolchain_free(toolchain);
    return NULL;
}

void workspace_close(Workspace *workspace)
{
    for (int i = 0; i < workspace->tool_names.count; i++)
        toolchain_free(&workspace->toolchains[i]);
    path_list_free(&workspace->tool_names);
    path_list_free(&workspace->sandbox.private_folders);
}
