/* The little that the judge does with files and folders. Each function that fails sets errno. */
#ifndef JUDGE_RUN_FILES_H
#define JUDGE_RUN_FILES_H

#include <limits.h>

#include "format/text/buffer.h"

/* Copies of paths, or of the words of a command. Start from {0}. As in a Buffer, `failed` stays set
 * once an allocation has failed. */
typedef struct {
    char **paths; /* ends with NULL, unless the list is empty */
    int count;
    bool failed;
} PathList;

bool path_list_add(PathList *list, const char *path);
void path_list_free(PathList *list);

/* Adds the wanted files in a folder and those below it, with numbers in natural order. Leaves out
 * hidden ones, and follows no link to a folder. */
bool files_find(const char *folder, bool (*wanted)(const char *path), PathList *list);

bool files_is_folder(const char *path);
bool files_is_regular(const char *path);

/* Looks a program up on PATH, unless its name has a slash. */
bool files_find_program(const char *name, char path[PATH_MAX]);

/* From its last dot on, or "". */
const char *files_extension(const char *path);

/* Fails with EFBIG above `limit` bytes. The text gets a final NUL, which its length leaves out. */
bool files_read(const char *path, size_t limit, Buffer *text);

/* Fails with EEXIST rather than overwrite. */
bool files_create(const char *path, const Buffer *text);

/* Removes a folder and all in it, and follows no link. */
void files_remove(const char *folder);

#endif
