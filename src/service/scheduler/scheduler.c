#include "service/scheduler/scheduler.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/thread.h"
#include "service/scheduler/queue.h"

enum {
    FIRST_SLICE_US = 100,
    SLICE_US = 250,
    TRAFFIC_US = 10000,    /* for this long after a request, another is expected */
    SMALL_JOB_BYTES = 2048 /* such a request usually ends sooner than another worker could wake */
};

/* Of a worker to a search that another worker runs. */
typedef struct {
    void (*help)(void *search); /* NULL for none */
    void *search;
    bool was_idle; /* and so goes back as soon as a task waits, and not when the slice ends */
} Loan;

typedef struct Worker {
    Scheduler *scheduler;
    pthread_t thread;
    pthread_cond_t wake;
    struct Worker *next_idle;
    /* It has either a task and its job, or a loan. */
    Task *task;
    Job *job;
    Loan loan;
    Loan next_loan;
    atomic_bool claimed; /* it is to leave its work at once, for `next_loan` */
    uint64_t client_id;  /* for whom it works, or will once it is claimed */
} Worker;

static _Thread_local Worker *this_worker;

/* A submission wakes one idle worker, and each worker wakes another for the next task unless its
 * own is small and new. So tasks wait beside an idle worker only briefly. */
struct Scheduler {
    pthread_mutex_t lock;
    Worker *idle;          /* a stack: the worker that rested last has the warmest cache */
    uint64_t contended_us; /* when a task last had to start waiting in an empty queue */
    uint64_t arrival_us;   /* of the latest job */
    atomic_bool hurried;
    int next_to_claim;
    bool stopping;
    bool had_long_work; /* since the last call of scheduler_trim */
    bool untrimmed;
    maxtile_solver *solver;
    maxtile_lender lender;
    FairQueue queue;
    int worker_count;
    Worker workers[];
};

bool slice_is_last(const Slice *slice)
{
    return slice->task->job->stopped || slice->scheduler->hurried;
}

bool slice_is_out_of_turn(const Slice *slice)
{
    return slice->task->due_us && slice->start_us >= slice->task->due_us;
}

bool slice_is_over(const Slice *slice)
{
    uint64_t now_us = clock_now_us();
    if (this_worker->claimed || (slice->task->due_us && now_us >= slice->task->due_us))
        return true;
    return now_us >= slice->end_us &&
           (!slice->extensible || slice->scheduler->queue.length > 0 || slice_is_last(slice));
}

static Slice begin_slice(Scheduler *scheduler, const Task *task, uint64_t us, bool extensible)
{
    uint64_t now_us = clock_now_us();
    return (Slice){.scheduler = scheduler,
                   .task = task,
                   .solver = scheduler->solver,
                   .lender = &scheduler->lender,
                   .start_us = now_us,
                   .end_us = now_us + us,
                   .extensible = extensible};
}

Slice slice_for_new_work(const Slice *slice)
{
    return begin_slice(slice->scheduler, slice->task, FIRST_SLICE_US, false);
}

bool slice_admit(const Slice *slice)
{
    Scheduler *scheduler = slice->scheduler;
    pthread_mutex_lock(&scheduler->lock);
    bool admitted = queue_admit(&scheduler->queue, slice->task->job);
    pthread_mutex_unlock(&scheduler->lock);
    return admitted;
}

/* ---- Workers. These functions are called with the lock held. ---- */

static void enqueue(Scheduler *scheduler, Task *task)
{
    if (scheduler->queue.length == 0)
        scheduler->contended_us = clock_now_us();
    queue_push(&scheduler->queue, task);
}

static bool take_task(Worker *worker)
{
    worker->task = queue_pop(&worker->scheduler->queue, clock_now_us());
    if (!worker->task)
        return false;
    worker->job = worker->task->job;
    worker->client_id = worker->job->client_id;
    return true;
}

static Worker *pop_idle(Scheduler *scheduler)
{
    Worker *worker = scheduler->idle;
    if (worker)
        scheduler->idle = worker->next_idle;
    return worker;
}

/* Gives the next task, if there is one, to an idle worker, if there is one. */
static void unlock_and_hand_out(Scheduler *scheduler)
{
    Worker *worker = scheduler->idle && take_task(scheduler->idle) ? pop_idle(scheduler) : NULL;
    pthread_mutex_unlock(&scheduler->lock);
    if (worker)
        pthread_cond_signal(&worker->wake);
}

/* `task` is NULL if it has ended. A client pays only for time that another task waited for. */
static void charge(Scheduler *scheduler, Job *job, Task *task, uint64_t start_us, uint64_t end_us)
{
    uint64_t since_us = start_us > scheduler->contended_us ? start_us : scheduler->contended_us;
    if (scheduler->queue.length > 0 && end_us > since_us)
        queue_charge_client(job, end_us - since_us);
    queue_charge_job(job, task, end_us - start_us);
    scheduler->had_long_work |= job->admitted;
    scheduler->untrimmed = true;
}

