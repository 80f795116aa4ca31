#include "pool/pool.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Set here because some C libraries default to as little as 128 KiB. */
enum { WORKER_STACK_BYTES = 2 << 20 };

typedef struct Worker {
    Pool *pool;
    pthread_t thread;
    pthread_cond_t wake;
    struct Worker *next_idle;
    /* Handed over while idle: a job or a loan. */
    PoolJob *job;
    void (*help)(void *argument);
    void *argument;
} Worker;

/* Work goes straight to an idle worker if there is one, so `idle` and `head` are never both set. */
struct Pool {
    pthread_mutex_t lock;
    Worker *idle; /* a stack: the worker that rested last has the warmest cache */
    PoolJob *head;
    PoolJob *tail;
    atomic_int queued;
    int queue_limit;
    bool stopping;
    int started;
    Worker workers[];
};

static void push_idle(Pool *pool, Worker *worker)
{
    worker->next_idle = pool->idle;
    pool->idle = worker;
}

static Worker *pop_idle(Pool *pool)
{
    Worker *worker = pool->idle;
    if (worker)
        pool->idle = worker->next_idle;
    return worker;
}

static PoolJob *dequeue(Pool *pool)
{
    PoolJob *job = pool->head;
    if (job) {
        pool->head = job->next;
        pool->queued--;
    }
    return job;
}

static void *work(void *argument)
{
    Worker *worker = argument;
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    for (;;) {
        while (!worker->job && !worker->help && !pool->stopping)
            pthread_cond_wait(&worker->wake, &pool->lock);
        if (!worker->job && !worker->help)
            break;
        pthread_mutex_unlock(&pool->lock);
        if (worker->job)
            worker->job->run(worker->job, (int)(worker - pool->workers));
        else
            worker->help(worker->argument);
        pthread_mutex_lock(&pool->lock);
        worker->help = NULL;
        worker->job = dequeue(pool);
        if (!worker->job && !pool->stopping)
            push_idle(pool, worker);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static bool start_worker(Pool *pool, const pthread_attr_t *attributes)
{
    Worker *worker = &pool->workers[pool->started];
    worker->pool = pool;
    if (pthread_cond_init(&worker->wake, NULL) != 0)
        return false;
    if (pthread_create(&worker->thread, attributes, work, worker) != 0) {
        pthread_cond_destroy(&worker->wake);
        return false;
    }
    push_idle(pool, worker);
    pool->started++;
    return true;
}

static void start_workers(Pool *pool, int threads)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (pool->started < threads && start_worker(pool, &attributes))
        continue;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

Pool *pool_start(const PoolOptions *options)
{
    Pool *pool = calloc(1, sizeof *pool + (size_t)options->threads * sizeof(Worker));
    if (!pool || pthread_mutex_init(&pool->lock, NULL) != 0) {
        free(pool);
        return NULL;
    }
    pool->queue_limit = options->queue_limit;
    start_workers(pool, options->threads);
    if (pool->started < options->threads) {
        pool_stop(pool);
        return NULL;
    }
    return pool;
}

void pool_stop(Pool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pool->idle = NULL;
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->started; i++)
        pthread_cond_signal(&pool->workers[i].wake);
    for (int i = 0; i < pool->started; i++)
        pthread_join(pool->workers[i].thread, NULL);
    for (int i = 0; i < pool->started; i++)
        pthread_cond_destroy(&pool->workers[i].wake);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

bool pool_submit(Pool *pool, PoolJob *job)
{
    pthread_mutex_lock(&pool->lock);
    Worker *worker = pop_idle(pool);
    bool accepted = worker || pool->queued < pool->queue_limit;
    if (worker) {
        worker->job = job;
    } else if (accepted) {
        job->next = NULL;
        *(pool->head ? &pool->tail->next : &pool->head) = job;
        pool->tail = job;
        pool->queued++;
    }
    pthread_mutex_unlock(&pool->lock);
    if (worker)
        pthread_cond_signal(&worker->wake);
    return accepted;
}

bool pool_lend(Pool *pool, void (*help)(void *argument), void *argument)
{
    pthread_mutex_lock(&pool->lock);
    Worker *worker = pop_idle(pool);
    if (worker) {
        worker->help = help;
        worker->argument = argument;
    }
    pthread_mutex_unlock(&pool->lock);
    if (worker)
        pthread_cond_signal(&worker->wake);
    return worker != NULL;
}

bool pool_is_wanted(const Pool *pool)
{
    return atomic_load_explicit(&pool->queued, memory_order_relaxed) > 0;
}
