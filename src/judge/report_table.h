/* Writes a table with a row for each of several solutions. A failure shows in out->failed. */
#ifndef JUDGE_REPORT_TABLE_H
#define JUDGE_REPORT_TABLE_H

#include "judge/judgement.h"
#include "judge/run/files.h"

/* Returns the width of the first column, for the rows. */
int report_add_table_head(Buffer *out, const PathList *solutions);

void report_add_table_row(Buffer *out, const Judgement *judgement, int name_width);

#endif
