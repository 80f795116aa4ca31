#include "base/pool.h"

#include <stdlib.h>

#include "base/thread.h"

typedef struct PoolThread {
    Pool *pool;
    pthread_t thread;
    pthread_cond_t wake;
    struct PoolThread *next_idle;
    void (*help)(void *argument); /* NULL while it is idle */
    void *argument;
} PoolThread;

struct Pool {
    pthread_mutex_t lock;
    PoolThread *idle; /* a stack: the thread that rested last has the warmest cache */
    bool stopping;
    int started;
    PoolThread threads[];
};

static void push_idle(Pool *pool, PoolThread *thread)
{
    thread->help = NULL;
    thread->next_idle = pool->idle;
    pool->idle = thread;
}

static void *serve_loans(void *argument)
{
    PoolThread *thread = argument;
    Pool *pool = thread->pool;
    pthread_mutex_lock(&pool->lock);
    while (thread->help || !pool->stopping) {
        if (!thread->help) {
            pthread_cond_wait(&thread->wake, &pool->lock);
            continue;
        }
        pthread_mutex_unlock(&pool->lock);
        thread->help(thread->argument);
        pthread_mutex_lock(&pool->lock);
        push_idle(pool, thread);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_start(int threads)
{
    Pool *pool = malloc(sizeof *pool + (size_t)threads * sizeof(PoolThread));
    if (!pool)
        return NULL;
    *pool = (Pool){.lock = PTHREAD_MUTEX_INITIALIZER};
    for (; pool->started < threads; pool->started++) {
        PoolThread *thread = &pool->threads[pool->started];
        *thread = (PoolThread){.pool = pool, .wake = PTHREAD_COND_INITIALIZER};
        push_idle(pool, thread);
        if (!thread_start(&thread->thread, "helper", serve_loans, thread)) {
            pool_stop(pool);
            return NULL;
        }
    }
    return pool;
}

void pool_stop(Pool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->started; i++) {
        pthread_cond_signal(&pool->threads[i].wake);
        pthread_join(pool->threads[i].thread, NULL);
    }
    free(pool);
}

bool pool_lend(Pool *pool, void (*help)(void *argument), void *argument)
{
    pthread_mutex_lock(&pool->lock);
    PoolThread *thread = pool->idle;
    if (thread) {
        pool->idle = thread->next_idle;
        thread->help = help;
        thread->argument = argument;
    }
    pthread_mutex_unlock(&pool->lock);
    if (thread)
        pthread_cond_signal(&thread->wake);
    return thread != NULL;
}
