/* The order in which tasks run, and which jobs hold places. scheduler.h gives the rules. Nothing
 * here locks, reads the clock or allocates. */
#ifndef SERVICE_SCHEDULER_QUEUE_H
#define SERVICE_SCHEDULER_QUEUE_H

#include "service/scheduler/task.h"

enum { QUEUE_CLIENTS = 8192, QUEUE_NEW_JOB_US = 64 /* a new job ranks at this time at most */ };

typedef struct {
    Share share; /* first, so that a pointer to it leads back here */
    uint64_t id;
    int jobs;
    int places;
} Client;

/* Starts as zero but for `free_places`. */
typedef struct {
    Share root;
    Heap deadlines;
    uint64_t fair_time_us; /* the most that a client had had when its turn came */
    atomic_int length;     /* tasks; may be read without the lock */
    int admitted_length;   /* those of them whose job held a place when they came */
    int free_places;
    Job *admitted;
    uint64_t displaced;
    Client clients[QUEUE_CLIENTS];
} FairQueue;

/* These two go around all else that is done with a job, but for queue_stop_job. */
void queue_open_job(FairQueue *queue, Job *job);
void queue_close_job(FairQueue *queue, Job *job);

void queue_push(FairQueue *queue, Task *task);

/* Takes out the task to run next, or returns NULL. */
Task *queue_pop(FairQueue *queue, uint64_t now_us);

/* Whether the job's client has any task in the queue. */
bool queue_client_waits(const Job *job);

/* Counts a slice against the job's client. */
void queue_charge_client(Job *job, uint64_t us);

/* Counts a slice against the job, and against its task unless that has ended and is NULL. */
void queue_charge_job(Job *job, Task *task, uint64_t us);

/* Gives the job a place, by displacing another job if need be. False if it is to give way itself.
 */
bool queue_admit(FairQueue *queue, Job *job);

void queue_stop_job(FairQueue *queue, Job *job);

#endif
