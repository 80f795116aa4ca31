/* Chooses a few of the series' boards that between them catch the most mistakes. */
#ifndef JUDGE_DIAGNOSIS_SELECTION_H
#define JUDGE_DIAGNOSIS_SELECTION_H

#include "judge/generator/series.h"

/* Fills in up to `count` different boards, small ones first, and returns how many: a tiny size may
 * not have that many. Sets reference->failed if memory runs out. */
int select_boards(const SeriesOptions *options, Reference *reference, int count, Square *boards);

#endif
