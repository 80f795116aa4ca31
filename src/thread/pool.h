/* Worker threads and a first-in, first-out queue. The queue holds no memory of its own, so it is
 * bounded by whoever admits the jobs. */
#ifndef THREAD_POOL_H
#define THREAD_POOL_H

#include <stdbool.h>

typedef struct Pool Pool;

/* Embed one in your own struct, which must last until `run` is called. The pool does not touch it
 * after that. */
typedef struct PoolJob {
    void (*run)(struct PoolJob *job, int worker); /* worker counts from 0 */
    struct PoolJob *next;                         /* the pool's */
} PoolJob;

typedef struct {
    int threads;
} PoolOptions;

/* NULL if memory or threads run out. Workers block all signals. */
Pool *pool_start(const PoolOptions *options);

/* Runs what is queued, then ends the workers and frees the pool. */
void pool_stop(Pool *pool);

void pool_submit(Pool *pool, PoolJob *job);

enum { POOL_MAX_SUBMITTED = 16 };

/* Takes up to POOL_MAX_SUBMITTED jobs, and wakes no worker more than once for them. */
void pool_submit_all(Pool *pool, PoolJob *const *jobs, int count);

/* Queues the job as one that every submitted job overtakes. */
void pool_defer(Pool *pool, PoolJob *job);

/* Takes out the queued jobs for which `unwanted` holds, and returns them linked by `next`. It is
 * called with the pool locked. */
PoolJob *pool_withdraw(Pool *pool, bool (*unwanted)(const PoolJob *job, void *context),
                       void *context);

/* Has an idle worker call help(argument) at once, or returns false. It never queues, so a job may
 * wait for its helpers without risk of deadlock. */
bool pool_lend(Pool *pool, void (*help)(void *argument), void *argument);

/* Whether a job waits for want of a worker: lent workers should then return. Takes no lock. */
bool pool_is_wanted(const Pool *pool);

typedef struct {
    int busy;      /* workers, lent ones included */
    int submitted; /* jobs that wait */
    int deferred;
} PoolLoad;

/* Takes no lock. */
PoolLoad pool_load(const Pool *pool);

#endif