static bool is_under_way(const Job *job)
{
    return share_time_us(&job->share) > QUEUE_NEW_JOB_US;
}

/* While long work has every processor, the network thread would wait for the kernel's next timer
 * tick, which may be 4 ms away. Any other busy process takes the offer too, and keeps it for longer
 * than a slice, so it is made only while requests are coming. */
static void offer_processor(Scheduler *scheduler)
{
    pthread_mutex_unlock(&scheduler->lock);
    sched_yield();
    pthread_mutex_lock(&scheduler->lock);
}

static void run_slice(Worker *worker)
{
    Scheduler *scheduler = worker->scheduler;
    Task *task = worker->task;
    Job *job = worker->job;
    uint64_t us = is_under_way(job) ? SLICE_US : FIRST_SLICE_US;

    if (is_under_way(job) || job->bytes > SMALL_JOB_BYTES)
        unlock_and_hand_out(scheduler);
    else
        pthread_mutex_unlock(&scheduler->lock);
    Slice slice = begin_slice(scheduler, task, us, true);
    bool ended = task->run(task, &slice);
    uint64_t end_us = clock_now_us();
    pthread_mutex_lock(&scheduler->lock);

    charge(scheduler, job, ended ? NULL : task, slice.start_us, end_us);
    worker->task = NULL;
    worker->job = NULL;
    if (!ended) {
        enqueue(scheduler, task);
        bool has_traffic = end_us < scheduler->arrival_us + TRAFFIC_US;
        if (has_traffic && is_under_way(job) && !scheduler->idle && !worker->claimed)
            offer_processor(scheduler);
    } else if (--job->tasks == 0) {
        queue_close_job(&scheduler->queue, job);
        pthread_mutex_unlock(&scheduler->lock);
        job->finish(job);
        pthread_mutex_lock(&scheduler->lock);
    }
}

static void help_search(Worker *worker)
{
    unlock_and_hand_out(worker->scheduler);
    worker->loan.help(worker->loan.search);
    pthread_mutex_lock(&worker->scheduler->lock);
    worker->loan.help = NULL;
}

/* Returns false if the scheduler stops first. */
static bool await_work(Worker *worker)
{
    Scheduler *scheduler = worker->scheduler;
    if (worker->claimed) {
        worker->loan = worker->next_loan;
        worker->claimed = false;
        return true;
    }
    if (take_task(worker))
        return true;
    if (!scheduler->stopping) {
        worker->next_idle = scheduler->idle;
        scheduler->idle = worker;
    }
    while (!worker->task && !worker->loan.help && !scheduler->stopping)
        pthread_cond_wait(&worker->wake, &scheduler->lock);
    return worker->task || worker->loan.help;
}

static void *work(void *argument)
{
    Worker *worker = this_worker = argument;
    pthread_mutex_lock(&worker->scheduler->lock);
    while (await_work(worker)) {
        if (worker->task)
            run_slice(worker);
        else
            help_search(worker);
    }
    pthread_mutex_unlock(&worker->scheduler->lock);
    return NULL;
}

/* ---- Giving them work ---- */

void scheduler_submit(Scheduler *scheduler, Task *const *tasks, int count)
{
    pthread_mutex_lock(&scheduler->lock);
    if (tasks[0]->job->tasks == 0)
        scheduler->arrival_us = clock_now_us();
    for (int i = 0; i < count; i++) {
        if (tasks[i]->job->tasks++ == 0)
            queue_open_job(&scheduler->queue, tasks[i]->job);
        enqueue(scheduler, tasks[i]);
    }
    unlock_and_hand_out(scheduler);
}

static bool is_on_long_work(const Worker *worker)
{
    return worker->loan.help || (worker->job && worker->job->admitted);
}

static int count_workers(const Scheduler *scheduler, uint64_t client_id)
{
    int count = 0;
    for (int i = 0; i < scheduler->worker_count; i++)
        count += scheduler->workers[i].client_id == client_id;
    return count;
}

/* A worker of a client that has at least two more than the borrower's, or NULL. A search asks every
 * few microseconds, so each call weighs just one worker, and the next call another. */
static Worker *find_worker_to_claim(Scheduler *scheduler, const Worker *borrower)
{
    if (borrower->claimed) /* two searches could each wait for the other's worker */
        return NULL;
    if (queue_client_waits(borrower->job)) /* the queue gives it its share */
        return NULL;
    for (int i = 0; i < scheduler->worker_count; i++) {
        Worker *worker = &scheduler->workers[scheduler->next_to_claim];
        scheduler->next_to_claim = (scheduler->next_to_claim + 1) % scheduler->worker_count;
        if (worker->client_id == borrower->client_id || worker->claimed || !is_on_long_work(worker))
            continue;
        int more = count_workers(scheduler, worker->client_id) -
                   count_workers(scheduler, borrower->client_id);
        return more >= 2 ? worker : NULL;
    }
    return NULL;
}

