/* Copies a bundle into the folder in which one of its programs is built. */
#ifndef JUDGE_RUN_COPY_H
#define JUDGE_RUN_COPY_H

#include "judge/run/bundle.h"

/* The copies keep their layout, but the main file is named Main if that name is free, so that no
 * compiler trips over a name such as "-o 풀이 (1).C". A Java file is named after its public class.
 *
 * Writes the path of the main file's copy to `source`, and adds to `parts` those of the other files
 * that the compiler must be given. The paths start from `folder`. Returns false and sets errno on
 * failure. */
bool copy_bundle(const Bundle *bundle, int main, const char *folder, char source[PATH_MAX],
                 PathList *parts);

/* Adds gcc's options that name each folder with headers, such as include/, as a project would. */
void copy_add_header_folders(const Bundle *bundle, PathList *options);

#endif
