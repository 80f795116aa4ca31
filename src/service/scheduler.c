#include "service/scheduler.h"

#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

#include "service/result_copy.h"
#include "thread/clock.h"
#include "thread/ticker.h"

enum {
    /* An attempt's budget, in cells of boards produced. A board costs BOARD_OVERHEAD cells more. */
    FIRST_ATTEMPT_CELLS = 6000000,
    SECOND_ATTEMPT_CELLS = 32 * FIRST_ATTEMPT_CELLS,
    LAST_ATTEMPT_CELLS = FIRST_ATTEMPT_CELLS / 32, /* a thousand full ones would take a second */
    BOARD_OVERHEAD = 100,
    /* A search that gives way starts over, so turns grow, and the last outweighs all before it. */
    FIRST_TURN_US = 20000,
    TURN_GROWTH = 4,
    SWEEP_MS = 3,
    TRIM_MS = 1000
};

struct Scheduler {
    Lane *lanes[LANE_COUNT];
    Metrics *metrics;
    Ticker *sweeper;
    Ticker *trimmer;
    atomic_bool sweeping; /* the sweeper needs no waking */
    atomic_bool hurried;
    pthread_mutex_t admission;
    atomic_int admitted; /* requests that hold a place; changed under the lock */
    int threads;
    int places;
};

Search search_new(Ticket *ticket, SearchDone *done)
{
    return (Search){.ticket = ticket,
                    .done = done,
                    .queue_us = clock_now_us() - ticket->arrival_us,
                    .turn_us = FIRST_TURN_US};
}

Timing search_timing(const Search *search)
{
    return (Timing){search->queue_us, clock_now_us() - search->ticket->arrival_us};
}

static Pool *pool_of(const Scheduler *scheduler, LaneName lane)
{
    return lane_pool(scheduler->lanes[lane]);
}

static bool is_called_off(const Search *search)
{
    return search->scheduler->hurried || search->ticket->cancelled || *search->ticket->hung_up;
}

static bool is_over(const Search *search, uint64_t now_us)
{
    uint64_t limit_us = (uint64_t)search->request.options.time_limit_ms * 1000;
    return now_us >= search->ticket->arrival_us + limit_us || is_called_off(search);
}

static void conclude(Search *search, const maxtile_result *result, const Problem *problem)
{
    maxtile_result *best = search->best; /* `done` may free the search */
    search->done(search, result, problem);
    free(best);
}

static void answer(Search *search, const maxtile_result *result)
{
    maxtile_result whole = *result;
    whole.nodes = search->nodes;
    whole.solve_us = search->solve_us;
    metrics_count_result(search->scheduler->metrics, whole.status, search->queue_us);
    conclude(search, &whole, NULL);
}

static void refuse(Search *search, ProblemKind kind)
{
    Problem problem;
    if (kind == PROBLEM_OVERLOADED)
        problem_set(&problem, kind, "the queue of long searches is full; try again shortly");
    else
        problem_out_of_memory(&problem);
    conclude(search, NULL, &problem);
}

static bool admit(Scheduler *scheduler, Ticket *ticket)
{
    pthread_mutex_lock(&scheduler->admission);
    if (!ticket->admitted && scheduler->admitted < scheduler->places) {
        scheduler->admitted++;
        ticket->admitted = true;
    }
    bool admitted = ticket->admitted;
    pthread_mutex_unlock(&scheduler->admission);
    return admitted;
}

void scheduler_release(Scheduler *scheduler, Ticket *ticket)
{
    if (!ticket->admitted)
        return;
    pthread_mutex_lock(&scheduler->admission);
    scheduler->admitted--;
    ticket->admitted = false;
    pthread_mutex_unlock(&scheduler->admission);
}

static void search_deeply(PoolJob *job, int worker);
static void attempt_again(PoolJob *job, int worker);

