#include "service/scheduler/queue.h"

#include <assert.h>

enum {
    CLIENT_PROBES = 8,
    /* A client that has asked for less than its share goes first, but saves up only this much. */
    MAX_SAVED_US = 2000
};

#define OWNER_OF(node, Type, member) ((Type *)((char *)(node)-offsetof(Type, member)))

/* ---- Clients and their jobs ---- */

static uint64_t time_of(const Client *client)
{
    return client->turn_node.key;
}

/* An idle client keeps its slot, and so its record, until another needs the slot. In the rare case
 * that all the slots within reach are busy, two clients count as one. */
static Client *find_client(FairQueue *queue, uint64_t id)
{
    Client *idle = NULL;
    for (int probe = 0; probe < CLIENT_PROBES; probe++) {
        Client *client = &queue->clients[(id + probe) % QUEUE_CLIENTS];
        if (client->has_id && client->id == id)
            return client;
        if (!client->open_jobs && (!idle || time_of(client) < time_of(idle)))
            idle = client;
    }
    if (!idle)
        return &queue->clients[id % QUEUE_CLIENTS];
    assert(!heap_node_is_inserted(&idle->turn_node) && idle->places == 0);
    *idle = (Client){.id = id, .has_id = true};
    return idle;
}

static void put_or_remove(Heap *heap, HeapNode *node, bool belongs, uint64_t key)
{
    if (belongs) {
        heap_put(heap, node, key);
        return;
    }
    if (heap_node_is_inserted(node))
        heap_remove(heap, node);
    node->key = key;
}

/* Whether the client's first job has a forecast by which it can finish in time. */
static bool is_finishing(const Client *client)
{
    const Member *first = group_first(&client->jobs, BY_RANK);
    return first && first->rank.is_forecast;
}

/* Among finishers, a client's debt counts as more work to do, so that those who are owed go first.
 * What the job itself has borrowed is left out, or it would fall behind as soon as it ran. */
static uint64_t finisher_key(const Job *job)
{
    int64_t us = (int64_t)job->member.rank.us + job->client->debt_us - job->borrowed_us;
    return (uint64_t)us + INT64_MAX; /* keeps negative values in order */
}

/* Moves the client to where it now belongs in both heaps. */
static void update_client(FairQueue *queue, Client *client, uint64_t time_us)
{
    const Job *first = (Job *)group_first(&client->jobs, BY_RANK);
    put_or_remove(&queue->turns, &client->turn_node, first != NULL, time_us);
    bool may_borrow = first && is_finishing(client) && client->debt_us < QUEUE_MAX_DEBT_US;
    put_or_remove(&queue->finishers, &client->finisher_node, may_borrow,
                  may_borrow ? finisher_key(first) : 0);
}

/* Moves the job, and then its client, to where its waiting tasks now put it. */
static void update_job(FairQueue *queue, Job *job)
{
    Client *client = job->client;
    const Member *first = group_first(&job->tasks, BY_RANK);
    if (first && job->stopped)
        group_put(&client->jobs, &job->member, (Rank){.stage = STAGE_STOPPED});
    else if (first)
        group_put(&client->jobs, &job->member,
                  rank_job(first->rank, first->used_us, job->member.used_us));
    assert(member_waits(&job->member) == (first != NULL));
    update_client(queue, client, time_of(client));
}

void queue_open_job(FairQueue *queue, Job *job)
{
    assert(!job->client && !job->admitted);
    job->client = find_client(queue, job->client_id);
    job->client->open_jobs++;
}

bool queue_client_waits(const Job *job)
{
    return heap_node_is_inserted(&job->client->turn_node);
}

/* ---- Turns ---- */

void queue_push(FairQueue *queue, Task *task)
{
    Job *job = task->job;
    assert(job->client && !member_waits(&task->member));
    if (time_of(job->client) + MAX_SAVED_US < queue->fair_time_us)
        update_client(queue, job->client, queue->fair_time_us - MAX_SAVED_US);
    group_put(&job->tasks, &task->member, rank_task(&task->work_left, task->member.used_us));
    update_job(queue, job);
    if (task->due_us)
        heap_put(&queue->due, &task->due_node, task->due_us);
    task->counted_as_admitted = job->admitted;
    queue->admitted_length += task->counted_as_admitted;
    queue->length++;
}

/* A client that is finishing a search gives its turn to whichever is nearest to finishing, so that
 * their searches end one after another and do not all miss their deadlines together. */
static bool gives_turn_away(const Client *client, Choice choice)
{
    /* The oldest job's share protects it from its client's other jobs, so a lone job needs none. */
    bool is_steady = choice == BY_ROTATION || (choice == BY_AGE && client->open_jobs > 1);
    return !is_steady && is_finishing(client) && client->debt_us > -QUEUE_MAX_DEBT_US;
}

