/* Shares the workers fairly, in slices of time.
 *
 * A request is a job, and a job is one or more tasks: a search, the writing of a replay, the
 * reading of a batch, or one of its items. A worker takes a task, runs it for a slice, and puts it
 * back unless it has ended. A task goes on where it paused, on whichever worker takes it next.
 *
 * The next task belongs to the client that has had the least time. Among that client's jobs, and
 * then among that job's tasks, again the one that has had the least goes first. So clients get
 * equal shares, and cheap work ends before expensive work without anyone knowing which is which.
 * Only a task that is due, at its deadline or for a progress report, goes out of turn.
 *
 * A slice is a quarter of a millisecond, and a job's first is shorter still. While no other task
 * waits it simply goes on, and a search borrows the idle workers. Since every worker comes back
 * that often whenever something waits, deadlines need no timer. A client with too few tasks to use
 * its share still gets it: its search claims workers from any client that has two more.
 *
 * A search that turns out to be long asks for a place for its job. When all places are taken, the
 * client that holds the most gives way: one of its jobs is stopped, or, if it is the one that asks,
 * it is refused. A job is also stopped when its client leaves. It then goes first among its
 * client's, and its tasks end with what they have.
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

/* Hurries what is left, waits for it, and frees the scheduler. */
void scheduler_stop(Scheduler *scheduler);

/* From now on, every job counts as stopped. */
void scheduler_hurry(Scheduler *scheduler);

/* Call it about once a second. It returns search memory to the system once long work has ceased. */
void scheduler_trim(Scheduler *scheduler);

/* Queues one or more tasks, each as the first of its job or as one more that a running task adds to
 * its own. */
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
    const maxtile_lender *lender; /* of other workers */
    uint64_t start_us;
    uint64_t end_us;
    bool extensible; /* it goes on past its end while no other task waits */
} Slice;

/* Cheap enough to ask every few microseconds. */
bool slice_is_over(const Slice *slice);

/* Whether the task should end now with what it has. */
bool slice_is_last(const Slice *slice);

/* Whether the task runs only because it is due, and so should do only what is due. */
bool slice_is_out_of_turn(const Slice *slice);

/* As much as a new task would get, for new work that the running task tries before it makes a task
 * of it. */
Slice slice_for_new_work(const Slice *slice);

/* Gets the task's job a place, or returns false if it is refused one. */
bool slice_admit(const Slice *slice);

#endif
