/* Something to judge, and how it becomes a program: a command, an executable file, or a source file
 * that is copied into a temporary folder under a safe name and built there. */
#ifndef JUDGE_RUN_SUBMISSION_H
#define JUDGE_RUN_SUBMISSION_H

#include <limits.h>

#include "format/text/buffer.h"
#include "judge/run/execution.h"
#include "judge/run/java.h"
#include "judge/run/language.h"

enum { BUILD_TIME_LIMIT_MS = 120000, MAX_SOURCE_BYTES = 1 << 20 };

/* It points into itself, so it cannot be copied. */
typedef struct {
    char name[PATH_MAX];      /* the file or the command */
    const Language *language; /* NULL unless it is built */
    Program program;
    Execution build;
    char obstacle[512]; /* why it cannot be judged, which is no fault of its own; or "" */
    bool opens_files;   /* its source mentions a function that does */
    bool confined;
    char needed_flags[64]; /* what the build took beyond the usual, such as "-fpermissive" */

    char folder[PATH_MAX];
    char origin[PATH_MAX];
    char source[JAVA_NAME_SIZE + 8]; /* the copy's name */
    JavaNames java;
    char *argv[MAX_COMMAND_WORDS];
} Submission;

/* Whether the file can be run as it is. A file on a Windows drive claims to be, whatever it holds.
 */
bool submission_is_executable(const char *path);

/* Whether it is a source file or an executable, even one that has lost its permission to run. */
bool submission_is_file(const char *path);

void submission_of_command(Submission *submission, char *const *argv, int time_limit_ms);

/* Builds a source file in a new folder inside `workspace`. */
void submission_of_file(Submission *submission, const char *path, const char *workspace,
                        int time_limit_ms);

void submission_close(Submission *submission);

static inline bool submission_is_built(const Submission *submission)
{
    return submission->build.ending == ENDING_EXIT && submission->build.code == 0;
}

/* Builds it again in place, with these options after the usual ones. Returns whether that worked.
 */
bool submission_rebuild(Submission *submission, const char *const *options);

/* Sets the obstacle for a program that could not be run. */
void submission_blame(Submission *submission, const char *program, int error);

/* Adds what a compiler or the program wrote, with the file's own name in place of its copy's. */
void submission_add_output(Buffer *out, const Submission *submission, const char *bytes,
                           size_t length);

#endif
