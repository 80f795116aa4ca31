/* The names of files, as students' computers write them. */
#ifndef JUDGE_RUN_FILE_NAME_H
#define JUDGE_RUN_FILE_NAME_H

#include <limits.h>
#include <stdbool.h>

/* Writes a path in UTF-8 with whole Hangul syllables. Korean Windows puts names into a zip in the
 * code page 949, and macOS splits each syllable into its letters, which Excel shows one by one.
 * Bytes that are valid in neither encoding stay as they are. */
void file_name_normalize(const char *path, char normal[PATH_MAX]);

/* Whether a file or folder of this name is one that a desktop or git leaves in any folder. */
bool file_name_is_litter(const char *name);

/* Whether a file or folder of this name is hidden, or belongs to an IDE or a package manager. Such
 * folders hold source files that the student did not write. */
bool file_name_is_clutter(const char *name);

#define CLUTTER_REASON "hidden, or made by a tool"

#endif
