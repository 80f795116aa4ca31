/* Which work should run first. One ranking serves searches, the items of a batch and replays: each
 * task only reports what it knows about the work that it has left. */
#ifndef SERVICE_SCHEDULER_RANK_H
#define SERVICE_SCHEDULER_RANK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a task knows about the work that it has left. */
typedef struct {
    size_t unread_bytes;   /* of the request; while there are any, the other members are ignored */
    uint64_t remaining_us; /* a forecast of the time that it needs to finish; 0 for none */
    uint64_t allowed_us;   /* the time that its limits still allow it; 0 for no limit */
    uint64_t max_moves;    /* without a forecast, the search with the fewest is tried first */
} WorkLeft;

/* Work of an earlier stage runs first. */
typedef enum {
    STAGE_STOPPED,  /* it only has to write its answer */
    STAGE_UNREAD,   /* it may be trivial or have a near deadline, and only reading it will tell */
    STAGE_FEASIBLE, /* it can finish in time, as far as is known */
    STAGE_HOPELESS  /* its forecast is longer than its limits allow */
} Stage;

typedef struct {
    Stage stage;
    uint64_t us;      /* within a stage, the least goes first */
    bool is_forecast; /* the work is feasible, and `us` comes from a forecast and is no guess */
} Rank;

/* A task's rank among the tasks of its job. `used_us` is the time that the task has had. */
Rank rank_task(const WorkLeft *work_left, uint64_t used_us);

/* A job's rank among the jobs of its client. It follows from the rank of the job's first task, the
 * time that this task has had, and the time that the whole job has had. */
Rank rank_job(Rank first_task, uint64_t first_task_us, uint64_t job_us);

/* The rank as one number, of which the least goes first. */
uint64_t rank_key(Rank rank);

#endif
