#include "judge/run/sandbox.h"

#include <glob.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define ADD_WORDS(command, ...) add_words(command, (const char *[]){__VA_ARGS__, NULL})

/* Programs and libraries, and of /etc only what they need to start. The rest of /etc holds
 * passwords and keys, which a program that root judges could read. */
static const char *const system_patterns[] = {"/usr",
                                              "/bin",
                                              "/sbin",
                                              "/lib*",
                                              "/nix/store",
                                              "/etc/alternatives",
                                              "/etc/ld.so.cache",
                                              "/etc/ld-musl-*",
                                              "/etc/java*",
                                              "/etc/crypto-policies",
                                              NULL};

typedef struct {
    PathList *command;
    PathList shown; /* what is mounted so far */
} Mounts;

static void add_words(PathList *command, const char *const *words)
{
    for (; *words; words++)
        path_list_add(command, *words);
}

void sandbox_hide(Sandbox *sandbox, const char *folder)
{
    char real[PATH_MAX];
    if (realpath(folder, real) && !path_list_has(&sandbox->private_folders, real))
        path_list_add(&sandbox->private_folders, real);
}

bool sandbox_would_reveal(const Sandbox *sandbox, const char *folder)
{
    char real[PATH_MAX];
    if (!realpath(folder, real))
        return true;
    for (int i = 0; i < sandbox->private_folders.count; i++)
        if (files_is_within(sandbox->private_folders.paths[i], real))
            return true;
    return false;
}

static bool lies_in_any(const char *path, const PathList *folders)
{
    for (int i = 0; i < folders->count; i++)
        if (files_is_within(path, folders->paths[i]))
            return true;
    return false;
}

/* Mounts a file or folder read-only, at the path that it has outside. A link stays a link, since a
 * compiler finds the rest of itself by following it. */
static void show(Mounts *mounts, const char *path)
{
    char real[PATH_MAX];
    if (!realpath(path, real))
        return;
    bool is_link = files_is_link(path);
    if (is_link)
        show(mounts, real);
    if (lies_in_any(path, &mounts->shown))
        return;
    ADD_WORDS(mounts->command, is_link ? "--symlink" : "--ro-bind", real, path);
    path_list_add(&mounts->shown, path);
}

static void show_system(Mounts *mounts)
{
    for (const char *const *pattern = system_patterns; *pattern; pattern++) {
        glob_t found = {0};
        glob(*pattern, 0, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++)
            show(mounts, found.gl_pathv[i]);
        globfree(&found);
    }
}

/* The supervisor is this executable, so it needs the same libraries. */
static int show_library(struct dl_phdr_info *library, size_t size, void *mounts)
{
    (void)size;
    if (*library->dlpi_name == '/')
        show(mounts, library->dlpi_name);
    return 0;
}

/* Lays an empty folder over each private one that lies within the system's, such as /usr/src/class.
 * Returns those folders. */
static PathList cover_private_folders(const Sandbox *sandbox, Mounts *mounts)
{
    PathList covered = {0};
    for (int i = 0; i < sandbox->private_folders.count; i++) {
        const char *folder = sandbox->private_folders.paths[i];
        if (lies_in_any(folder, &mounts->shown) && !path_list_has(&mounts->shown, folder) &&
            !lies_in_any(folder, &covered)) {
            ADD_WORDS(mounts->command, "--tmpfs", folder);
            path_list_add(&covered, folder);
        }
    }
    return covered;
}

static void add_mounts(const Sandbox *sandbox, const SandboxView *view, PathList *command)
{
    ADD_WORDS(command, "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp");
    Mounts mounts = {.command = command};
    show_system(&mounts);
    PathList covered = cover_private_folders(sandbox, &mounts);
    Mounts uncovered = {.command = command};
    dl_iterate_phdr(show_library, &mounts);
    for (int i = 0; i < view->readable.count; i++) {
        const char *path = view->readable.paths[i];
        show(lies_in_any(path, &covered) ? &uncovered : &mounts, path);
    }

    char executable[PATH_MAX];
    ADD_WORDS(command, "--ro-bind", realpath("/proc/self/exe", executable) ? executable : "",
              SUPERVISOR_NAME);
    if (view->folder)
        ADD_WORDS(command, "--bind", view->folder, SANDBOX_FOLDER, "--chdir", SANDBOX_FOLDER);
    else
        ADD_WORDS(command, "--dir", view->current_folder, "--chdir", view->current_folder);

    for (int i = 0; i < covered.count; i++)
        ADD_WORDS(command, "--remount-ro", covered.paths[i]);
    /* Even without capabilities, root could change the kernel's settings in /proc/sys. */
    ADD_WORDS(command, "--remount-ro", "/proc", "--remount-ro", "/");
    command->failed |= covered.failed || mounts.shown.failed || view->readable.failed;
    path_list_free(&covered);
    path_list_free(&mounts.shown);
    path_list_free(&uncovered.shown);
}

static void add_environment(const Sandbox *sandbox, const SandboxView *view, PathList *command)
{
    Buffer path = {0};
    for (int i = 0; i < view->tools.count; i++) {
        const char *tool = view->tools.paths[i];
        buffer_printf(&path, "%.*s:", (int)(basename(tool) - tool) - 1, tool);
    }
    buffer_printf(&path, "/usr/local/bin:/usr/bin:/bin%c", '\0');
    if (path.failed)
        command->failed = true;
    else
        ADD_WORDS(command, "--setenv", "PATH", path.bytes);
    buffer_free(&path);
    ADD_WORDS(command, "--setenv", "HOME", view->folder ? SANDBOX_FOLDER : "/tmp");
    ADD_WORDS(command, "--setenv", "LC_ALL", "C.UTF-8");
    /* With another HOME, Python has to be told where the user's own packages are. */
    char python_base[PATH_MAX];
    if (sandbox->home && files_join(python_base, sandbox->home, ".local"))
        ADD_WORDS(command, "--setenv", "PYTHONUSERBASE", python_base);
    if (sandbox->library_path)
        ADD_WORDS(command, "--setenv", "LD_LIBRARY_PATH", sandbox->library_path);
}

void sandbox_add_command(const Sandbox *sandbox, const SandboxView *view, PathList *command)
{
    /* With --as-pid-1 the supervisor is the sandbox's first process: the program cannot kill it,
     * and when it exits the kernel kills the rest. */
    ADD_WORDS(command, sandbox->bubblewrap, "--unshare-all", "--cap-drop", "ALL", "--new-session",
              "--as-pid-1");
    add_mounts(sandbox, view, command);
    add_environment(sandbox, view, command);
    ADD_WORDS(command, SUPERVISOR_NAME);
    command->failed |= sandbox->private_folders.failed;
}

void sandbox_view_free(SandboxView *view)
{
    path_list_free(&view->readable);
    path_list_free(&view->tools);
}

static uint64_t used_kib(const char *mount)
{
    struct statvfs status;
    if (statvfs(mount, &status) != 0)
        return 0;
    return (uint64_t)(status.f_blocks - status.f_bfree) * status.f_frsize / 1024;
}

uint64_t sandbox_files_in_memory_kib(void)
{
    return used_kib("/tmp") + used_kib("/dev");
}
