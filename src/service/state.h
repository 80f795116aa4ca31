/* The inside of a Service, for this folder only. */
#ifndef SERVICE_STATE_H
#define SERVICE_STATE_H

#include "format/request.h"
#include "service/metrics.h"
#include "service/options.h"

typedef struct Service {
    ServiceOptions options;
    RequestLimits limits;
    Scheduler *scheduler;
    Metrics metrics;
    atomic_bool draining;
    _Atomic uint64_t next_id;
    uint64_t client_seed;
    uint64_t next_trim_us;
} Service;

#endif
