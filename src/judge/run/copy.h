/* Copies a bundle into the folder in which one of its programs is built. */
#ifndef JUDGE_RUN_COPY_H
#define JUDGE_RUN_COPY_H

#include "judge/run/bundle.h"

/* The copies keep their layout, but the main file is named Main if that name is free, so that no
 * compiler trips over a name such as "-o 풀이 (1).C". A Java file is named after its public class.
 *
 * Writes the main copy's path to `source`, and adds to `words` what the compiler must be told of
 * the other files. All those paths start from `folder`. Returns false and sets errno on failure. */
bool copy_bundle(const Bundle *bundle, int main, const char *folder, char source[PATH_MAX],
                 PathList *words);

#endif
