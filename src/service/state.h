/* The inside of a Service, for this folder only. */
#ifndef SERVICE_STATE_H
#define SERVICE_STATE_H

#include "service/service.h"

struct Service {
    ServiceOptions options;
    RequestLimits limits;
    Scheduler *scheduler;
    Metrics metrics;
    atomic_bool draining;
    _Atomic uint64_t next_id;
};

#endif
