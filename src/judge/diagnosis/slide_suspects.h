/* The suspects that play a single move wrongly. */
#ifndef JUDGE_DIAGNOSIS_SLIDE_SUSPECTS_H
#define JUDGE_DIAGNOSIS_SLIDE_SUSPECTS_H

#include "judge/diagnosis/suspect.h"

void suspects_add_slides(Suspects *suspects);

#endif
