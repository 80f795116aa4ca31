/* Names the mistake behind a wrong answer, or admits that it is unknown. */
#ifndef JUDGE_DIAGNOSE_H
#define JUDGE_DIAGNOSE_H

#include "diagnosis/mistakes.h"
#include "judge/trial.h"

/* Runs the program on more boards for as long as some model predicts every answer of the trial.
 * Returns that model's suspect only if it has then predicted enough wrong answers, and no model of
 * another mistake does as well. Otherwise the mistake is MISTAKE_UNKNOWN. */
Suspect diagnose(Trial *trial);

#endif
