/* Writes the bubblewrap command that confines a build or a run. The program gets an empty file
 * system, into which only the system's programs, its toolchain and its own folder are mounted. It
 * has no network, and sees no process but its own. docs/grading.md has the theory. */
#ifndef JUDGE_RUN_SANDBOX_H
#define JUDGE_RUN_SANDBOX_H

#include "judge/run/files.h"

/* The name under which the judge's executable acts as a supervisor, and its path in a sandbox. */
#define SUPERVISOR_NAME "/maxtile-supervisor"

/* Where a program finds its own folder. */
#define SANDBOX_FOLDER "/submission"

/* Start from {0}, and set the first two members. */
typedef struct {
    const char *home;         /* the user's HOME, or NULL */
    const char *library_path; /* the user's LD_LIBRARY_PATH, or NULL */
    PathList private_folders;
    char bubblewrap[PATH_MAX];
} Sandbox;

/* What one program may see besides the system's folders. All paths are absolute. */
typedef struct {
    const char *folder;         /* its own, the one that it may write to; or NULL */
    const char *current_folder; /* where it starts if it has none of its own */
    PathList readable;
    PathList tools; /* programs whose folders go first on its PATH */
} SandboxView;

/* Keeps a folder out of every sandbox, even if it lies in /usr or within a toolchain. */
void sandbox_hide(Sandbox *sandbox, const char *folder);

/* Whether showing all of this folder would show a hidden one. */
bool sandbox_would_reveal(const Sandbox *sandbox, const char *folder);

/* Adds the words of the command that starts a supervisor in a new sandbox. */
void sandbox_add_command(const Sandbox *sandbox, const SandboxView *view, PathList *command);

void sandbox_view_free(SandboxView *view);

/* Call inside a sandbox. Returns the size of the files in its /tmp and /dev, which are memory. */
uint64_t sandbox_files_in_memory_kib(void);

#endif
