/* Writes the parts of a feedback file, which a teacher hands back to one student as it is. A
 * failure shows in out->failed. */
#ifndef JUDGE_REPORT_FEEDBACK_H
#define JUDGE_REPORT_FEEDBACK_H

#include "judge/judgement.h"

void feedback_add_head(Buffer *out, const char *student, int moves);

/* Says that there are several programs, and which. */
void feedback_add_choice(Buffer *out, const PathList *programs);

/* The full report on one program, or why there is none. */
void feedback_add_judgement(Buffer *out, const Judgement *judgement);

/* Lists the source files other than the main one. */
void feedback_add_parts(Buffer *out, const Bundle *bundle, int main);

/* Lists the files that were of no use, as in Bundle.skipped. */
void feedback_add_skipped(Buffer *out, const PathList *skipped);

/* Writes "..." in place of each of these folders. Compilers and tracebacks name the files that they
 * have open, and so would show the teacher's home folder. */
void feedback_hide_folders(Buffer *text, const PathList *folders);

#endif
