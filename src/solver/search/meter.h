/* Counts a thread's work, and tells its search when to pause. */
#ifndef SOLVER_SEARCH_METER_H
#define SOLVER_SEARCH_METER_H

#include <stdbool.h>

/* A node is one move examined. This many take about a millisecond at the very worst. */
enum { METER_INTERVAL = 256 };

typedef struct Meter {
    int nodes_to_check;
    bool stopped;
    /* Called once `nodes_to_check` has run out. Sets both members anew. */
    void (*check)(struct Meter *meter);
} Meter;

/* Returns whether that was the time for a check. */
static inline bool meter_spend(Meter *meter, int nodes)
{
    meter->nodes_to_check -= nodes;
    if (meter->nodes_to_check > 0)
        return false;
    meter->check(meter);
    return true;
}

#endif
