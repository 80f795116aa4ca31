#include "service/scheduler/simulation.h"

#include <stdlib.h>

Simulation *simulation_new(void)
{
    Simulation *simulation = calloc(1, sizeof *simulation);
    if (!simulation)
        abort();
    return simulation;
}

WorkLeft forecast_of(const Simulation *simulation, const Work *work, uint64_t remaining_us)
{
    WorkLeft work_left = {.remaining_us = remaining_us};
    uint64_t due_us = work->task.due_us;
    if (due_us)
        work_left.allowed_us = due_us > simulation->now_us ? due_us - simulation->now_us : 1;
    return work_left;
}

static void push(Simulation *simulation, Work *work)
{
    Forecaster *forecaster = work->order.forecaster;
    work->task.work_left = forecaster ? forecaster(simulation, work) : (WorkLeft){0};
    queue_push(&simulation->queue, &work->task);
}

Work *simulation_add(Simulation *simulation, WorkOrder order)
{
    if (simulation->count == MAX_WORKS)
        abort();
    Work *work = &simulation->works[simulation->count++];
    *work = (Work){.task.job = order.job ? order.job : &work->own_job,
                   .task.due_us = order.limit_us ? simulation->now_us + order.limit_us : 0,
                   .own_job.client_id = order.client,
                   .order = order,
                   .arrival_us = simulation->now_us};
    if (work->task.job->live_tasks++ == 0)
        queue_open_job(&simulation->queue, work->task.job);
    push(simulation, work);
    return work;
}

bool work_is_finished(const Work *work)
{
    return work->done_us == work->order.size_us;
}

static void end_work(Simulation *simulation, Work *work)
{
    work->ended_us = simulation->now_us;
    if (--work->task.job->live_tasks == 0)
        queue_close_job(&simulation->queue, work->task.job);
    if (work->order.repeats)
        simulation_add(simulation, work->order);
}

Work *simulation_step(Simulation *simulation)
{
    Turn turn = queue_pop(&simulation->queue, simulation->now_us);
    Work *work = (Work *)turn.task;
    if (!work)
        return NULL;
    bool is_late = work->task.due_us && simulation->now_us >= work->task.due_us;
    uint64_t left_us = is_late ? 0 : work->order.size_us - work->done_us;
    uint64_t us = left_us < SIMULATED_SLICE_US ? left_us : SIMULATED_SLICE_US;
    work->done_us += us;
    simulation->now_us += us;
    queue_charge(&simulation->queue, &turn, us, simulation->queue.length > 0 ? us : 0);
    if (us == left_us)
        end_work(simulation, work);
    else
        push(simulation, work);
    return work;
}

void simulation_run(Simulation *simulation, uint64_t us)
{
    uint64_t end_us = simulation->now_us + us;
    while (simulation->now_us < end_us)
        if (!simulation_step(simulation))
            simulation->now_us = end_us;
}

int simulation_finished(const Simulation *simulation)
{
    int count = 0;
    for (int i = 0; i < simulation->count; i++)
        count += work_is_finished(&simulation->works[i]);
    return count;
}

uint64_t simulation_client_us(const Simulation *simulation, uint64_t client)
{
    uint64_t us = 0;
    for (int i = 0; i < simulation->count; i++)
        if (simulation->works[i].task.job->client_id == client)
            us += simulation->works[i].done_us;
    return us;
}