static void queue_next_run(Search *search, LaneName last_lane)
{
    Scheduler *scheduler = search->scheduler;
    bool overtakes =
        !search->in_batch && last_lane != LANE_MEDIUM && scheduler->admitted > scheduler->threads;
    Pool *pool = pool_of(scheduler, overtakes ? LANE_MEDIUM : LANE_DEEP);
    search->job.run = overtakes ? attempt_again : search_deeply;
    search->since_us = clock_now_us();
    if (search->in_batch)
        pool_defer(pool, &search->job);
    else
        pool_submit(pool, &search->job);
    if (pool_is_wanted(pool) && !atomic_exchange(&scheduler->sweeping, true))
        ticker_wake(scheduler->sweeper);
}

/* A run that is cut short may not have got as far as an earlier one. */
static bool improves_on(const maxtile_result *result, const maxtile_result *best)
{
    if (!best || result->finished)
        return true;
    if (result->max_tile != best->max_tile)
        return result->max_tile > best->max_tile;
    if (result->upper_bound != best->upper_bound)
        return result->upper_bound < best->upper_bound;
    return result->shortest >= best->shortest;
}

static bool keep_as_best(Search *search, const maxtile_result *result)
{
    if (result == search->best)
        return true;
    free(search->best);
    search->best = result_copy(result);
    return search->best != NULL;
}

/* Runs the search once, then concludes it or queues it for another run. */
static void run(Search *search, LaneName lane, int worker, maxtile_options *options)
{
    Scheduler *scheduler = search->scheduler;
    search->since_us = clock_now_us();
    options->spent_us = search->since_us - search->ticket->arrival_us;
    const maxtile_result *result =
        lane_solve(scheduler->lanes[lane], worker, search->request.board, options);
    if (!result) {
        refuse(search, PROBLEM_OUT_OF_MEMORY);
        return;
    }
    search->nodes += result->nodes;
    search->solve_us += result->solve_us;
    scheduler->metrics->nodes += result->nodes;
    if (!improves_on(result, search->best))
        result = search->best;

    if (result->finished || !search->interrupted || is_over(search, clock_now_us()))
        answer(search, result);
    else if (!admit(scheduler, search->ticket))
        refuse(search, PROBLEM_OVERLOADED);
    else if (!keep_as_best(search, result))
        refuse(search, PROBLEM_OUT_OF_MEMORY);
    else
        queue_next_run(search, lane);
}

static bool must_give_way(Search *search)
{
    PoolLoad load = scheduler_load(search->scheduler, LANE_DEEP);
    uint64_t running_us = clock_now_us() - search->since_us;
    if (load.deferred > 0 && running_us > search->turn_us) {
        search->turn_us *= TURN_GROWTH;
        return true;
    }
    return load.submitted > 0 && running_us > FIRST_TURN_US;
}

static bool keep_going(void *context, const maxtile_result *so_far)
{
    (void)so_far;
    Search *search = context;
    search->interrupted |= is_called_off(search) || (search->in_batch && must_give_way(search));
    return !search->interrupted;
}

static Search *end_wait(PoolJob *job)
{
    Search *search = (Search *)job;
    search->queue_us += clock_now_us() - search->since_us;
    return search;
}

static void search_deeply(PoolJob *job, int worker)
{
    Search *search = end_wait(job);
    search->interrupted = false;
    maxtile_options options = search->request.options;
    options.keep_going = keep_going;
    options.context = search;
    run(search, LANE_DEEP, worker, &options);
}

static void attempt(Search *search, LaneName lane, int worker, uint64_t budget_cells)
{
    search->interrupted = true; /* an attempt that does not finish has run out of nodes */
    const maxtile_board *board = search->request.board;
    int cells = maxtile_board_rows(board) * maxtile_board_columns(board);
    maxtile_options options = search->request.options;
    options.max_nodes = budget_cells / (uint64_t)(cells + BOARD_OVERHEAD);
    run(search, lane, worker, &options);
}

static void attempt_again(PoolJob *job, int worker)
{
    attempt(end_wait(job), LANE_MEDIUM, worker, SECOND_ATTEMPT_CELLS);
}