static bool lend(void *context, void (*help)(void *search), void *search)
{
    Scheduler *scheduler = context;
    pthread_mutex_lock(&scheduler->lock);
    Worker *worker = pop_idle(scheduler);
    if (worker) {
        worker->loan = (Loan){help, search, .was_idle = true};
    } else if ((worker = find_worker_to_claim(scheduler, this_worker))) {
        worker->next_loan = (Loan){help, search, .was_idle = false};
        worker->claimed = true;
    }
    if (worker)
        worker->client_id = this_worker->client_id;
    pthread_mutex_unlock(&scheduler->lock);
    if (worker)
        pthread_cond_signal(&worker->wake);
    return worker != NULL;
}

static bool lend_none(void *context, void (*help)(void *search), void *search)
{
    (void)context, (void)help, (void)search;
    return false;
}

static bool recalled(void *context)
{
    const Scheduler *scheduler = context;
    return this_worker->claimed || (this_worker->loan.was_idle && scheduler->queue.length > 0);
}

void scheduler_stop_job(Scheduler *scheduler, Job *job)
{
    pthread_mutex_lock(&scheduler->lock);
    queue_stop_job(&scheduler->queue, job);
    pthread_mutex_unlock(&scheduler->lock);
}

void scheduler_hurry(Scheduler *scheduler)
{
    scheduler->hurried = true;
}

SchedulerLoad scheduler_load(Scheduler *scheduler)
{
    const FairQueue *queue = &scheduler->queue;
    pthread_mutex_lock(&scheduler->lock);
    SchedulerLoad load = {.long_waiting = queue->admitted_length,
                          .short_waiting = queue->length - queue->admitted_length,
                          .displaced = queue->displaced};
    for (int i = 0; i < scheduler->worker_count; i++) {
        const Worker *worker = &scheduler->workers[i];
        load.busy += is_on_long_work(worker);
    }
    pthread_mutex_unlock(&scheduler->lock);
    return load;
}

void scheduler_trim(Scheduler *scheduler)
{
    pthread_mutex_lock(&scheduler->lock);
    bool resting = !scheduler->had_long_work;
    for (int i = 0; i < scheduler->worker_count; i++)
        resting &= !scheduler->workers[i].job;
    if (resting && scheduler->untrimmed) {
        maxtile_solver_trim(scheduler->solver);
        scheduler->untrimmed = false;
    }
    scheduler->had_long_work = false;
    pthread_mutex_unlock(&scheduler->lock);
}

/* ---- Starting and stopping ---- */

/* A search gets helpers only in a slice that names the scheduler's lender. */
static bool start_solver(Scheduler *scheduler, const SchedulerOptions *options)
{
    maxtile_config config = MAXTILE_CONFIG_INIT;
    config.threads = options->threads;
    config.memory_bytes = options->memory_bytes * (size_t)options->threads;
    config.kernel = options->kernel;
    config.lender = &(maxtile_lender){.lend = lend_none};
    return maxtile_solver_new(&config, &scheduler->solver) == MAXTILE_OK;
}

static bool start_workers(Scheduler *scheduler, int count)
{
    for (; scheduler->worker_count < count; scheduler->worker_count++) {
        Worker *worker = &scheduler->workers[scheduler->worker_count];
        *worker = (Worker){.scheduler = scheduler, .wake = PTHREAD_COND_INITIALIZER};
        char name[THREAD_NAME_BYTES];
        snprintf(name, sizeof name, "worker-%hu", (unsigned short)scheduler->worker_count);
        if (!thread_start(&worker->thread, name, work, worker))
            return false;
    }
    return true;
}

Scheduler *scheduler_start(const SchedulerOptions *options)
{
    Scheduler *scheduler = calloc(1, sizeof *scheduler + (size_t)options->threads * sizeof(Worker));
    if (!scheduler)
        return NULL;
    scheduler->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    scheduler->lender = (maxtile_lender){lend, recalled, scheduler};
    scheduler->queue.free_places = options->threads + options->queue;
    if (start_solver(scheduler, options) && start_workers(scheduler, options->threads))
        return scheduler;
    scheduler_stop(scheduler);
    return NULL;
}

void scheduler_stop(Scheduler *scheduler)
{
    if (!scheduler)
        return;
    scheduler_hurry(scheduler);
    pthread_mutex_lock(&scheduler->lock);
    scheduler->stopping = true;
    scheduler->idle = NULL;
    pthread_mutex_unlock(&scheduler->lock);
    for (int i = 0; i < scheduler->worker_count; i++)
        pthread_cond_signal(&scheduler->workers[i].wake);
    for (int i = 0; i < scheduler->worker_count; i++)
        pthread_join(scheduler->workers[i].thread, NULL);
    maxtile_solver_free(scheduler->solver);
    free(scheduler);
}
