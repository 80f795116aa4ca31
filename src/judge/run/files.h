/* The little that the judge does with files and folders. Each function that fails sets errno. */
#ifndef JUDGE_RUN_FILES_H
#define JUDGE_RUN_FILES_H

#include <limits.h>

#include "format/text/buffer.h"
#include "format/text/text.h"

/* Copies of paths, or of the words of a command. Start from {0}. As in a Buffer, `failed` stays set
 * once an allocation has failed. */
typedef struct {
    char **paths; /* ends with NULL, unless the list is empty */
    int count;
    bool failed;
} PathList;

bool path_list_add(PathList *list, const char *path);
void path_list_free(PathList *list);
bool path_list_has(const PathList *list, const char *path);

/* Adds the path of each entry in a folder, with numbers in natural order: 9 comes before 10. */
bool files_list(const char *folder, PathList *list);

/* Adds the wanted files in a folder and those below it, in that order. Leaves out hidden ones, and
 * follows no link to a folder. */
bool files_find(const char *folder, bool (*wanted)(const char *path), PathList *list);

/* Whether `path` is `folder` or lies below it. This compares the text alone. */
bool files_is_within(const char *path, const char *folder);

/* Puts "folder/name" in `path`, or just the name if the folder is "". */
bool files_join(char path[PATH_MAX], const char *folder, const char *name);

/* Resolves the folders of a path, but not its last name, which may be a link that matters: Python
 * knows its virtual environment by the link through which it was started. */
bool files_make_absolute(const char *path, char absolute[PATH_MAX]);

/* Shortens a path to the folder that holds it: "a/b" to "a", "/a" to "/", and "a" to "". */
void files_cut_name(char *path);

bool files_is_link(const char *path);
bool files_is_folder(const char *path);
bool files_is_regular(const char *path);

/* Looks a program up on PATH, unless its name has a slash. */
bool files_find_program(const char *name, char path[PATH_MAX]);

/* From its last dot on, or "". */
const char *files_extension(const char *path);

/* The name without its folders and its extension. */
Span files_stem(const char *path);

/* Fails with EFBIG above `limit` bytes. The text gets a final NUL, which its length leaves out. */
bool files_read(const char *path, size_t limit, Buffer *text);

/* Makes the folders that lead to a file, where they are missing. */
bool files_make_folders_for(const char *path);

/* Fails with EEXIST rather than overwrite. */
bool files_create(const char *path, const Buffer *text);

/* Removes a folder and all in it, and follows no link. */
void files_remove(const char *folder);

#endif
