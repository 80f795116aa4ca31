/* How the source files of each language are built and run. */
#ifndef JUDGE_RUN_LANGUAGE_H
#define JUDGE_RUN_LANGUAGE_H

#include <stdbool.h>

enum { MAX_COMMAND_WORDS = 16 };

/* In a command, these words stand for the copy of the main source file and Java's main class. */
#define WORD_SOURCE "{source}"
#define WORD_CLASS "{class}"

/* How the other source files of a program come to be part of it. */
typedef enum {
    PARTS_LISTED,   /* each is named to the compiler, after the build command */
    PARTS_DECLARED, /* the compiler finds them, as with Rust's `mod` */
    PARTS_IMPORTED  /* likewise, but there is no main function: any file can be run */
} Parts;

/* Commands run in the folder that holds the copies. */
typedef struct {
    const char *name;
    const char *extensions[5]; /* the main file's copy gets the first */
    const char *build[MAX_COMMAND_WORDS];
    const char *run[MAX_COMMAND_WORDS];
    const char *version_option; /* of the build command */
    /* Flags to try in turn if the build fails. An entry may hold several, between spaces. */
    const char *dialects[6];
    Parts parts;
    bool has_sanitizers; /* it is C or C++, and the build takes gcc's options */
} Language;

/* By the file's extension. NULL if it is no source file. */
const Language *language_of(const char *path);

/* Whether it is a header of C or C++, by its extension. */
bool language_is_header(const char *path);

#endif
