/* Writes a judgement as one line of JSON. A failure shows in out->failed. */
#ifndef JUDGE_REPORT_JSON_H
#define JUDGE_REPORT_JSON_H

#include "judge/judgement.h"

void report_add_json(Buffer *out, const Judgement *judgement);

#endif
