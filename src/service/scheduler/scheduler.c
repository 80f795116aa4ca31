#include "service/scheduler/scheduler.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/thread.h"
#include "service/scheduler/queue.h"

enum {
    FIRST_SLICE_US = 100, /* of a job */
    SLICE_US = 250,
    TRAFFIC_US = 10000,    /* for this long after a request, another is expected */
    SMALL_JOB_BYTES = 2048 /* such a request usually ends sooner than another worker could wake */
};

/* The loan of a worker, to help with a search that another worker runs. */
typedef struct {
    void (*help)(void *search); /* NULL for none */
    void *search;
    bool was_idle; /* such a worker returns as soon as a task waits; others stay for the slice */
} Loan;

typedef struct Worker {
    Scheduler *scheduler;
    pthread_t thread;
    pthread_cond_t wake;
    struct Worker *next_idle;
    /* It has a turn or a loan, or neither, but never both. */
    Turn turn;
    Loan loan;
    Loan next_loan;
    atomic_bool claimed; /* it is to leave its work at once, for `next_loan` */
    uint64_t client_id;  /* for whom it works, or will once it is claimed */
} Worker;

static _Thread_local Worker *this_worker;

/* A submission wakes one idle worker. Each worker that starts a task wakes another for the next
 * task, unless its own is a small new request. So a task never waits long beside an idle worker. */
struct Scheduler {
    pthread_mutex_t lock;
    Worker *idle;          /* a stack: the worker that rested last has the warmest cache */
    uint64_t contended_us; /* when a task last had to start waiting in an empty queue */
    uint64_t arrival_us;   /* of the latest job */
    atomic_bool hurried;
    int next_to_claim;
    bool stopping;
    bool had_long_work; /* since the last call of scheduler_trim */
    bool untrimmed;     /* a task has run since the solver's memory was last returned */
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
    return now_us >= slice->end_us && (slice->scheduler->queue.length > 0 || slice_is_last(slice));
}

bool slice_admit(const Slice *slice)
{
    assert(this_worker->turn.task == slice->task);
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
    assert(!worker->turn.task && !worker->loan.help);
    worker->turn = queue_pop(&worker->scheduler->queue, clock_now_us());
    if (!worker->turn.task)
        return false;
    worker->client_id = worker->turn.job->client_id;
    return true;
}

static Worker *pop_idle(Scheduler *scheduler)
{
    Worker *worker = scheduler->idle;
    if (worker)
        scheduler->idle = worker->next_idle;
    return worker;
}

/* Also gives the next task to an idle worker, if there are both. */
static void unlock_and_hand_out(Scheduler *scheduler)
{
    Worker *worker = NULL;
    if (scheduler->idle && take_task(scheduler->idle))
        worker = pop_idle(scheduler);
    pthread_mutex_unlock(&scheduler->lock);
    if (worker)
        pthread_cond_signal(&worker->wake);
}

/* A client pays only for time in which another task waited. */
static void charge(Scheduler *scheduler, const Turn *turn, uint64_t start_us, uint64_t end_us)
{
    uint64_t since_us = start_us > scheduler->contended_us ? start_us : scheduler->contended_us;
    bool was_contended = scheduler->queue.length > 0 && end_us > since_us;
    queue_charge(&scheduler->queue, turn, end_us - start_us, was_contended ? end_us - since_us : 0);
    scheduler->had_long_work |= turn->job->admitted;
    scheduler->untrimmed = true;
}

/* Lets the network thread run. While workers have every processor, it would otherwise wait for the
 * kernel's next timer tick, up to 4 ms away. Any other busy process may take the processor instead,
 * and keep it for longer than a slice, so workers do this only while requests are coming. */
static void offer_processor(Scheduler *scheduler)
{
    pthread_mutex_unlock(&scheduler->lock);
    sched_yield();
    pthread_mutex_lock(&scheduler->lock);
}

