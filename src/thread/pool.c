#include "thread/pool.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "thread/clock.h"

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

typedef struct {
    PoolJob *head;
    PoolJob *tail;
    atomic_int length;
} Queue;

/* Work goes straight to an idle worker if there is one, so no job waits while `idle` is set. */
struct Pool {
    pthread_mutex_t lock;
    Worker *idle; /* a stack: the worker that rested last has the warmest cache */
    atomic_int idle_count;
    Queue submitted;
    Queue deferred;
    bool stopping;
    int started;
    Worker workers[];
};

static void push_idle(Pool *pool, Worker *worker)
{
    worker->next_idle = pool->idle;
    pool->idle = worker;
    pool->idle_count++;
}

static Worker *pop_idle(Pool *pool)
{
    Worker *worker = pool->idle;
    if (worker) {
        pool->idle = worker->next_idle;
        pool->idle_count--;
    }
    return worker;
}

static void enqueue(Queue *queue, PoolJob *job)
{
    job->next = NULL;
    *(queue->head ? &queue->tail->next : &queue->head) = job;
    queue->tail = job;
    queue->length++;
}

static PoolJob *dequeue(Queue *queue)
{
    PoolJob *job = queue->head;
    if (job) {
        queue->head = job->next;
        queue->length--;
    }
    return job;
}

static void *work(void *argument)
{
    Worker *worker = argument;
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    for (uint64_t loan_ended_us = 0;;) {
        /* One loan is often followed at once by the next. */
        while (!worker->job && !worker->help && !pool->stopping)
            if (!loan_ended_us || !clock_linger(&pool->lock, loan_ended_us))
                pthread_cond_wait(&worker->wake, &pool->lock);
        if (!worker->job && !worker->help)
            break;
        pthread_mutex_unlock(&pool->lock);
        if (worker->job)
            worker->job->run(worker->job, (int)(worker - pool->workers));
        else
            worker->help(worker->argument);
        pthread_mutex_lock(&pool->lock);
        loan_ended_us = worker->help ? clock_now_us() : 0;
        worker->help = NULL;
        worker->job = dequeue(pool->submitted.head ? &pool->submitted : &pool->deferred);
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

static void offer(Pool *pool, PoolJob *const *jobs, int count, Queue *queue)
{
    Worker *chosen[POOL_MAX_SUBMITTED];
    int taken = 0;
    pthread_mutex_lock(&pool->lock);
    for (; taken < count && pool->idle; taken++) {
        chosen[taken] = pop_idle(pool);
        chosen[taken]->job = jobs[taken];
    }
    for (int i = taken; i < count; i++)
        enqueue(queue, jobs[i]);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < taken; i++)
        pthread_cond_signal(&chosen[i]->wake);
}

void pool_submit(Pool *pool, PoolJob *job)
{
    offer(pool, &job, 1, &pool->submitted);
}

void pool_submit_all(Pool *pool, PoolJob *const *jobs, int count)
{
    offer(pool, jobs, count, &pool->submitted);
}

void pool_defer(Pool *pool, PoolJob *job)
{
    offer(pool, &job, 1, &pool->deferred);
}

static void sift(Queue *queue, bool (*unwanted)(const PoolJob *job, void *context), void *context,
                 Queue *withdrawn)
{
    for (PoolJob **link = &queue->head; *link;) {
        PoolJob *job = *link;
        if (unwanted(job, context)) {
            *link = job->next;
            queue->length--;
            enqueue(withdrawn, job);
        } else {
            queue->tail = job;
            link = &job->next;
        }
    }
}

PoolJob *pool_withdraw(Pool *pool, bool (*unwanted)(const PoolJob *job, void *context),
                       void *context)
{
    Queue withdrawn = {0};
    pthread_mutex_lock(&pool->lock);
    sift(&pool->submitted, unwanted, context, &withdrawn);
    sift(&pool->deferred, unwanted, context, &withdrawn);
    pthread_mutex_unlock(&pool->lock);
    return withdrawn.head;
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
    return pool->submitted.length > 0 || pool->deferred.length > 0;
}

PoolLoad pool_load(const Pool *pool)
{
    return (PoolLoad){pool->started - pool->idle_count, pool->submitted.length,
                      pool->deferred.length};
}
