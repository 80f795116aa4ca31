/* One simulated worker on the real queue, with a simulated clock. The queue's tests and the
 * comparison of policies both use it. */
#ifndef SERVICE_SCHEDULER_SIMULATION_H
#define SERVICE_SCHEDULER_SIMULATION_H

#include "service/scheduler/queue.h"

enum { SIMULATED_SLICE_US = 250, MAX_WORKS = 20000 };
#define ENDLESS_US (UINT64_C(1) << 50)

typedef struct Work Work;
typedef struct Simulation Simulation;

/* Says what work is left, before each wait. */
typedef WorkLeft Forecaster(const Simulation *simulation, const Work *work);

/* What a caller says about a piece of work. Only `size_us` is required. */
typedef struct {
    uint64_t client;
    Job *job; /* the batch that it is an item of, or NULL for a request of its own */
    uint64_t size_us;
    uint64_t limit_us;      /* from its arrival; 0 for none */
    Forecaster *forecaster; /* NULL if it never has a forecast */
    double error;           /* for the forecaster's use */
    bool repeats;           /* its client sends it again as soon as it ends */
} WorkOrder;

struct Work {
    Task task; /* first, so that a pointer to it leads back here */
    Job own_job;
    WorkOrder order;
    uint64_t arrival_us;
    uint64_t done_us;
    uint64_t ended_us; /* 0 until it finishes or reaches its deadline */
};

struct Simulation {
    FairQueue queue;
    uint64_t now_us;
    int count;
    Work works[MAX_WORKS];
};

/* Aborts if memory runs out. Free it with free(). */
Simulation *simulation_new(void);

Work *simulation_add(Simulation *simulation, WorkOrder order);

/* Runs one slice, and returns its work, or NULL if none waits. */
Work *simulation_step(Simulation *simulation);

/* Runs or idles until this much more time has passed. */
void simulation_run(Simulation *simulation, uint64_t us);

bool work_is_finished(const Work *work);
int simulation_finished(const Simulation *simulation);
uint64_t simulation_client_us(const Simulation *simulation, uint64_t client);

/* A forecast of this much, with the time that the work's limit leaves. */
WorkLeft forecast_of(const Simulation *simulation, const Work *work, uint64_t remaining_us);

#endif