static void end_task(Scheduler *scheduler, Job *job)
{
    assert(job->live_tasks > 0);
    if (--job->live_tasks > 0)
        return;
    queue_close_job(&scheduler->queue, job);
    pthread_mutex_unlock(&scheduler->lock);
    job->finish(job);
    pthread_mutex_lock(&scheduler->lock);
}

static void run_slice(Worker *worker)
{
    Scheduler *scheduler = worker->scheduler;
    Turn turn = worker->turn;
    Task *task = turn.task;
    bool is_new = turn.job->member.used_us == 0;

    if (is_new && task->work_left.unread_bytes <= SMALL_JOB_BYTES)
        pthread_mutex_unlock(&scheduler->lock);
    else
        unlock_and_hand_out(scheduler);
    uint64_t start_us = clock_now_us();
    Slice slice = {.scheduler = scheduler,
                   .task = task,
                   .solver = scheduler->solver,
                   .lender = &scheduler->lender,
                   .start_us = start_us,
                   .end_us = start_us + (is_new ? FIRST_SLICE_US : SLICE_US)};
    bool ended = task->run(task, &slice);
    uint64_t end_us = clock_now_us();
    pthread_mutex_lock(&scheduler->lock);

    if (ended)
        turn.task = NULL;
    charge(scheduler, &turn, start_us, end_us);
    worker->turn = (Turn){0};
    if (ended) {
        end_task(scheduler, turn.job);
        return;
    }
    enqueue(scheduler, task);
    bool has_traffic = end_us < scheduler->arrival_us + TRAFFIC_US;
    if (has_traffic && !scheduler->idle && !worker->claimed)
        offer_processor(scheduler);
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
    while (!worker->turn.task && !worker->loan.help && !scheduler->stopping)
        pthread_cond_wait(&worker->wake, &scheduler->lock);
    return worker->turn.task || worker->loan.help;
}

static void *work(void *argument)
{
    Worker *worker = this_worker = argument;
    pthread_mutex_lock(&worker->scheduler->lock);
    while (await_work(worker)) {
        if (worker->turn.task)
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
    assert(count > 0);
    pthread_mutex_lock(&scheduler->lock);
    if (tasks[0]->job->live_tasks == 0)
        scheduler->arrival_us = clock_now_us();
    for (int i = 0; i < count; i++) {
        if (tasks[i]->job->live_tasks++ == 0)
            queue_open_job(&scheduler->queue, tasks[i]->job);
        enqueue(scheduler, tasks[i]);
    }
    unlock_and_hand_out(scheduler);
}

static bool is_on_long_work(const Worker *worker)
{
    return worker->loan.help || (worker->turn.job && worker->turn.job->admitted);
}

static int count_workers(const Scheduler *scheduler, uint64_t client_id)
{
    int count = 0;
    for (int i = 0; i < scheduler->worker_count; i++)
        count += scheduler->workers[i].client_id == client_id;
    return count;
}

/* Finds a worker whose client has at least two workers more than the borrower's client, or returns
 * NULL. A search asks every few microseconds, so each call considers just one candidate. */
static Worker *find_worker_to_claim(Scheduler *scheduler, const Worker *borrower)
{
    if (borrower->claimed) /* two searches could each wait for the other's worker */
        return NULL;
    if (queue_client_waits(borrower->turn.job)) /* the queue gives it its share */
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
    assert(this_worker->turn.task); /* helpers do not recruit */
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
        resting &= !scheduler->workers[i].turn.job;
    if (resting && scheduler->untrimmed) {
        maxtile_solver_trim(scheduler->solver);
        scheduler->untrimmed = false;
    }
    scheduler->had_long_work = false;
    pthread_mutex_unlock(&scheduler->lock);
}

/* ---- Starting and stopping ---- */

/* The solver's own lender refuses, so a search gets helpers only in a slice that asks for them. */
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
    assert(scheduler->queue.length == 0 && !scheduler->queue.admitted);
    maxtile_solver_free(scheduler->solver);
    free(scheduler);
}
