/* Something to judge, and how it becomes a program: a command, an executable file, or source files
 * that are copied into a temporary folder and built there. */
#ifndef JUDGE_RUN_SUBMISSION_H
#define JUDGE_RUN_SUBMISSION_H

#include "judge/run/bundle.h"
#include "judge/run/java.h"
#include "judge/run/workspace.h"

enum { BUILD_TIME_LIMIT_MS = 120000, REBUILD_TIME_LIMIT_MS = 20000 };

/* It points into itself, so it cannot be copied. */
typedef struct {
    char name[PATH_MAX];      /* the main file or the command */
    const Language *language; /* NULL unless it is built */
    Program program;
    Execution build;
    char obstacle[512]; /* why it cannot be judged; or "" */
    bool is_missing;    /* the obstacle is that a student handed in no program */
    bool opens_files;   /* its source mentions a function that does */
    bool confined;
    char needed_flags[64]; /* what the build took beyond the usual, such as "-fpermissive" */

    char folder[PATH_MAX];
    char source[PATH_MAX]; /* the main file's copy, from that folder */
    JavaNames java;
    PathList parts; /* the copies of the other source files that go into the build */
    PathList build_words;
    PathList run_words;
    PathList sandbox_words;
} Submission;

/* Each of these three fills in a submission, which the caller closes. */
void submission_of_command(Submission *submission, char *const *argv, Workspace *workspace);

/* Takes an executable as it is, and builds a source file. */
void submission_of_file(Submission *submission, const char *path, Workspace *workspace);

/* Builds the program whose main file has this index in the bundle. Reports call it `name`. */
void submission_of_bundle(Submission *submission, const char *name, const Bundle *bundle, int main,
                          Workspace *workspace);

void submission_close(Submission *submission);

/* Whether submission_of_file would build this file. */
bool submission_is_source(const char *path, Confinement confinement);

static inline bool submission_is_built(const Submission *submission)
{
    return submission->build.ending == ENDING_EXIT && submission->build.code == 0;
}

/* Builds it again in place, with these options after the usual and the needed ones. Returns whether
 * that worked. */
bool submission_rebuild(Submission *submission, const char *const *options);

/* Sets the obstacle for a program that could not be run. */
void submission_blame(Submission *submission, const char *program, int error);

/* Adds what a compiler or the program wrote, with the file's own name in place of its copy's. */
void submission_add_output(Buffer *out, const Submission *submission, const char *bytes,
                           size_t length);

#endif
