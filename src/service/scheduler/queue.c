#include "service/scheduler/queue.h"

enum {
    CLIENT_PROBES = 8,
    BYTES_PER_US = 128,
    /* A client that has asked for less than its share goes first, but banks only this much. */
    MAX_CREDIT_US = 2000
};

static Client *client_of(const Job *job)
{
    return (Client *)job->share.parent;
}

/* An idle client keeps its slot, and so its debt, until another needs it. In the rare case that all
 * the slots within reach are busy, two clients count as one. */
static Client *find_client(FairQueue *queue, uint64_t id)
{
    Client *idle = NULL;
    for (int probe = 0; probe < CLIENT_PROBES; probe++) {
        Client *client = &queue->clients[(id + probe) % QUEUE_CLIENTS];
        if (client->share.parent && client->id == id)
            return client;
        if (!client->jobs && (!idle || share_time_us(&client->share) < share_time_us(&idle->share)))
            idle = client;
    }
    if (!idle)
        return &queue->clients[id % QUEUE_CLIENTS];
    *idle = (Client){.share.parent = &queue->root, .id = id};
    return idle;
}

/* About the time to read it. */
static uint64_t new_job_time_us(const Job *job)
{
    return job->bytes / BYTES_PER_US < QUEUE_NEW_JOB_US ? job->bytes / BYTES_PER_US
                                                        : QUEUE_NEW_JOB_US;
}

void queue_open_job(FairQueue *queue, Job *job)
{
    Client *client = find_client(queue, job->client_id);
    client->jobs++;
    job->share.parent = &client->share;
    share_set_time(&job->share, new_job_time_us(job));
}

static void take_place(FairQueue *queue, Job *job)
{
    job->next_admitted = queue->admitted;
    if (job->next_admitted)
        job->next_admitted->admitted_link = &job->next_admitted;
    job->admitted_link = &queue->admitted;
    queue->admitted = job;
    queue->free_places--;
    client_of(job)->places++;
    job->admitted = true;
}

static void leave_place(FairQueue *queue, Job *job)
{
    if (!job->admitted)
        return;
    *job->admitted_link = job->next_admitted;
    if (job->next_admitted)
        job->next_admitted->admitted_link = job->admitted_link;
    queue->free_places++;
    client_of(job)->places--;
    job->admitted = false;
}

void queue_close_job(FairQueue *queue, Job *job)
{
    leave_place(queue, job);
    client_of(job)->jobs--;
}

void queue_push(FairQueue *queue, Task *task)
{
    Share *client = &client_of(task->job)->share;
    if (share_time_us(client) + MAX_CREDIT_US < queue->fair_time_us)
        share_set_time(client, queue->fair_time_us - MAX_CREDIT_US);
    task->share.parent = &task->job->share;
    share_enqueue(&task->share);
    task->deadline.key = task->due_us;
    if (task->due_us)
        heap_insert(&queue->deadlines, &task->deadline);
    task->counted_as_admitted = task->job->admitted;
    queue->admitted_length += task->counted_as_admitted;
    queue->length++;
}

static Task *choose_task(FairQueue *queue, uint64_t now_us)
{
    HeapNode *deadline = queue->deadlines.first;
    if (deadline && deadline->key <= now_us)
        return (Task *)((char *)deadline - offsetof(Task, deadline));
    Task *task = (Task *)share_next_leaf(&queue->root);
    if (task && share_time_us(&client_of(task->job)->share) > queue->fair_time_us)
        queue->fair_time_us = share_time_us(&client_of(task->job)->share);
    return task;
}

Task *queue_pop(FairQueue *queue, uint64_t now_us)
{
    Task *task = choose_task(queue, now_us);
    if (!task)
        return NULL;
    share_dequeue(&task->share);
    if (heap_node_is_inserted(&task->deadline))
        heap_remove(&queue->deadlines, &task->deadline);
    queue->admitted_length -= task->counted_as_admitted;
    queue->length--;
    return task;
}

bool queue_client_waits(const Job *job)
{
    return heap_node_is_inserted(&client_of(job)->share.node);
}

static void add_time(Share *share, uint64_t us)
{
    share_set_time(share, share_time_us(share) + us);
}

void queue_charge_client(Job *job, uint64_t us)
{
    add_time(&client_of(job)->share, us);
}

void queue_charge_job(Job *job, Task *task, uint64_t us)
{
    if (job->stopped)
        return;
    if (task && task->ranked) {
        share_set_time(&job->share, task->rank_us);
        return;
    }
    add_time(&job->share, us);
    if (task)
        add_time(&task->share, us);
}

/* Of the client with the most places, the job that has had longest to find a good answer. */
static Job *choose_victim(const FairQueue *queue)
{
    Job *victim = queue->admitted;
    for (Job *job = victim; job; job = job->next_admitted) {
        int more = client_of(job)->places - client_of(victim)->places;
        if (more > 0 || (more == 0 && share_time_us(&job->share) > share_time_us(&victim->share)))
            victim = job;
    }
    return victim;
}

bool queue_admit(FairQueue *queue, Job *job)
{
    if (job->admitted || job->stopped)
        return true;
    if (queue->free_places == 0) {
        Job *victim = choose_victim(queue);
        if (!victim || client_of(victim)->places <= client_of(job)->places + 1)
            return false;
        queue_stop_job(queue, victim);
        queue->displaced++;
    }
    take_place(queue, job);
    return true;
}

void queue_stop_job(FairQueue *queue, Job *job)
{
    job->stopped = true;
    leave_place(queue, job);
    share_set_time(&job->share, 0);
}
