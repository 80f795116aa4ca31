/* SIGINT, SIGTERM and SIGHUP, for a command that has a best answer so far. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on each ends the process, unless it is being ignored. That takes a handler, because a
 * container's first process gets no signal for which it has none. */
void interrupts_catch(void);

/* While they are deferred, a signal is only noted. */
void interrupts_defer(bool defer);
bool was_interrupted(void);

/* Ends the process as the noted signal would have. */
_Noreturn void exit_as_interrupted(void);

#endif
