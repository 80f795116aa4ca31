/* How a source file of each language is built and run. */
#ifndef JUDGE_RUN_LANGUAGE_H
#define JUDGE_RUN_LANGUAGE_H

#include <stdbool.h>

enum { MAX_COMMAND_WORDS = 16 };

/* In a command, these words stand for the folder that the source came from, the name of its copy,
 * and Java's main class. */
#define WORD_ORIGIN "{origin}"
#define WORD_SOURCE "{source}"
#define WORD_CLASS "{class}"

/* Commands run in the folder that holds the copy. */
typedef struct {
    const char *name;
    const char *extensions[5]; /* the copy gets the first */
    const char *build[MAX_COMMAND_WORDS];
    const char *run[MAX_COMMAND_WORDS];
    bool has_sanitizers; /* the build takes gcc's options */
} Language;

/* By the file's extension. NULL if it is no source file. */
const Language *language_of(const char *path);

#endif