void scheduler_search(Scheduler *scheduler, LaneName lane, int worker, Search *search)
{
    search->scheduler = scheduler;
    attempt(search, lane, worker, is_called_off(search) ? LAST_ATTEMPT_CELLS : FIRST_ATTEMPT_CELLS);
}

static bool has_waited_in_vain(const PoolJob *job, void *now_us)
{
    return is_over((const Search *)job, *(uint64_t *)now_us);
}

/* Answers the searches whose time runs out, or whose client leaves, while they are queued. */
static void sweep_pool(Pool *pool)
{
    uint64_t now_us = clock_now_us();
    for (PoolJob *job = pool_withdraw(pool, has_waited_in_vain, &now_us); job;) {
        Search *search = end_wait(job);
        job = job->next;
        answer(search, search->best);
    }
}

static int sweep(void *context)
{
    Scheduler *scheduler = context;
    Pool *medium = pool_of(scheduler, LANE_MEDIUM);
    Pool *deep = pool_of(scheduler, LANE_DEEP);
    sweep_pool(medium);
    sweep_pool(deep);
    scheduler->sweeping = false; /* before the look, so that no newcomer is missed */
    if (!pool_is_wanted(medium) && !pool_is_wanted(deep))
        return TICKER_UNTIL_WOKEN;
    scheduler->sweeping = true;
    return SWEEP_MS;
}

static int trim(void *context)
{
    Scheduler *scheduler = context;
    for (int lane = 0; lane < LANE_COUNT; lane++)
        lane_trim(scheduler->lanes[lane]);
#ifdef __GLIBC__
    malloc_trim(0); /* it would otherwise keep the heap of its busiest moment */
#endif
    return TRIM_MS;
}

static bool start_threads(Scheduler *scheduler, const SchedulerOptions *options)
{
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        bool deep = lane == LANE_DEEP;
        size_t memory_bytes = deep ? options->memory_bytes : MAXTILE_MIN_MEMORY;
        scheduler->lanes[lane] =
            lane_start(&(LaneOptions){options->threads, memory_bytes, options->kernel, deep});
        if (!scheduler->lanes[lane])
            return false;
    }
    scheduler->sweeper = ticker_start(sweep, scheduler);
    scheduler->trimmer = ticker_start(trim, scheduler);
    return scheduler->sweeper && scheduler->trimmer;
}

Scheduler *scheduler_start(const SchedulerOptions *options, Metrics *metrics)
{
    Scheduler *scheduler = malloc(sizeof *scheduler);
    if (!scheduler)
        return NULL;
    *scheduler = (Scheduler){.metrics = metrics,
                             .admission = PTHREAD_MUTEX_INITIALIZER,
                             .threads = options->threads,
                             .places = options->threads + options->queue};
    if (start_threads(scheduler, options))
        return scheduler;
    scheduler_stop(scheduler);
    return NULL;
}

static bool has_busy_worker(const Scheduler *scheduler)
{
    int busy = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++)
        busy += scheduler_load(scheduler, lane).busy;
    return busy > 0;
}

void scheduler_stop(Scheduler *scheduler)
{
    if (!scheduler)
        return;
    ticker_stop(scheduler->trimmer);
    /* A worker may still be waking the sweeper for a search that has since been answered. */
    while (scheduler->sweeper && has_busy_worker(scheduler))
        sched_yield();
    ticker_stop(scheduler->sweeper);
    for (int lane = 0; lane < LANE_COUNT; lane++)
        lane_stop(scheduler->lanes[lane]);
    free(scheduler);
}

void scheduler_run(Scheduler *scheduler, LaneName lane, PoolJob *job)
{
    pool_submit(pool_of(scheduler, lane), job);
}

void scheduler_run_all(Scheduler *scheduler, LaneName lane, PoolJob *const *jobs, int count)
{
    pool_submit_all(pool_of(scheduler, lane), jobs, count);
}

void scheduler_hurry(Scheduler *scheduler)
{
    scheduler->hurried = true;
}

PoolLoad scheduler_load(const Scheduler *scheduler, LaneName lane)
{
    return pool_load(pool_of(scheduler, lane));
}
