#include "solver/crew.h"

#include <pthread.h>

#include "thread/clock.h"

enum { NO_BRANCH = -1, CHECKS_PER_RECRUITMENT = 4, WAIT_US = 1000 };

/* Branches differ widely in size, so each thread needs many to come out even. */
enum { BRANCHES_PER_THREAD = 64, MAX_BRANCHES = 1 << 14 };
_Static_assert(MAX_BRANCHES >= BRANCHES_PER_THREAD * MAXTILE_MAX_THREADS, "a power of 4 that fits");

typedef struct {
    Crew *crew;
    const Question *question;
    Meter *meter;    /* the leader's, who is the calling thread */
    int split_depth; /* a branch is this many moves, read as a number in base 4 */
    /* Branches from here on are not needed. The first that found the goal, if any did. */
    atomic_int cutoff;
    atomic_bool claimed[MAX_BRANCHES];

    pthread_mutex_t lock; /* guards the rest, and writes to `cutoff` */
    pthread_cond_t helper_left;
    bool handed_back; /* a branch, by a recalled helper, since the leader began its pass */
    bool all_claimed; /* as the last pass to end saw it: more helpers would have nothing to do */
    int helpers;
    bool seat_taken[MAXTILE_MAX_THREADS];
    uint64_t helper_nodes;
    bool stopped;
    bool found;
    uint8_t path[EXACT_MAX_MOVES];
} Job;

/* One thread's part in a job. */
typedef struct {
    Job *job;
    Explorer *explorer;
    Meter meter;
    int branch; /* the last that it claimed */
    int checks;
} Hand;

static bool is_needed(const Job *job, int branch)
{
    return branch < atomic_load_explicit(&job->cutoff, memory_order_relaxed);
}

static bool claim_branch(void *context, const uint8_t *path)
{
    Hand *hand = context;
    Job *job = hand->job;
    int branch = 0;
    for (int depth = 0; depth < job->split_depth; depth++)
        branch = branch * DIRECTIONS + path[depth];
    if (!is_needed(job, branch) || atomic_exchange(&job->claimed[branch], true))
        return false;
    hand->branch = branch;
    return true;
}

/* Searches the branches that no other thread has claimed. Call with the lock held. */
static void make_pass(Hand *hand)
{
    Job *job = hand->job;
    Split split = {job->split_depth, claim_branch, hand};
    hand->branch = NO_BRANCH;
    pthread_mutex_unlock(&job->lock);
    Answer answer = exact_search(job->question, hand->explorer, &split, &hand->meter);
    pthread_mutex_lock(&job->lock);

    bool needed = is_needed(job, hand->branch);
    job->all_claimed = answer != ANSWER_STOPPED || !needed;
    if (!needed || hand->branch == NO_BRANCH)
        return;
    if (answer == ANSWER_YES) {
        job->cutoff = hand->branch;
        job->found = true;
        memcpy(job->path, hand->explorer->path, sizeof job->path);
    } else if (answer == ANSWER_STOPPED) {
        job->claimed[hand->branch] = false;
        job->handed_back = true;
    }
}

static bool helper_may_go_on(Meter *meter)
{
    const Hand *hand = meter->context;
    const maxtile_lender *lender = &hand->job->crew->lender;
    meter->next_check = meter->nodes + METER_INTERVAL;
    return is_needed(hand->job, hand->branch) &&
           !(lender->recalled && lender->recalled(lender->context));
}

static void help(void *argument)
{
    Job *job = argument;
    pthread_mutex_lock(&job->lock);
    int seat = 1;
    while (job->seat_taken[seat])
        seat++;
    job->seat_taken[seat] = true;

    Hand hand = {.job = job,
                 .explorer = &job->crew->explorers[seat],
                 .meter = {0, METER_INTERVAL, helper_may_go_on, &hand}};
    make_pass(&hand);

    job->helper_nodes += hand.meter.nodes;
    job->seat_taken[seat] = false;
    job->helpers--;
    pthread_cond_signal(&job->helper_left);
    pthread_mutex_unlock(&job->lock);
}

/* Borrows threads while there are seats and branches for them. Call with the lock held. */
static void recruit(Job *job)
{
    Crew *crew = job->crew;
    while (1 + job->helpers < crew->threads && !job->all_claimed &&
           crew->lender.lend(crew->lender.context, help, job)) {
        job->helpers++;
        if (crew->most_at_once < 1 + job->helpers)
            crew->most_at_once = 1 + job->helpers;
    }
}

/* Passes the leader's nodes to the caller's meter, and obeys it. Call without the lock. */
static bool caller_may_go_on(Hand *leader)
{
    Job *job = leader->job;
    job->meter->nodes += leader->meter.nodes;
    leader->meter.nodes = 0;
    if (job->meter->may_go_on(job->meter))
        return true;
    pthread_mutex_lock(&job->lock);
    job->stopped = true;
    job->cutoff = NO_BRANCH;
    pthread_mutex_unlock(&job->lock);
    return false;
}

static bool leader_may_go_on(Meter *meter)
{
    Hand *leader = meter->context;
    Job *job = leader->job;
    if (!caller_may_go_on(leader))
        return false;
    if (++leader->checks % CHECKS_PER_RECRUITMENT == 0) {
        pthread_mutex_lock(&job->lock);
        recruit(job);
        pthread_mutex_unlock(&job->lock);
    }
    return is_needed(job, leader->branch);
}

/* Waits a moment for a helper to leave, and minds the meter. Call with the lock held. */
static void wait_for_helper(Hand *leader)
{
    Job *job = leader->job;
    if (!clock_wait_until(&job->helper_left, &job->lock, clock_now_us() + WAIT_US)) {
        pthread_mutex_unlock(&job->lock);
        caller_may_go_on(leader);
        pthread_mutex_lock(&job->lock);
    }
}

static void lead(Job *job, bool will_be_long)
{
    Hand leader = {.job = job,
                   .explorer = job->crew->explorers,
                   .meter = {0, METER_INTERVAL, leader_may_go_on, &leader}};
    pthread_mutex_lock(&job->lock);
    if (will_be_long)
        recruit(job);
    make_pass(&leader);
    for (uint64_t since_us = clock_now_us(); job->helpers > 0 || job->handed_back;) {
        if (job->handed_back) {
            job->handed_back = false;
            make_pass(&leader);
        } else if (!clock_linger(&job->lock, since_us)) {
            wait_for_helper(&leader);
        }
    }
    job->meter->nodes += leader.meter.nodes + job->helper_nodes;
    pthread_mutex_unlock(&job->lock);
}

static int split_depth_for(const Crew *crew, const Question *question)
{
    int depth = 0;
    while (1 << 2 * depth < BRANCHES_PER_THREAD * crew->threads && depth + 1 < question->moves)
        depth++;
    return depth;
}

Answer crew_search(Crew *crew, const Question *question, bool will_be_long, Meter *meter)
{
    Job job = {.crew = crew,
               .question = question,
               .meter = meter,
               .split_depth = split_depth_for(crew, question),
               .cutoff = MAX_BRANCHES,
               .lock = PTHREAD_MUTEX_INITIALIZER};
    if (job.split_depth == 0 || !clock_condition_init(&job.helper_left))
        return exact_search(question, crew->explorers, NULL, meter);
    lead(&job, will_be_long);
    pthread_cond_destroy(&job.helper_left);
    pthread_mutex_destroy(&job.lock);

    if (job.stopped)
        return ANSWER_STOPPED;
    memcpy(crew->explorers->path, job.path, sizeof job.path);
    return job.found ? ANSWER_YES : ANSWER_NO;
}
