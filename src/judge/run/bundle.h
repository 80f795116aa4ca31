/* A bundle holds, in memory, the source files that one person handed in. They come from a file, a
 * folder or a zip. A build sees copies of these files, and nothing else of the user's. */
#ifndef JUDGE_RUN_BUNDLE_H
#define JUDGE_RUN_BUNDLE_H

#include "judge/run/files.h"
#include "judge/run/language.h"

enum {
    MAX_SOURCE_BYTES = 1 << 20,
    MAX_BUNDLE_BYTES = 16 << 20, /* of all its source files together */
    MAX_BUNDLE_SOURCES = 200,
    MAX_BUNDLE_ENTRIES = 20000, /* files and folders of any kind */
    MAX_BUNDLE_PATH = 1000
};

#define SOURCE_TOO_LARGE "a source file may have 1 MiB at most"

typedef struct {
    char *path;               /* relative, and never leads out of the bundle */
    const Language *language; /* NULL for a header, or another file that is included */
    Buffer text;              /* has a final NUL, which its length leaves out */
} SourceFile;

/* Start from {0}. */
typedef struct {
    SourceFile files[MAX_BUNDLE_SOURCES];
    int count;
    size_t bytes;
    int entries;
    char origin[PATH_MAX]; /* the folder of a file that was read alone, or "" */

    PathList skipped;     /* a line for each other file, such as "notes.pdf: not a source file" */
    PathList executables; /* the paths on disk of those that could be run as they are */
    const char *problem;  /* why none of it can be used, or NULL */
    bool lacks_library;   /* the problem is this machine's: it cannot open a zip */
} Bundle;

/* Reads a file, a zip, or a folder with all that is below it, zips included. Follows no link in a
 * folder or a zip, as it could lead to someone else's files. The paths start from the folder or the
 * zip, and a zip in a folder counts as a folder. */
void bundle_read(Bundle *bundle, const char *path);

/* Reads one source file, which becomes the first. C and C++ bring along the files that they name in
 * #include "…". An executable script brings along the modules beside it that it imports, as it
 * would find them if it ran in place. Returns false and sets errno if the file cannot be read. */
bool bundle_read_alone(Bundle *bundle, const char *path);

/* Adds a line to `skipped`. */
void bundle_skip(Bundle *bundle, const char *path, const char *reason);

/* The index of the file with this path, or -1. */
int bundle_find(const Bundle *bundle, const char *path);

void bundle_free(Bundle *bundle);

#endif
