/* The service's settings. */
#ifndef SERVICE_OPTIONS_H
#define SERVICE_OPTIONS_H

#include "service/log.h"
#include "service/scheduler/scheduler.h"

/* The strings and the log must outlast the service. */
typedef struct {
    SchedulerOptions scheduler;
    size_t max_body_bytes;
    size_t buffer_bytes; /* for all requests together, beyond EXCHANGE_OWN_BYTES each */
    int max_time_limit_ms;
    const char *cors_origins; /* as cors.h describes; NULL for none */
    Log *log;
    bool access_log;
    bool probe_log; /* whether the access log has the probes that succeed */
} ServiceOptions;

#endif
