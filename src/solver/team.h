/* A team is the threads of one slice: the caller's, which leads, and the helpers that it borrows.
 *
 * The leader opens one job after another, such as a turn of a round, and works on each itself.
 * Helpers join whichever job is open, and stay through the short waits between jobs. A helper
 * leaves when its lender wants it back, or when it has been idle for too long. */
#ifndef SOLVER_TEAM_H
#define SOLVER_TEAM_H

#include "maxtile.h"
#include "solver/workspace.h"

/* Work that threads can share. `work` returns when the meter stops it, or it has nothing to add. */
typedef struct {
    void (*work)(void *state, BoardStack *stack, Meter *meter);
    void *state;
    bool wants_helpers;
    uint64_t max_nodes;
} TeamJob;

typedef struct {
    Workspaces *workspaces;
    const maxtile_lender *lender;
    uint64_t max_nodes;
    uint64_t helpers_after; /* nodes */
    /* Asked on the leader's thread every few hundred nodes. False ends the slice. */
    bool (*may_go_on)(void *context);
    void *context;
} TeamOptions;

typedef struct {
    TeamOptions options;
    Workspace *workspace; /* the leader's */
    int most_at_once;
    int nodes_to_check;
    unsigned checks;

    const TeamJob *job;
    uint64_t job_ends_at; /* in nodes */
    _Atomic uint64_t nodes;
    atomic_uint jobs_begun_and_ended; /* odd while one is open */
    atomic_int helpers;               /* lent, and not yet gone */
    atomic_int working;               /* those of them in the job */
    atomic_bool saturated;            /* the job has no work for more */
    atomic_bool handed_back;          /* a helper has left work undone */
    atomic_bool stopped;
} Team;

void team_start(Team *team, const TeamOptions *options);

/* Returns once no thread is in the job, which may be unfinished. Gives the nodes that it took. */
uint64_t team_run(Team *team, const TeamJob *job);

/* Asks at once whether the slice may go on. */
void team_check(Team *team);

/* Every helper has left when it returns. */
void team_end(Team *team);

#endif
