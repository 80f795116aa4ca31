/* The units of work. The caller embeds each in a struct of its own, zeroes it, and sets the members
 * that are not marked as the scheduler's. */
#ifndef SERVICE_SCHEDULER_TASK_H
#define SERVICE_SCHEDULER_TASK_H

#include <stdatomic.h>

#include "service/scheduler/group.h"

typedef struct Job Job;
typedef struct Task Task;
struct Client;
struct Slice;

/* The work of one request: a first task, and any that its tasks add. */
struct Job {
    Member member; /* the scheduler's; first, so that a pointer to it leads back here */

    uint64_t client_id; /* evenly spread, as a hash is */
    /* Called on a worker once the last task has ended. It may free the job. */
    void (*finish)(Job *job);

    /* The rest is the scheduler's. Tasks may read the two flags. */
    atomic_bool stopped;  /* its tasks should end at once, with what they have */
    atomic_bool admitted; /* it holds a place */
    int live_tasks;       /* waiting or running */
    int64_t borrowed_us;  /* time that it has had in the turns of other clients */
    Group tasks;
    struct Client *client; /* NULL unless the job is open */
    Job *next_admitted;
    Job **admitted_link; /* the pointer to this one */
};

/* Work for one thread at a time. */
struct Task {
    Member member; /* the scheduler's; first, so that a pointer to it leads back here */

    Job *job;
    /* Works until slice_is_over. It may set `run`, `due_us` and `work_left` for the next slice.
     * Returns true once the task has ended, and may then have freed it. */
    bool (*run)(Task *task, const struct Slice *slice);
    uint64_t due_us; /* when it must run, even out of turn; 0 for never */
    WorkLeft work_left;

    /* The rest is the scheduler's. */
    HeapNode due_node;
    bool counted_as_admitted;
};

#endif
