/* Counts a thread's work, and tells its search when to stop. */
#ifndef SEARCH_METER_H
#define SEARCH_METER_H

#include <stdbool.h>
#include <stdint.h>

/* A node is a board produced. This many take about a millisecond at the very worst. */
enum { METER_INTERVAL = 128 };

typedef struct Meter {
    uint64_t nodes;
    uint64_t next_check;
    /* Called once `nodes` reaches `next_check`, which it then moves on. */
    bool (*may_go_on)(struct Meter *meter);
    void *context;
} Meter;

/* False means stop. */
static inline bool meter_spend(Meter *meter, int nodes)
{
    meter->nodes += (uint64_t)nodes;
    return meter->nodes < meter->next_check || meter->may_go_on(meter);
}

#endif
