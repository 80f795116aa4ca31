/* The service, apart from its sockets. A transport takes each request through these steps:
 *
 *     service_open
 *     service_receive, for each piece of the body
 *     service_answer_at_once, and if that returns false, service_submit and a wait for `resume`
 *     (it sends exchange->reply)
 *     service_close, also if the client leaves before the body's end
 *
 * None of them blocks, parses a body or searches. */
#ifndef SERVICE_SERVICE_H
#define SERVICE_SERVICE_H

#include "service/exchange.h"
#include "service/log.h"
#include "service/metrics.h"
#include "service/scheduler.h"

/* What it points to must outlast the service. */
typedef struct {
    SchedulerOptions scheduler;
    size_t max_body_bytes;
    size_t buffer_bytes; /* for all bodies and replies together, beyond EXCHANGE_OWN_BYTES each */
    int max_time_limit_ms;
    const char *cors_origins; /* as cors.h describes; NULL for none */
    Log *log;
    bool access_log;
} ServiceOptions;

typedef struct Service Service;

/* NULL if memory or threads run out. */
Service *service_start(const ServiceOptions *options);

/* Every exchange must be closed. */
void service_stop(Service *service);

/* Turns /ready to 503. Requests are still served. */
void service_drain(Service *service);
bool service_is_draining(const Service *service);

/* From now on, every search ends at once with its best so far. */
void service_hurry(Service *service);

Metrics *service_metrics(Service *service);

/* A request that can be refused without its body has its reply when this returns. */
void service_open(Service *service, Exchange *exchange, const Request *request);

/* False if the bytes were thrown away, because the request is refused or takes no body. */
bool service_receive(Exchange *exchange, const char *bytes, size_t size);

/* Whether the reply is ready, without a worker. */
bool service_answer_at_once(Exchange *exchange);

enum { SERVICE_MAX_SUBMITTED = POOL_MAX_SUBMITTED };

/* Takes up to SERVICE_MAX_SUBMITTED exchanges. `resume` is called once for each, on another thread,
 * when its reply is ready. */
void service_submit(Service *service, Exchange *const *exchanges, int count,
                    void (*resume)(Exchange *exchange));

/* Counts and logs the request, and frees what it holds. */
void service_close(Exchange *exchange, bool delivered);

#endif
