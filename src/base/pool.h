/* A pool of threads that a search can borrow. It has no queue: a call either starts at once on an
 * idle thread, or is refused. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include <stdbool.h>

typedef struct Pool Pool;

/* NULL if memory or threads run out. */
Pool *pool_start(int threads);

/* Waits for every borrowed thread to return, then ends the threads and frees the pool. */
void pool_stop(Pool *pool);

/* Has an idle thread call help(argument) at once, or returns false. Since it never queues, the
 * borrower may wait for its helpers without risk of deadlock. */
bool pool_lend(Pool *pool, void (*help)(void *argument), void *argument);

#endif
