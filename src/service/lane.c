#include "service/lane.h"

#include <pthread.h>
#include <stdlib.h>

typedef enum { SOLVER_TRIMMED, SOLVER_RESTING, SOLVER_USED } SolverState;

typedef struct {
    pthread_mutex_t lock; /* keeps a trim from meeting a search */
    maxtile_solver *solver;
    SolverState state;
} Seat;

struct Lane {
    Pool *pool;
    int seat_count;
    Seat seats[];
};

static bool lend(void *pool, void (*help)(void *search), void *search)
{
    return pool_lend(pool, help, search);
}

static bool recalled(void *pool)
{
    return pool_is_wanted(pool);
}

static bool add_seats(Lane *lane, const LaneOptions *options)
{
    maxtile_lender lender = {lend, recalled, lane->pool};
    maxtile_config config = MAXTILE_CONFIG_INIT;
    config.memory_bytes = options->memory_bytes;
    config.kernel = options->kernel;
    if (options->spreads) {
        config.threads = options->threads;
        config.lender = &lender;
    }
    for (; lane->seat_count < options->threads; lane->seat_count++) {
        Seat *seat = &lane->seats[lane->seat_count];
        *seat = (Seat){.lock = PTHREAD_MUTEX_INITIALIZER};
        if (maxtile_solver_new(&config, &seat->solver) != MAXTILE_OK)
            return false;
    }
    return true;
}

Lane *lane_start(const LaneOptions *options)
{
    Lane *lane = calloc(1, sizeof *lane + (size_t)options->threads * sizeof(Seat));
    if (!lane)
        return NULL;
    lane->pool = pool_start(&(PoolOptions){options->threads});
    if (lane->pool && add_seats(lane, options))
        return lane;
    lane_stop(lane);
    return NULL;
}

void lane_stop(Lane *lane)
{
    if (!lane)
        return;
    pool_stop(lane->pool);
    for (int i = 0; i < lane->seat_count; i++)
        maxtile_solver_free(lane->seats[i].solver);
    free(lane);
}

Pool *lane_pool(const Lane *lane)
{
    return lane->pool;
}

const maxtile_result *lane_solve(Lane *lane, int worker, const maxtile_board *board,
                                 const maxtile_options *options)
{
    Seat *seat = &lane->seats[worker];
    const maxtile_result *result = NULL;
    pthread_mutex_lock(&seat->lock);
    maxtile_error error = maxtile_solve(seat->solver, board, options, &result);
    seat->state = SOLVER_USED;
    pthread_mutex_unlock(&seat->lock);
    return error == MAXTILE_OK ? result : NULL;
}

void lane_trim(Lane *lane)
{
    for (Seat *seat = lane->seats; seat < lane->seats + lane->seat_count; seat++) {
        if (pthread_mutex_trylock(&seat->lock) != 0)
            continue;
        if (seat->state == SOLVER_RESTING)
            maxtile_solver_trim(seat->solver);
        seat->state = seat->state == SOLVER_USED ? SOLVER_RESTING : SOLVER_TRIMMED;
        pthread_mutex_unlock(&seat->lock);
    }
}
