/* `make bench-policies`: compares ways to order searches, on the real queue with a simulated clock.
 *
 * A policy is what each search tells the queue about itself. So every policy runs with the queue's
 * steady shares and its trading of turns, and only the order differs. The last row alone is the
 * service's. Forecasts come after a first look, and are off by a random factor that drifts. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "service/scheduler/simulation.h"
#include "support/random.h"

enum {
    SEEDS = 10,
    BLIND_US = 750,    /* a search has no forecast until it has had this much */
    SEARCH_US = 20000, /* about a full 20×20 board at 13 moves */
    ITEM_US = 2000,    /* and at 11 moves */
    /* An order is passed on as a forecast so large that the queue's corrections do not alter it. */
    ORDER_OFFSET_US = 100000000,
    ORDER_SCALE = 1000
};

static uint64_t seed;
static double worst_error;

/* ---- Policies ---- */

/* The logarithm of the error swings between its start and a fifth of that, the other way. */
static uint64_t forecast_us(const Work *work)
{
    double part_done = (double)work->done_us / (double)work->order.size_us;
    double error = pow(work->order.error, 0.4 + 0.6 * cos(3 * M_PI * part_done));
    return 1 + (uint64_t)((double)(work->order.size_us - work->done_us) * error);
}

static uint64_t first_estimate_us(const Work *work)
{
    return (uint64_t)((double)work->order.size_us * work->order.error);
}

static bool is_blind(const Work *work)
{
    return work->done_us < (work->order.job ? SIMULATED_SLICE_US : BLIND_US);
}

static WorkLeft in_order_of(uint64_t us)
{
    return (WorkLeft){.remaining_us = ORDER_OFFSET_US + ORDER_SCALE * us};
}

static WorkLeft least_time(const Simulation *simulation, const Work *work)
{
    (void)simulation;
    return in_order_of(work->done_us);
}

static WorkLeft first_come(const Simulation *simulation, const Work *work)
{
    return in_order_of(SEARCH_US * (uint64_t)(work - simulation->works));
}

static WorkLeft shortest_estimate(const Simulation *simulation, const Work *work)
{
    (void)simulation;
    return is_blind(work) ? (WorkLeft){0} : in_order_of(first_estimate_us(work));
}

/* The time that equal sharing would have given any search that was there from the start. */
static double virtual_us;
static double virtual_end_us[MAX_WORKS];
static uint64_t virtual_clock_us;

static void advance_virtual_time(const Simulation *simulation)
{
    int sharing = 0;
    for (int i = 0; i < simulation->count; i++)
        sharing += virtual_end_us[i] > virtual_us;
    virtual_us += (double)(simulation->now_us - virtual_clock_us) / fmax(sharing, 1);
    virtual_clock_us = simulation->now_us;
}

/* The Fair Sojourn Protocol runs searches in the order in which equal sharing would end them. PSBS
 * adds that those which should have ended by now share the worker equally. */
static WorkLeft psbs(const Simulation *simulation, const Work *work)
{
    advance_virtual_time(simulation);
    double *end_us = &virtual_end_us[work - simulation->works];
    if (work->done_us == 0)
        *end_us = virtual_us + (double)first_estimate_us(work);
    if (is_blind(work))
        return (WorkLeft){0};
    return *end_us <= virtual_us ? (WorkLeft){0} : in_order_of((uint64_t)*end_us);
}

static WorkLeft shortest_remaining(const Simulation *simulation, const Work *work)
{
    (void)simulation;
    return (WorkLeft){.remaining_us = is_blind(work) ? 0 : forecast_us(work)};
}

static WorkLeft shortest_feasible(const Simulation *simulation, const Work *work)
{
    return forecast_of(simulation, work, is_blind(work) ? 0 : forecast_us(work));
}

/* ---- Workloads. Each returns the share of the worker's time that ended in proofs. ---- */

/* Between 1/most and most, evenly on a logarithmic scale. */
static double random_factor(double most)
{
    return pow(most, random_between(&seed, -1000, 1000) / 1000.0);
}

