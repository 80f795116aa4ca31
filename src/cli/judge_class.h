/* `maxtile judge --report`: each entry at the top of a folder is one student, and gets one row. */
#ifndef CLI_JUDGE_CLASS_H
#define CLI_JUDGE_CLASS_H

#include "cli/judge_session.h"

/* Returns whether every student was accepted. Complains if the report cannot be written. */
bool class_judge(const char *class_folder, const char *report_folder, JudgeSession *session);

#endif
