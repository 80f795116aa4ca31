/* The units of work. Each is a member of its owner, who zeroes it and sets the first group of
 * members. */
#ifndef SERVICE_SCHEDULER_TASK_H
#define SERVICE_SCHEDULER_TASK_H

#include <stdatomic.h>

#include "service/scheduler/share.h"

typedef struct Job Job;
typedef struct Task Task;
struct Slice;

/* The work of one request: a first task, and any that its tasks add. */
struct Job {
    Share share; /* first, so that a pointer to it leads back here */

    uint64_t client_id;       /* evenly spread, as a hash is */
    size_t bytes;             /* of its request: among new jobs, the smaller go first */
    void (*finish)(Job *job); /* on a worker, once its last task has ended; may free the job */

    /* The rest is the scheduler's. Tasks may read the two flags. */
    atomic_bool stopped;  /* its tasks should end at once, with what they have */
    atomic_bool admitted; /* it holds a place */
    int tasks;
    Job *next_admitted;
    Job **admitted_link; /* the pointer to this one */
};

/* Work for one thread at a time. Its `run` may change the members below. */
struct Task {
    Share share; /* first, likewise */

    Job *job;
    /* Works until slice_is_over. Returns true once the task has ended, and may then have freed it.
     */
    bool (*run)(Task *task, const struct Slice *slice);
    uint64_t due_us; /* when it must run, even out of turn; 0 for never */
    /* With these, the task goes first in its job, which waits as if it had had just `rank_us`.
     */
    bool ranked;
    uint64_t rank_us;

    /* The rest is the scheduler's. */
    HeapNode deadline;
    bool counted_as_admitted;
};

#endif
