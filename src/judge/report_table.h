/* Writes a table with a row for each of several solutions. A failure shows in out->failed. */
#ifndef JUDGE_REPORT_TABLE_H
#define JUDGE_REPORT_TABLE_H

#include "judge/grade.h"

/* `title` heads the column of names. Returns that column's width, for the rows. */
int report_add_table_head(Buffer *out, const char *title, const PathList *names);

void report_add_table_row(Buffer *out, const char *name, const Grade *grade, int name_width);

#endif
