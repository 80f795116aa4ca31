/* The janitor is a process that removes the judge's temporary folder, however the judge ends. It
 * waits until the judge and every supervisor have closed one pipe. Another, the lifeline, tells the
 * supervisors that the judge is ending. */
#ifndef JUDGE_RUN_JANITOR_H
#define JUDGE_RUN_JANITOR_H

#include <stdbool.h>

/* `folder` may be NULL. From now on, a signal that ends the caller first has every program ended
 * and the folder removed. Returns false and sets errno if it cannot start. */
bool janitor_start(const char *folder);

/* Returns once the folder is gone. */
void janitor_stop(void);

/* Takes a new child out of reach of the judge's signals. Returns the lifeline, which reaches its
 * end when the judge does, or -1 if there is no janitor. */
int janitor_detach(void);

#endif
