/* Writes other people's text so that it stays harmless on a terminal. */
#ifndef JUDGE_QUOTE_H
#define JUDGE_QUOTE_H

#include "judge/run/submission.h"

/* Spells out bytes that are invalid, invisible or command a terminal, line ends included. */
void quote_text(Buffer *out, const char *text);

/* Both ends of a stream, indented under a title, or nothing if it is empty. */
void quote_recording(Buffer *out, const char *title, const Submission *submission,
                     const Recording *recording);

#endif
