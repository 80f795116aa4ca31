/* What `maxtile judge` holds while it goes through its solutions or its class. */
#ifndef CLI_JUDGE_SESSION_H
#define CLI_JUDGE_SESSION_H

#include "cli/judge_boards.h"
#include "judge/judgement.h"

typedef struct {
    TrialOptions options;
    TestBoards boards;
    Workspace workspace;
    bool json;
    bool shows_progress; /* on one line of a terminal, which it redraws */

    const char *noun; /* what is counted: "solution" or "student" */
    int count;
    int current;
    int accepted;
    Buffer out;
} JudgeSession;

/* Zeroes a judgement and opens its trial. The caller goes on to make its submission. */
void judge_session_begin(JudgeSession *session, Judgement *judgement);

/* Call before printing anything else. */
void judge_session_clear_progress(const JudgeSession *session);

#endif
