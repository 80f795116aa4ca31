/* The janitor is a process that removes the judge's temporary folder, however the judge ends. Two
 * pipes, on which nothing is ever written, put the endings in order. When the judge closes the
 * lifeline, each supervisor kills its program. When the judge and all supervisors have closed the
 * second pipe, nothing is left running, and the janitor removes the folder. */
#ifndef JUDGE_RUN_JANITOR_H
#define JUDGE_RUN_JANITOR_H

#include <stdbool.h>

/* `folder` may be NULL. From now on, a signal that ends the caller first has every program ended
 * and the folder removed. Returns false and sets errno if it cannot start. */
bool janitor_start(const char *folder);

/* Returns once the folder is gone. */
void janitor_stop(void);

/* A supervisor's ends of the two pipes. Each is -1 if there is no janitor. */
typedef struct {
    int lifeline;
    int presence;
} JanitorPipes;

/* Call in a new child that is to become a supervisor. Takes it out of reach of the judge's signals,
 * and keeps its ends of both pipes open across exec. */
JanitorPipes janitor_detach(void);

#endif
