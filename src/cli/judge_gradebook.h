/* The folder that --report writes: grades.csv, and a feedback file for each row. */
#ifndef CLI_JUDGE_GRADEBOOK_H
#define CLI_JUDGE_GRADEBOOK_H

#include <stdio.h>

#include "judge/grade.h"

typedef struct {
    const char *folder;
    char grades_path[PATH_MAX];
    FILE *grades;
    PathList feedback_paths; /* those used so far, from the folder */
} Gradebook;

/* Each complains and returns false on failure. Close it either way. An earlier grades.csv, in which
 * the teacher may have made notes, is renamed and not overwritten. */
bool gradebook_open(Gradebook *gradebook, const char *folder);

/* Writes the feedback, and then the row in one piece. So however the judge ends, each row in the
 * file is whole and has its feedback. */
bool gradebook_add(Gradebook *gradebook, const char *student, const Grade *grade,
                   const char *program, const Buffer *feedback);

void gradebook_close(Gradebook *gradebook);

#endif