static Work *add(Simulation *simulation, WorkOrder order, double spread)
{
    order.size_us = (uint64_t)((double)order.size_us * random_factor(spread));
    order.error = random_factor(worst_error);
    return simulation_add(simulation, order);
}

static double useful_share(Simulation *simulation, uint64_t us)
{
    simulation_run(simulation, us);
    uint64_t useful_us = 0;
    for (int i = 0; i < simulation->count; i++)
        useful_us += work_is_finished(&simulation->works[i]) ? simulation->works[i].done_us : 0;
    return (double)useful_us / (double)simulation->now_us;
}

static double batch(Simulation *simulation, Forecaster *policy)
{
    enum { ITEMS = 500, LIMIT_US = ITEMS * ITEM_US / 3 };
    Job job = {0};
    for (int i = 0; i < ITEMS; i++)
        add(simulation, (WorkOrder){0, &job, ITEM_US, LIMIT_US, .forecaster = policy}, 1.25);
    return useful_share(simulation, LIMIT_US);
}

static double burst(Simulation *simulation, Forecaster *policy, uint64_t clients)
{
    enum { REQUESTS = 90, LIMIT_US = REQUESTS * SEARCH_US / 3 };
    for (uint64_t i = 0; i < REQUESTS; i++)
        add(simulation, (WorkOrder){i % clients, NULL, SEARCH_US, LIMIT_US, .forecaster = policy},
            1.25);
    return useful_share(simulation, LIMIT_US);
}

static double one_client(Simulation *simulation, Forecaster *policy)
{
    return burst(simulation, policy, 1);
}

static double many_clients(Simulation *simulation, Forecaster *policy)
{
    return burst(simulation, policy, UINT64_MAX);
}

/* Arrivals at twice the capacity. Every `hard_every`th request could never finish. */
static double arrivals(Simulation *simulation, Forecaster *policy, double spread, int hard_every)
{
    enum { REQUESTS = 400, LIMIT_US = 10 * SEARCH_US };
    for (int i = 1; i <= REQUESTS; i++) {
        uint64_t size_us = i % hard_every == 0 ? 1000 * SEARCH_US : SEARCH_US;
        add(simulation, (WorkOrder){0, NULL, size_us, LIMIT_US, .forecaster = policy}, spread);
        simulation_run(simulation, SEARCH_US / 2);
    }
    return useful_share(simulation, 0);
}

static double steady(Simulation *simulation, Forecaster *policy)
{
    return arrivals(simulation, policy, 1.25, MAX_WORKS);
}

static double mixed(Simulation *simulation, Forecaster *policy)
{
    return arrivals(simulation, policy, 10, 5);
}

typedef double Workload(Simulation *simulation, Forecaster *policy);

static double average(Workload *workload, Forecaster *policy)
{
    double sum = 0;
    for (int run = 1; run <= SEEDS; run++) {
        seed = (uint64_t)run;
        virtual_us = 0;
        virtual_clock_us = 0;
        Simulation *simulation = simulation_new();
        sum += workload(simulation, policy);
        free(simulation);
    }
    return sum / SEEDS;
}

static void print_row(const char *name, Forecaster *policy)
{
    Workload *const workloads[] = {batch, one_client, many_clients, steady, mixed};
    printf("| %s |", name);
    for (size_t i = 0; i < sizeof workloads / sizeof *workloads; i++)
        printf(" %.2f |", average(workloads[i], policy));
    putchar('\n');
}

int main(void)
{
    const double worst_errors[] = {1, 3, 10};
    puts("The share of an overloaded worker's time that ends in proofs.");
    for (size_t i = 0; i < sizeof worst_errors / sizeof *worst_errors; i++) {
        worst_error = worst_errors[i];
        printf("\n| forecasts within a factor of %.0f | batch of 500 | 90 of one client "
               "| 90 clients | steady, alike | steady, mixed |\n"
               "| --- | --- | --- | --- | --- | --- |\n",
               worst_error);
        print_row("least time first", least_time);
        print_row("first come, first served", first_come);
        print_row("shortest first estimate", shortest_estimate);
        print_row("fair sojourn (PSBS)", psbs);
        print_row("shortest remaining", shortest_remaining);
        print_row("shortest remaining that can finish", shortest_feasible);
    }
}
