#include "judge/run/files.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_list_add(PathList *list, const char *path)
{
    bool is_full = (list->count & (list->count - 1)) == 0; /* it doubles at each power of two */
    char **paths =
        is_full ? realloc(list->paths, (2 * (size_t)list->count + 2) * sizeof *paths) : list->paths;
    if (paths) {
        list->paths = paths;
        paths[list->count] = strdup(path);
    }
    if (!paths || !paths[list->count]) {
        list->failed = true;
        return false;
    }
    paths[++list->count] = NULL;
    return true;
}

void path_list_free(PathList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
    *list = (PathList){0};
}

bool path_list_has(const PathList *list, const char *path)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->paths[i], path) == 0)
            return true;
    return false;
}

static int is_not_dots(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

bool files_list(const char *folder, PathList *list)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_not_dots, versionsort);
    bool done = count >= 0;
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX];
        done = done && files_join(path, folder, entries[i]->d_name) && path_list_add(list, path);
        free(entries[i]);
    }
    free(entries);
    return done;
}

bool files_find(const char *folder, bool (*wanted)(const char *path), PathList *list)
{
    PathList entries = {0};
    bool done = files_list(folder, &entries);
    for (int i = 0; i < entries.count && done; i++) {
        const char *path = entries.paths[i];
        if (*basename(path) == '.')
            continue;
        if (files_is_folder(path) && !files_is_link(path))
            done = files_find(path, wanted, list);
        else if (wanted(path))
            done = path_list_add(list, path);
    }
    path_list_free(&entries);
    return done;
}

bool files_is_within(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]);
}

bool files_join(char path[PATH_MAX], const char *folder, const char *name)
{
    bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
    if (snprintf(path, PATH_MAX, "%s%s%s", folder, needs_slash ? "/" : "", name) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool files_make_absolute(const char *path, char absolute[PATH_MAX])
{
    if (files_is_folder(path))
        return realpath(path, absolute) != NULL;
    char folder[PATH_MAX];
    char real[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    files_cut_name(folder);
    return realpath(*folder ? folder : ".", real) && files_join(absolute, real, basename(path));
}

void files_cut_name(char *path)
{
    char *slash = strrchr(path, '/');
    if (!slash)
        *path = '\0';
    else
        slash[slash == path] = '\0';
}

bool files_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool files_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool files_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* The PATH that the exec functions would use. It is no setting of the judge's. */
static const char *search_path(void)
{
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "PATH=", strlen("PATH=")) == 0)
            return *variable + strlen("PATH=");
    return "/bin:/usr/bin";
}

bool files_find_program(const char *name, char path[PATH_MAX])
{
    if (strchr(name, '/')) {
        snprintf(path, PATH_MAX, "%s", name);
        return true;
    }
    int error = ENOENT;
    for (const char *folder = search_path();; folder++) {
        int length = (int)strcspn(folder, ":");
        snprintf(path, PATH_MAX, "%.*s/%s", length ? length : 1, length ? folder : ".", name);
        if (files_is_regular(path)) {
            if (access(path, X_OK) == 0)
                return true;
            error = EACCES;
        }
        folder += length;
        if (!*folder)
            break;
    }
    errno = error;
    return false;
}

const char *files_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : "";
}

Span files_stem(const char *path)
{
    const char *extension = files_extension(path);
    return (Span){basename(path), *extension ? extension : path + strlen(path)};
}

bool files_read(const char *path, size_t limit, Buffer *text)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char chunk[BUFSIZ];
    for (size_t count; text->length <= limit && (count = fread(chunk, 1, sizeof chunk, file));)
        buffer_add_bytes(text, chunk, count);
    int error = ferror(file) ? errno : text->length > limit ? EFBIG : 0;
    fclose(file);
    if (!buffer_reserve(text, 1))
        return false;
    text->bytes[text->length] = '\0';
    errno = error;
    return !error;
}

bool files_make_folders_for(const char *path)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    files_cut_name(folder);
    return !*folder || files_is_folder(folder) ||
           (files_make_folders_for(folder) && (mkdir(folder, 0777) == 0 || errno == EEXIST));
}

bool files_create(const char *path, const Buffer *text)
{
    errno = ENOMEM;
    FILE *file = text->failed ? NULL : fopen(path, "wxe");
    if (!file)
        return false;
    bool written = text->length == 0 || fwrite(text->bytes, text->length, 1, file) == 1;
    return fclose(file) == 0 && written;
}

enum { OPEN_FOLDERS = 16 };

/* A program may have taken the permissions off its folders. */
static int unlock_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)place;
    bool is_locked = (kind == FTW_D || kind == FTW_DNR) && (status->st_mode & S_IRWXU) != S_IRWXU;
    if (is_locked && chmod(path, S_IRWXU) == 0 && kind == FTW_DNR)
        nftw(path, unlock_entry, OPEN_FOLDERS, FTW_PHYS);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void files_remove(const char *folder)
{
    nftw(folder, unlock_entry, OPEN_FOLDERS, FTW_PHYS);
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
