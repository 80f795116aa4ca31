/* Decides what runs where, so that cheap work never waits behind expensive work.
 *
 *     express  reads a small request and makes a first attempt, of about a millisecond, at it
 *     bulk     reads large bodies, writes long replays, and makes the attempts of batches
 *     medium   makes a longer attempt for a single request that would have to wait for the next
 *     deep     searches on where the attempts did not finish
 *
 * A request needs a place to enter the last two, and is turned away if none is free. In the deep
 * lane, single requests overtake the searches of batches, which take turns among themselves. */
#ifndef SERVICE_SCHEDULER_H
#define SERVICE_SCHEDULER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "maxtile.h"
#include "service/lane.h"
#include "service/metrics.h"
#include "thread/pool.h"
#include "write/reply.h"

typedef struct {
    int threads;         /* in each lane */
    int queue;           /* requests that may wait for the deep lane */
    size_t memory_bytes; /* of each deep worker */
    const char *kernel;
} SchedulerOptions;

typedef struct Scheduler Scheduler;

/* What the searches of one request share. */
typedef struct {
    uint64_t arrival_us;
    const atomic_bool *hung_up;
    atomic_bool cancelled;
    bool admitted; /* the scheduler's: it holds a place */
} Ticket;

typedef struct Search Search;

/* Called once, on any thread, with either a result or a problem, which lasts until it returns. */
typedef void SearchDone(Search *search, const maxtile_result *result, const Problem *problem);

struct Search {
    PoolJob job;          /* first, so that a pointer to it leads back here */
    SolveRequest request; /* the caller fills it in, and frees its board */
    bool in_batch;        /* the caller sets it; the rest is the scheduler's */

    Ticket *ticket;
    SearchDone *done;
    Scheduler *scheduler;
    maxtile_result *best; /* of the runs so far */
    uint64_t nodes;
    uint64_t queue_us;
    uint64_t solve_us;
    uint64_t since_us; /* when it was queued, or began to run */
    uint64_t turn_us;
    bool interrupted; /* its run was stopped with time to spare */
};

/* All the time since the request arrived counts as spent in a queue. */
Search search_new(Ticket *ticket, SearchDone *done);
Timing search_timing(const Search *search);

/* NULL if memory or threads run out. */
Scheduler *scheduler_start(const SchedulerOptions *options, Metrics *metrics);

/* No request may be under way. */
void scheduler_stop(Scheduler *scheduler);

/* These queue jobs in the express or bulk lane, the second up to POOL_MAX_SUBMITTED. */
void scheduler_run(Scheduler *scheduler, LaneName lane, PoolJob *job);
void scheduler_run_all(Scheduler *scheduler, LaneName lane, PoolJob *const *jobs, int count);

/* From such a job: makes the attempt on its worker, and moves to another lane if need be. */
void scheduler_search(Scheduler *scheduler, LaneName lane, int worker, Search *search);

/* Gives up the request's place, once all its searches are done. */
void scheduler_release(Scheduler *scheduler, Ticket *ticket);

/* From now on, every search ends at once with its best so far. */
void scheduler_hurry(Scheduler *scheduler);

PoolLoad scheduler_load(const Scheduler *scheduler, LaneName lane);

#endif
