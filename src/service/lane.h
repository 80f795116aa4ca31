/* A pool in which every worker has a solver of its own. */
#ifndef SERVICE_LANE_H
#define SERVICE_LANE_H

#include "maxtile.h"
#include "thread/pool.h"

/* scheduler.h says what each is for. */
typedef enum { LANE_EXPRESS, LANE_BULK, LANE_MEDIUM, LANE_DEEP, LANE_COUNT } LaneName;

typedef struct {
    int threads;
    size_t memory_bytes; /* of each solver */
    const char *kernel;
    bool spreads; /* a search borrows the lane's idle workers */
} LaneOptions;

typedef struct Lane Lane;

/* NULL if memory or threads run out. */
Lane *lane_start(const LaneOptions *options);
void lane_stop(Lane *lane);

Pool *lane_pool(const Lane *lane);

/* From a job on that worker. The result lasts until the worker's next search; NULL is an error. */
const maxtile_result *lane_solve(Lane *lane, int worker, const maxtile_board *board,
                                 const maxtile_options *options);

/* Returns to the system the memory of solvers that have not been used since the call before. */
void lane_trim(Lane *lane);

#endif
