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

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static bool find_entry(const char *folder, const char *name, bool (*wanted)(const char *path),
                       PathList *list)
{
    char *path = NULL;
    if (asprintf(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name) < 0)
        return false;
    struct stat status;
    bool done = lstat(path, &status) == 0 && S_ISDIR(status.st_mode)
                    ? files_find(path, wanted, list)
                    : !wanted(path) || path_list_add(list, path);
    free(path);
    return done;
}

bool files_find(const char *folder, bool (*wanted)(const char *path), PathList *list)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, versionsort);
    bool done = count >= 0;
    for (int i = 0; i < count; i++) {
        done = done && find_entry(folder, entries[i]->d_name, wanted, list);
        free(entries[i]);
    }
    free(entries);
    return done;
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

bool files_read(const char *path, size_t limit, Buffer *text)
{
    FILE *file = buffer_reserve(text, limit + 1) ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    text->length = fread(text->bytes, 1, limit, file);
    text->bytes[text->length] = '\0';
    int error = ferror(file) ? errno : getc(file) != EOF ? EFBIG : 0;
    fclose(file);
    errno = error;
    return !error;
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

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void files_remove(const char *folder)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
