/* Writes a judgement as one line of JSON. If memory runs out, out->failed is set. */
#ifndef JUDGE_REPORT_JSON_H
#define JUDGE_REPORT_JSON_H

#include "judge/judgement.h"

void report_add_json(Buffer *out, const Judgement *judgement);

#endif