static Turn next_turn(FairQueue *queue)
{
    Client *payer = OWNER_OF(queue->turns.first, Client, turn_node);
    if (queue->fair_time_us < time_of(payer))
        queue->fair_time_us = time_of(payer);
    Turn turn = {.payer = payer, .job_choice = group_next_choice(&payer->jobs)};
    HeapNode *nearest = queue->finishers.first;
    if (nearest && gives_turn_away(payer, turn.job_choice))
        turn.job = (Job *)group_first(&OWNER_OF(nearest, Client, finisher_node)->jobs, BY_RANK);
    else
        turn.job = (Job *)group_first(&payer->jobs, turn.job_choice);
    turn.task_choice = group_next_choice(&turn.job->tasks);
    turn.task = (Task *)group_first(&turn.job->tasks, turn.task_choice);
    return turn;
}

/* A due task runs ahead of all others, but its client pays for that as for any turn. */
static Turn extra_turn(Task *task)
{
    return (Turn){task, task->job, task->job->client, BY_RANK, BY_RANK};
}

Turn queue_pop(FairQueue *queue, uint64_t now_us)
{
    assert((queue->length == 0) == !queue->turns.first);
    if (queue->length == 0)
        return (Turn){0};
    HeapNode *due = queue->due.first;
    bool is_due = due && due->key <= now_us;
    Turn turn = is_due ? extra_turn(OWNER_OF(due, Task, due_node)) : next_turn(queue);

    Task *task = turn.task;
    group_remove(&turn.job->tasks, &task->member);
    /* If the job has other tasks waiting, it comes back at the end of the rotation. */
    group_remove(&turn.job->client->jobs, &turn.job->member);
    update_job(queue, turn.job);
    if (heap_node_is_inserted(&task->due_node))
        heap_remove(&queue->due, &task->due_node);
    queue->admitted_length -= task->counted_as_admitted;
    queue->length--;
    assert(queue->admitted_length >= 0 && queue->admitted_length <= queue->length);
    return turn;
}

void queue_charge(FairQueue *queue, const Turn *turn, uint64_t used_us, uint64_t contended_us)
{
    Job *job = turn->job;
    assert(job->client && contended_us <= used_us);
    if (turn->task) {
        assert(turn->task->job == job && !member_waits(&turn->task->member));
        turn->task->member.used_us += used_us;
    }
    job->member.used_us += used_us;
    group_charge(&job->tasks, turn->task_choice, used_us);
    group_charge(&turn->payer->jobs, turn->job_choice, used_us);
    if (turn->payer != job->client) {
        job->borrowed_us += (int64_t)contended_us;
        job->client->debt_us += (int64_t)contended_us;
        turn->payer->debt_us -= (int64_t)contended_us;
    }
    update_client(queue, turn->payer, time_of(turn->payer) + contended_us);
    update_job(queue, job);
}

/* ---- Places ---- */

static void take_place(FairQueue *queue, Job *job)
{
    assert(queue->free_places > 0 && !job->admitted && !job->stopped);
    job->next_admitted = queue->admitted;
    if (job->next_admitted)
        job->next_admitted->admitted_link = &job->next_admitted;
    job->admitted_link = &queue->admitted;
    queue->admitted = job;
    queue->free_places--;
    job->client->places++;
    job->admitted = true;
}

static void leave_place(FairQueue *queue, Job *job)
{
    if (!job->admitted)
        return;
    assert(*job->admitted_link == job && job->client->places > 0);
    *job->admitted_link = job->next_admitted;
    if (job->next_admitted)
        job->next_admitted->admitted_link = job->admitted_link;
    queue->free_places++;
    job->client->places--;
    job->admitted = false;
}

/* The last in rank among the jobs of the clients with the most places. That is the hopeless job
 * that has had the longest to find a good answer, or else the job furthest from finishing. */
static Job *choose_victim(const FairQueue *queue)
{
    Job *victim = queue->admitted;
    for (Job *job = victim; job; job = job->next_admitted) {
        int more = job->client->places - victim->client->places;
        if (more > 0 || (more == 0 && rank_key(job->member.rank) > rank_key(victim->member.rank)))
            victim = job;
    }
    return victim;
}

bool queue_admit(FairQueue *queue, Job *job)
{
    assert(job->client);
    if (job->admitted || job->stopped)
        return true;
    if (queue->free_places == 0) {
        /* With a lead of only one place, the two clients would just swap roles, again and again. */
        Job *victim = choose_victim(queue);
        if (!victim || victim->client->places < job->client->places + 2)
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
    if (job->client)
        update_job(queue, job);
}

void queue_close_job(FairQueue *queue, Job *job)
{
    assert(job->client && job->client->open_jobs > 0 && !member_waits(&job->member));
    leave_place(queue, job);
    job->client->open_jobs--;
    job->client = NULL;
}
