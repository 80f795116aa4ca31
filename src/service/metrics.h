/* Counters that any thread may add to, and their Prometheus text. The counters start as zero. */
#ifndef SERVICE_METRICS_H
#define SERVICE_METRICS_H

#include <stdatomic.h>
#include <stdint.h>

#include "format/text/buffer.h"
#include "maxtile.h"
#include "service/scheduler/scheduler.h"

enum {
    METRICS_MAX_ROUTES = 12,
    METRICS_STATUSES = 600, /* indexed by the HTTP status itself */
    METRICS_BUCKETS = 19,
    METRICS_SHARDS = 16,
    METRICS_RESULT_STATUSES = MAXTILE_UNREACHABLE + 1
};

typedef _Atomic uint64_t Counter;

typedef struct {
    Counter buckets[METRICS_BUCKETS]; /* not cumulative; the last has no upper bound */
    Counter sum_us;
} Histogram;

typedef struct {
    Histogram queue_waits;
    Counter results[METRICS_RESULT_STATUSES];
    Counter nodes;
    char gap[128]; /* so that two processors' counters share no cache line */
} SearchCounters;

typedef struct {
    Counter requests[METRICS_MAX_ROUTES][METRICS_STATUSES];
    Histogram durations[METRICS_MAX_ROUTES];
    /* One set for each processor. Sharing one would add a tenth to the cost of a small search. */
    SearchCounters searches[METRICS_SHARDS];
    Counter slow_clients;
    Counter connections;
    Counter buffered_bytes;
} Metrics;

/* The values that other modules keep, gathered for each scrape. */
typedef struct {
    const char *(*route_label)(int route); /* NULL past the last */
    const char *kernel;
    int workers;
    SchedulerLoad load;
    uint64_t dropped_log_lines;
} MetricsReadings;

void metrics_count_request(Metrics *metrics, int route, int status, uint64_t duration_us);
void metrics_count_result(Metrics *metrics, const maxtile_result *result, uint64_t queue_us);

void metrics_write(Buffer *out, const Metrics *metrics, const MetricsReadings *readings);

#endif
