#include "cli/judge_session.h"

#include <stdio.h>

void judge_session_clear_progress(const JudgeSession *session)
{
    if (session->shows_progress)
        fputs("\r\033[K", stderr);
}

static void show_progress(void *context, const Trial *trial)
{
    const JudgeSession *session = context;
    if (!session->shows_progress)
        return;
    judge_session_clear_progress(session);
    if (session->count > 1)
        fprintf(stderr, "%s %d of %d: ", session->noun, session->current + 1, session->count);
    int boards = test_boards_source(&session->boards).count;
    if (trial->phase == TRIAL_BUILDING)
        fputs("building ", stderr);
    else if (trial->phase == TRIAL_TESTING)
        fprintf(stderr, "board %d of %d ", trial->tested + (trial->tested < boards), boards);
    else if (trial->phase == TRIAL_SHRINKING)
        fprintf(stderr, "shrinking, run %d ", trial->evidence.count + 1);
    else
        fprintf(stderr, "looking for the cause (at most %d s), run %d ",
                (trial->options.explain_ms + 999) / 1000, trial->evidence.count + 1);
}

void judge_session_begin(JudgeSession *session, Judgement *judgement)
{
    *judgement = (Judgement){0};
    session->options.progress = show_progress;
    session->options.context = session;
    trial_open(&judgement->trial, &judgement->submission.program, &session->options);
}
