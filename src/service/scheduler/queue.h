/* The order in which tasks run, and which jobs hold places. scheduler.h gives the rules. Nothing
 * here locks, reads the clock or allocates, so tests can drive it on a simulated clock. */
#ifndef SERVICE_SCHEDULER_QUEUE_H
#define SERVICE_SCHEDULER_QUEUE_H

#include "service/scheduler/task.h"

enum {
    QUEUE_CLIENTS = 8192,
    /* Trading turns puts no client further ahead of its equal share than this, or behind it. */
    QUEUE_MAX_DEBT_US = 250000
};

/* A client is a "finisher" while the forecast of its first job says that it can finish in time.
 * Finishers give their turns to whichever of them is nearest to finishing. */
typedef struct Client {
    HeapNode turn_node;     /* its key is the time that the client's turns have taken */
    HeapNode finisher_node; /* inserted while the client may run in the turns of others */
    int64_t debt_us;        /* time had in others' turns, less time given to others */
    Group jobs;
    uint64_t id;
    bool has_id;
    int open_jobs;
    int places;
} Client;

/* Starts as zero, except for `free_places`. */
typedef struct {
    Heap turns;            /* the clients that have a task waiting */
    Heap finishers;        /* those of them that may run in the turns of others */
    Heap due;              /* the waiting tasks that have a due time */
    uint64_t fair_time_us; /* the most that any client had had when its turn came */
    atomic_int length;     /* waiting tasks; may be read without the lock */
    int admitted_length;   /* those of them whose job held a place when they were pushed */
    int free_places;
    Job *admitted;
    uint64_t displaced;
    Client clients[QUEUE_CLIENTS];
} FairQueue;

/* One slice of a worker's time, from queue_pop to queue_charge. */
typedef struct {
    Task *task; /* NULL for no turn */
    Job *job;
    Client *payer; /* whose turn it is: the job's client, unless the turn was traded */
    Choice job_choice;
    Choice task_choice;
} Turn;

/* A job must be open for every call below, except queue_stop_job. */
void queue_open_job(FairQueue *queue, Job *job);
void queue_close_job(FairQueue *queue, Job *job);

void queue_push(FairQueue *queue, Task *task);

/* Takes out the task to run next. Returns a turn without a task if none waits. */
Turn queue_pop(FairQueue *queue, uint64_t now_us);

/* Counts the time that a turn took, before its task is pushed again. If the task has ended, set it
 * to NULL in the turn first. Clients pay only `contended_us`, the part in which another task
 * waited. */
void queue_charge(FairQueue *queue, const Turn *turn, uint64_t used_us, uint64_t contended_us);

/* Whether the job's client has any task in the queue. */
bool queue_client_waits(const Job *job);

/* Gives the job a place, if need be by stopping another job. Returns false if it gets none. */
bool queue_admit(FairQueue *queue, Job *job);

/* Frees the job's place, and puts it first among its client's jobs. */
void queue_stop_job(FairQueue *queue, Job *job);

#endif
