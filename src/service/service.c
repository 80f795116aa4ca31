#include "service/service.h"

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "service/cors.h"
#include "service/routes.h"
#include "service/state.h"
#include "thread/clock.h"

enum {
    /* Reading this much takes about a millisecond. */
    EXPRESS_BODY_BYTES = 32 << 10,
    /* Recorded, as nginx does, when the client did not stay for its reply. Never sent. */
    STATUS_CLIENT_LEFT = 499
};

Service *service_start(const ServiceOptions *options)
{
    Service *service = calloc(1, sizeof *service);
    if (!service)
        return NULL;
    maxtile_options defaults = MAXTILE_OPTIONS_INIT;
    service->options = *options;
    service->limits = (RequestLimits){defaults.time_limit_ms, options->max_time_limit_ms};
    uint64_t first_id = 0; /* random, so that replicas do not repeat each other's ids */
    service->next_id = getentropy(&first_id, sizeof first_id) == 0 ? first_id : clock_now_us();
    service->scheduler = scheduler_start(&options->scheduler, &service->metrics);
    if (service->scheduler)
        return service;
    free(service);
    return NULL;
}

void service_stop(Service *service)
{
    if (service)
        scheduler_stop(service->scheduler);
    free(service);
}

void service_drain(Service *service)
{
    service->draining = true;
}

bool service_is_draining(const Service *service)
{
    return service->draining;
}

void service_hurry(Service *service)
{
    scheduler_hurry(service->scheduler);
}

Metrics *service_metrics(Service *service)
{
    return &service->metrics;
}

/* The client's own id is kept if it is harmless in a header and a log. */
static void assign_id(Exchange *exchange)
{
    static const char allowed[] =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_.:=+/@";
    const char *offered = exchange->request.offered_id;
    size_t length = offered ? strspn(offered, allowed) : 0;
    if (length > 0 && length <= REQUEST_ID_MAX && !offered[length]) {
        memcpy(exchange->id, offered, length);
        return;
    }
    uint64_t number = exchange->service->next_id++;
    for (int digit = 15; digit >= 0; digit--, number /= 16)
        exchange->id[digit] = allowed[number % 16];
}

static bool allows_method(const Route *route, const char *method)
{
    if (route->work)
        return strcmp(method, "POST") == 0;
    return strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
}

static void refuse_method(Exchange *exchange)
{
    const Service *service = exchange->service;
    const char *allowed = exchange->route->work ? "POST" : "GET, HEAD";
    if (cors_answer_preflight(exchange, service->options.cors_origins, allowed))
        return;
    Problem problem;
    problem_set(&problem, PROBLEM_METHOD_NOT_ALLOWED, "%s takes %s", exchange->request.path,
                exchange->route->work ? "POST, with the board in the body" : "GET or HEAD");
    exchange_refuse(exchange, &problem);
    exchange_add_header(exchange, "Allow", allowed);
}

static bool check_body_size(const Service *service, uint64_t bytes, Problem *problem)
{
    return bytes <= service->options.max_body_bytes ||
           problem_set(problem, PROBLEM_BODY_TOO_LARGE,
                       "the body is too large; send at most %zu bytes",
                       service->options.max_body_bytes);
}

static bool check_request(const Exchange *exchange, Problem *problem)
{
    const Request *request = &exchange->request;
    if (!route_exists(exchange->route))
        return problem_set(
            problem, PROBLEM_NOT_FOUND,
            "there is nothing at '%s'; POST a board to /solve, or see /openapi.yaml for "
            "every route",
            excerpt(request->path, strlen(request->path)).text);
    if (exchange->route->work && request->over_connection_limit)
        return problem_set(problem, PROBLEM_OVERLOADED,
                           "the server has too many connections; try again shortly");
    return check_body_size(exchange->service, request->announced_bytes, problem);
}

void service_open(Service *service, Exchange *exchange, const Request *request)
{
    *exchange = (Exchange){.request = *request,
                           .service = service,
                           .route = route_find(request->path),
                           .ticket = {.arrival_us = clock_now_us(), .hung_up = request->hung_up}};
    assign_id(exchange);
    Problem problem;
    if (route_exists(exchange->route) && !allows_method(exchange->route, request->method))
        refuse_method(exchange);
    else if (!check_request(exchange, &problem))
        exchange_refuse(exchange, &problem);
}

bool service_receive(Exchange *exchange, const char *bytes, size_t size)
{
    if (exchange->reply.status || !exchange->route->work)
        return false;
    Problem problem;
    if (check_body_size(exchange->service, exchange->input.length + size, &problem) &&
        exchange_charge(exchange, size, &problem)) {
        buffer_add_bytes(&exchange->input, bytes, size);
        if (!exchange->input.failed)
            return true;
        problem_out_of_memory(&problem);
    }
    exchange_refuse(exchange, &problem);
    return false;
}

bool service_answer_at_once(Exchange *exchange)
{
    if (!exchange->reply.status && exchange->route->answer)
        exchange->route->answer(exchange);
    if (exchange->reply.status)
        return true;
    exchange->ticket.arrival_us = clock_now_us(); /* a slow upload does not use up the time limit */
    return false;
}

static void work(PoolJob *job, int worker)
{
    Exchange *exchange = (Exchange *)job;
    exchange->route->work(exchange, worker);
}

void service_submit(Service *service, Exchange *const *exchanges, int count,
                    void (*resume)(Exchange *exchange))
{
    PoolJob *jobs[LANE_BULK + 1][SERVICE_MAX_SUBMITTED];
    int counts[LANE_BULK + 1] = {0};
    for (int i = 0; i < count; i++) {
        Exchange *exchange = exchanges[i];
        exchange->resume = resume;
        exchange->job.run = work;
        exchange->lane = exchange->input.length <= EXPRESS_BODY_BYTES ? LANE_EXPRESS : LANE_BULK;
        jobs[exchange->lane][counts[exchange->lane]++] = &exchange->job;
    }
    for (LaneName lane = LANE_EXPRESS; lane <= LANE_BULK; lane++)
        if (counts[lane] > 0)
            scheduler_run_all(service->scheduler, lane, jobs[lane], counts[lane]);
}

static void log_request(const Exchange *exchange, int status, uint64_t duration_us)
{
    Buffer line = log_begin(status >= 500 ? "warning" : "info", "request");
    log_add_text(&line, "request_id", exchange->id);
    log_add_text(&line, "method", exchange->request.method);
    log_add_text(&line, "path", exchange->request.path);
    log_add_number(&line, "status", (uint64_t)status);
    if (exchange->problem_code)
        log_add_text(&line, "code", exchange->problem_code);
    log_add_number(&line, "duration_us", duration_us);
    log_add_number(&line, "reply_bytes", exchange->reply.size);
    log_end(exchange->service->options.log, &line);
}

void service_close(Exchange *exchange, bool delivered)
{
    Service *service = exchange->service;
    bool left = !delivered || *exchange->request.hung_up;
    int status = left ? STATUS_CLIENT_LEFT : exchange->reply.status;
    uint64_t duration_us = clock_now_us() - exchange->ticket.arrival_us;
    metrics_count_request(&service->metrics, route_index(exchange->route), status, duration_us);
    if (service->options.access_log)
        log_request(exchange, status, duration_us);
    exchange_release(exchange);
}
