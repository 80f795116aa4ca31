/* The calling thread's meter: it stops at a deadline, a node limit or the caller's word. */
#ifndef SOLVER_WATCH_H
#define SOLVER_WATCH_H

#include "search/meter.h"

typedef struct {
    uint64_t deadline_us;              /* UINT64_MAX for none */
    uint64_t max_nodes;                /* likewise */
    bool (*keep_going)(void *context); /* asked about once a millisecond; may be NULL */
    void *context;
} WatchOptions;

typedef struct {
    Meter meter;
    WatchOptions options;
    uint64_t share_ends_us;
    uint64_t next_report_us;
    bool expired; /* for good, not just this share */
} Watch;

void watch_start(Watch *watch, const WatchOptions *options, uint64_t now_us);

/* Gives the next search one of `shares` equal parts of the time that is left. */
void watch_share(Watch *watch, int shares);

#endif
