/* How many threads this process can keep busy. */
#ifndef CLI_PROCESSORS_H
#define CLI_PROCESSORS_H

/* The number of processors that the process may run on, or its CPU quota if that is less. The
 * result is from 1 to MAXTILE_MAX_THREADS. */
int available_processors(void);

#endif
