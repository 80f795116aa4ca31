/* Threads that wait to be lent. There is no queue. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include <stdbool.h>

typedef struct Pool Pool;

/* NULL if memory or threads run out. */
Pool *pool_start(int threads);

/* Waits for the loans to end, then ends the threads and frees the pool. */
void pool_stop(Pool *pool);

/* Has an idle thread call help(argument) at once, or returns false. Since it never queues, the
 * borrower may wait for its helpers without risk of deadlock. */
bool pool_lend(Pool *pool, void (*help)(void *argument), void *argument);

#endif
