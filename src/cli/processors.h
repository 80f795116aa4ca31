/* How many threads this process can keep busy. */
#ifndef CLI_PROCESSORS_H
#define CLI_PROCESSORS_H

/* The processors that it may run on, or its CPU quota if that is less: 1 to MAXTILE_MAX_THREADS. */
int available_processors(void);

#endif
