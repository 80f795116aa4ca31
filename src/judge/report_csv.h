/* Writes grades.csv as RFC 4180 has it, in UTF-8, for Excel. A failure shows in out->failed. */
#ifndef JUDGE_REPORT_CSV_H
#define JUDGE_REPORT_CSV_H

#include "judge/grade.h"

void report_add_csv_head(Buffer *out);

/* The three texts may hold anything. None of it becomes a formula. */
void report_add_csv_row(Buffer *out, const char *student, const Grade *grade, const char *program,
                        const char *feedback);

#endif
