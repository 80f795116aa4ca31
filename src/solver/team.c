#include "solver/team.h"

#include <assert.h>

#include "base/clock.h"

enum { CHECKS_PER_RECRUITMENT = 4 };

typedef struct {
    Meter meter; /* first, so that a check finds the rest */
    Team *team;
    int granted; /* what meter.nodes_to_check was set to */
} Teammate;

static bool is_open(unsigned jobs_begun_and_ended)
{
    return jobs_begun_and_ended % 2 == 1;
}

/* Adds a thread's nodes to the team's, and sets its meter anew. */
static void count_nodes(Teammate *mate)
{
    Team *team = mate->team;
    uint64_t spent = (uint64_t)(mate->granted - mate->meter.nodes_to_check);
    uint64_t nodes = spent ? atomic_fetch_add(&team->nodes, spent) + spent : team->nodes;
    uint64_t left = nodes < team->job_ends_at ? team->job_ends_at - nodes : 0;
    mate->granted = mate->meter.nodes_to_check = left < METER_INTERVAL ? (int)left : METER_INTERVAL;
    mate->meter.stopped = left == 0 || team->stopped;
}

static void take_part(Team *team, BoardStack *stack, void (*check)(Meter *meter))
{
    Teammate mate = {.meter = {.check = check}, .team = team};
    count_nodes(&mate);
    team->job->work(team->job->state, stack, &mate.meter);
    atomic_store_explicit(mate.meter.stopped ? &team->handed_back : &team->saturated, true,
                          memory_order_release);
    count_nodes(&mate);
}

static bool is_recalled(const Team *team)
{
    const maxtile_lender *lender = team->options.lender;
    return team->options.workspaces->waiting > 0 ||
           (lender->recalled && lender->recalled(lender->context));
}

static void check_helper(Meter *meter)
{
    Teammate *helper = (Teammate *)meter;
    count_nodes(helper);
    meter->stopped |= is_recalled(helper->team);
}

/* The leader closes a job and then waits for `working`. So a helper that has counted itself there,
 * and still finds the job open, may use it. */
static void join_job(Team *team, unsigned job, Workspace *workspace)
{
    team->working++;
    if (team->jobs_begun_and_ended == job)
        take_part(team, &workspace->stack, check_helper);
    team->working--;
}

static void help(void *argument)
{
    Team *team = argument;
    Workspace *workspace = workspace_try_take(team->options.workspaces);
    unsigned last_job = 0;
    uint64_t idle_since_us = clock_now_us();
    while (workspace && !team->stopped && !is_recalled(team)) {
        unsigned job = team->jobs_begun_and_ended;
        if (is_open(job) && job != last_job) {
            join_job(team, last_job = job, workspace);
            idle_since_us = clock_now_us();
        } else if (clock_wait_a_moment(idle_since_us)) {
            break;
        }
    }
    if (workspace)
        workspace_give_back(workspace);
    team->helpers--;
}

static void recruit(Team *team)
{
    const maxtile_lender *lender = team->options.lender;
    if (team->nodes < team->options.helpers_after || team->saturated)
        return;
    for (int threads = 2 + team->helpers; threads <= team->options.workspaces->count; threads++) {
        team->helpers++;
        if (!lender->lend(lender->context, help, team)) {
            team->helpers--;
            return;
        }
        if (team->most_at_once < threads)
            team->most_at_once = threads;
    }
}

void team_check(Team *team)
{
    team->nodes_to_check = METER_INTERVAL;
    if (!team->stopped && !team->options.may_go_on(team->options.context))
        team->stopped = true;
}

static void check_leader(Meter *meter)
{
    Teammate *leader = (Teammate *)meter;
    Team *team = leader->team;
    count_nodes(leader);
    team_check(team);
    meter->stopped |= team->stopped;
    if (!meter->stopped && ++team->checks % CHECKS_PER_RECRUITMENT == 0 &&
        is_open(team->jobs_begun_and_ended))
        recruit(team);
}

static void share_job(Team *team)
{
    team->saturated = false;
    team->jobs_begun_and_ended++;
    recruit(team);
    take_part(team, &team->workspace->stack, check_leader);
    team->jobs_begun_and_ended++;
    for (uint64_t since_us = clock_now_us(); team->working > 0;) {
        if (atomic_exchange(&team->handed_back, false))
            take_part(team, &team->workspace->stack, check_leader);
        if (clock_wait_a_moment(since_us))
            team_check(team);
    }
}

void team_start(Team *team, const TeamOptions *options)
{
    *team = (Team){.options = *options,
                   .workspace = workspace_take(options->workspaces),
                   .most_at_once = 1,
                   .nodes_to_check = METER_INTERVAL};
}

uint64_t team_run(Team *team, const TeamJob *job)
{
    assert(!is_open(team->jobs_begun_and_ended));
    uint64_t before = team->nodes;
    uint64_t left = team->options.max_nodes - before;
    team->job = job;
    team->job_ends_at = before + (job->max_nodes < left ? job->max_nodes : left);

    if (job->wants_helpers)
        share_job(team);
    else
        take_part(team, &team->workspace->stack, check_leader);

    /* Many short jobs must add up to a check too. */
    uint64_t spent = team->nodes - before;
    team->nodes_to_check -= spent < METER_INTERVAL ? (int)spent + 1 : METER_INTERVAL;
    if (team->nodes >= team->options.max_nodes)
        team->stopped = true;
    else if (team->nodes_to_check <= 0)
        team_check(team);
    return spent;
}

void team_end(Team *team)
{
    if (team->helpers > 0) {
        team->stopped = true;
        for (uint64_t since_us = clock_now_us(); team->helpers > 0;)
            clock_wait_a_moment(since_us);
    }
    workspace_give_back(team->workspace);
}
