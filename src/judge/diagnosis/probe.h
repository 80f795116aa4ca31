/* Two experiments on the failing board that need no model of the mistake. */
#ifndef JUDGE_DIAGNOSIS_PROBE_H
#define JUDGE_DIAGNOSIS_PROBE_H

#include "judge/diagnosis/observe.h"

/* For an answer that is too low. Plays the right path a move at a time, asks the program about each
 * board on the way, and says from which move on the program finds the tile. */
void probe_path(Evidence *evidence, Observations *observations);

/* Asks about the rotations and mirror images of the board, which all have the same answer. Says how
 * many the program fails on, and which direction or corner sets those apart. */
void probe_images(Evidence *evidence, Observations *observations);

#endif
