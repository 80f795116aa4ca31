/* Shares the workers fairly, in slices of time, and so that as much work as possible finishes.
 *
 * A request is a job, and a job is one or more tasks: a search, the writing of a replay, the
 * reading of a batch, or one of its items. A worker takes a task, runs it for a slice, and puts it
 * back unless it has ended. A task goes on where it paused, on whichever worker takes it next.
 *
 * The next slice is the turn of the client that has had the least time, so clients get equal
 * shares. Among that client's jobs, and then among that job's tasks, the one that is nearest to
 * finishing goes first, provided that it can make its deadline (rank.h). About a tenth of the time
 * is given out without regard to forecasts, so that a wrong one starves nothing (group.h).
 *
 * If 90 clients each had one search, equal shares would have all 90 miss their deadlines together.
 * So clients whose searches can finish trade turns: each gives its turn to the one that is nearest
 * to finishing. The queue records the debts, prefers those who are owed, and stops a client's
 * trading at QUEUE_MAX_DEBT_US. Other clients take no part, and get exactly their equal share.
 *
 * Only a task that is due, at its deadline or for a progress report, runs out of turn. It then
 * writes what it has and does not search, and its client pays for the time.
 *
 * A slice is a quarter of a millisecond, and a job's first is shorter still. While no other task
 * waits, the slice simply goes on, and a search borrows the idle workers. Since every worker comes
 * back that often whenever something waits, deadlines need no timer. A client with too few tasks to
 * use its share still gets it: its search claims workers from any client that has two more.
 *
 * The number of long jobs is limited. A search that turns out to be long asks for one of a fixed
 * number of places for its job. When all are taken, it is refused, unless some client holds at
 * least two more than its own: then one of that client's jobs is stopped. A job is also stopped
 * when its client leaves. It then goes first among its client's, and its tasks end with what they
 * have.
 *
 * All searches share one solver, which bounds their large memory however many are paused. One lock
 * guards the queue, and no task runs under it. */
#ifndef SERVICE_SCHEDULER_SCHEDULER_H
#define SERVICE_SCHEDULER_SCHEDULER_H

#include "maxtile.h"
#include "service/scheduler/task.h"

typedef struct {
    int threads;
    int queue;           /* places, beyond one for each worker */
    size_t memory_bytes; /* for searches, for each worker */
    const char *kernel;
} SchedulerOptions;

typedef struct Scheduler Scheduler;

/* NULL if memory or threads run out. */
Scheduler *scheduler_start(const SchedulerOptions *options);

/* Stops all jobs, waits for them to end, and frees the scheduler. */
void scheduler_stop(Scheduler *scheduler);

/* From now on, every job counts as stopped. */
void scheduler_hurry(Scheduler *scheduler);

/* Call it about once a second. It returns search memory to the system once long work has ceased. */
void scheduler_trim(Scheduler *scheduler);

/* Queues one or more tasks. Each is either the first of a new job, or belongs to the job of the
 * running task that calls this. */
void scheduler_submit(Scheduler *scheduler, Task *const *tasks, int count);

/* Any thread may call it, also before the job is submitted or after it has finished. */
void scheduler_stop_job(Scheduler *scheduler, Job *job);

typedef struct {
    int busy;           /* workers on a job that holds a place, lent ones included */
    int long_waiting;   /* queued tasks of such jobs */
    int short_waiting;  /* other queued tasks */
    uint64_t displaced; /* jobs stopped to make room, since the start */
} SchedulerLoad;

SchedulerLoad scheduler_load(Scheduler *scheduler);

/* ---- For a running task ---- */

typedef struct Slice {
    Scheduler *scheduler;
    const Task *task;
    maxtile_solver *solver;
    const maxtile_lender *lender; /* lends other workers to a search */
    uint64_t start_us;
    uint64_t end_us; /* the slice goes on past this while no other task waits */
} Slice;

/* Cheap enough to ask every few microseconds. */
bool slice_is_over(const Slice *slice);

/* Whether the task should end now with what it has. */
bool slice_is_last(const Slice *slice);

/* Whether the task runs only because it is due, and so should do only what is due. */
bool slice_is_out_of_turn(const Slice *slice);

/* Gets the task's job a place, or returns false if it is refused one. */
bool slice_admit(const Slice *slice);

#endif
