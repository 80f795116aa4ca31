/* Faults in how a program is set up, such as reading from a file or printing a prompt. They show on
 * every board, so a failing board would not help to find them. */
#ifndef JUDGE_SETUP_H
#define JUDGE_SETUP_H

#include "judge/diagnosis/mistakes.h"
#include "judge/trial.h"

/* Call after the first failure. Returns a mistake only if the program shows it on that board and on
 * a few easy ones too. `opens_files` is whether its source is known to. */
Mistake setup_find_fault(Trial *trial, bool opens_files);

#endif
