#include "solver/crew.h"

#include <pthread.h>
#include <time.h>

enum { NO_BRANCH = -1, CHECKS_PER_RECRUITMENT = 8, WAIT_NS = 1000000 };

typedef struct {
    Crew *crew;
    const Question *question;
    Meter *meter; /* the leader's, who is the calling thread */
    int forced;   /* a branch is this many moves, read as a number in base 4 */
    int checks;
    /* Branches from here on are not needed. The first that found the goal, if any did. */
    atomic_int cutoff;

    pthread_mutex_t lock; /* guards the rest, and writes to `cutoff` */
    pthread_cond_t helper_left;
    int next_branch;
    int unfinished[MAXTILE_MAX_THREADS]; /* left by helpers that were recalled */
    int unfinished_count;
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
    int branch;
    bool recalled;
} Hand;

static bool is_needed(const Job *job, int branch)
{
    return branch < atomic_load_explicit(&job->cutoff, memory_order_relaxed);
}

/* Call with the lock held. */
static int take_branch(Job *job)
{
    while (job->unfinished_count > 0)
        if (is_needed(job, job->unfinished[--job->unfinished_count]))
            return job->unfinished[job->unfinished_count];
    return is_needed(job, job->next_branch) ? job->next_branch++ : NO_BRANCH;
}

/* Takes a branch and searches it; returns false if none was left. Call with the lock held. */
static bool search_branch(Hand *hand)
{
    Job *job = hand->job;
    hand->branch = take_branch(job);
    if (hand->branch == NO_BRANCH)
        return false;

    pthread_mutex_unlock(&job->lock);
    for (int depth = job->forced, rest = hand->branch; depth-- > 0; rest /= DIRECTIONS)
        hand->explorer->path[depth] = (uint8_t)(rest % DIRECTIONS);
    Answer answer = exact_search(job->question, hand->explorer, job->forced, &hand->meter);
    pthread_mutex_lock(&job->lock);

    if (answer == ANSWER_YES && is_needed(job, hand->branch)) {
        job->cutoff = hand->branch;
        job->found = true;
        memcpy(job->path, hand->explorer->path, sizeof job->path);
    } else if (answer == ANSWER_STOPPED && is_needed(job, hand->branch)) {
        job->unfinished[job->unfinished_count++] = hand->branch;
    }
    return true;
}

/* A recall is final. A helper that stayed on might start the same branch over for ever. */
static bool is_recalled(Hand *hand)
{
    const maxtile_lender *lender = &hand->job->crew->lender;
    hand->recalled |= lender->recalled && lender->recalled(lender->context);
    return hand->recalled;
}

static bool helper_may_go_on(Meter *meter)
{
    Hand *hand = meter->context;
    meter->next_check = meter->nodes + METER_INTERVAL;
    return is_needed(hand->job, hand->branch) && !is_recalled(hand);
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
    while (!is_recalled(&hand) && search_branch(&hand))
        continue;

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
    while (1 + job->helpers < crew->threads && is_needed(job, job->next_branch) &&
           crew->lender.lend(crew->lender.context, help, job)) {
        job->helpers++;
        if (crew->most_at_once < 1 + job->helpers)
            crew->most_at_once = 1 + job->helpers;
    }
}

/* Passes the leader's nodes to the caller's meter, and obeys it. Call without the lock. */
static bool leader_may_go_on(Meter *meter)
{
    const Hand *hand = meter->context;
    Job *job = hand->job;
    job->meter->nodes += meter->nodes;
    meter->nodes = 0;
    bool stop = !job->meter->may_go_on(job->meter);
    if (stop || ++job->checks % CHECKS_PER_RECRUITMENT == 0) {
        pthread_mutex_lock(&job->lock);
        if (stop) {
            job->stopped = true;
            job->cutoff = 0;
        }
        recruit(job);
        pthread_mutex_unlock(&job->lock);
    }
    return is_needed(job, hand->branch);
}

/* Waits a moment for a helper to leave, and minds the meter. Call with the lock held. */
static void wait_for_helper(Hand *leader)
{
    Job *job = leader->job;
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_sec += (until.tv_nsec + WAIT_NS) / 1000000000;
    until.tv_nsec = (until.tv_nsec + WAIT_NS) % 1000000000;
    if (pthread_cond_timedwait(&job->helper_left, &job->lock, &until) != 0) {
        pthread_mutex_unlock(&job->lock);
        leader_may_go_on(&leader->meter);
        pthread_mutex_lock(&job->lock);
    }
}

static void lead(Job *job)
{
    Hand leader = {.job = job,
                   .explorer = job->crew->explorers,
                   .meter = {0, METER_INTERVAL, leader_may_go_on, &leader}};
    pthread_mutex_lock(&job->lock);
    recruit(job);
    for (;;) {
        if (search_branch(&leader))
            continue;
        if (job->helpers == 0)
            break;
        wait_for_helper(&leader);
    }
    job->meter->nodes += leader.meter.nodes + job->helper_nodes;
    pthread_mutex_unlock(&job->lock);
}

static bool init_monotonic_condition(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    if (pthread_condattr_init(&attributes) != 0)
        return false;
    bool done = pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC) == 0 &&
                pthread_cond_init(condition, &attributes) == 0;
    pthread_condattr_destroy(&attributes);
    return done;
}

Answer crew_search(Crew *crew, const Question *question, Meter *meter)
{
    Job job = {
        .crew = crew, .question = question, .meter = meter, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!init_monotonic_condition(&job.helper_left))
        return exact_search(question, crew->explorers, 0, meter);

    /* Branches differ widely in size, so each thread needs many to come out even. */
    int branches = 1;
    for (; branches < 64 * crew->threads && job.forced + 1 < question->moves; job.forced++)
        branches *= DIRECTIONS;
    job.cutoff = branches;
    lead(&job);
    pthread_cond_destroy(&job.helper_left);
    pthread_mutex_destroy(&job.lock);

    if (job.stopped)
        return ANSWER_STOPPED;
    memcpy(crew->explorers->path, job.path, sizeof job.path);
    return job.found ? ANSWER_YES : ANSWER_NO;
}
