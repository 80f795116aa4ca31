#include "service/service.h"

#include <assert.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "service/client.h"
#include "service/cors.h"
#include "service/events.h"
#include "service/routes.h"
#include "service/state.h"

enum { TRIM_US = 1000000 };

static uint64_t random_number(void)
{
    uint64_t number = 0;
    return getentropy(&number, sizeof number) == 0 ? number : clock_now_us();
}

Service *service_start(const ServiceOptions *options)
{
    Service *service = calloc(1, sizeof *service);
    if (!service)
        return NULL;
    maxtile_options defaults = MAXTILE_OPTIONS_INIT;
    service->options = *options;
    service->limits = (RequestLimits){defaults.time_limit_ms, options->max_time_limit_ms};
    service->next_id = random_number(); /* so that replicas do not repeat each other's ids */
    service->client_seed = random_number();
    service->scheduler = scheduler_start(&options->scheduler);
    if (service->scheduler)
        return service;
    free(service);
    return NULL;
}

void service_stop(Service *service)
{
    if (!service)
        return;
    scheduler_stop(service->scheduler);
    assert(service->metrics.buffered_bytes == 0); /* every charge has been refunded */
    free(service);
}

void service_tick(Service *service)
{
    uint64_t now_us = clock_now_us();
    if (now_us < service->next_trim_us)
        return;
    service->next_trim_us = now_us + TRIM_US;
    scheduler_trim(service->scheduler);
#ifdef __GLIBC__
    malloc_trim(0); /* glibc would otherwise keep all the heap of the busiest moment */
#endif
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

/* Returns whether the request was a preflight from an allowed origin. */
static bool answer_preflight(Exchange *exchange, const char *methods)
{
    const Request *request = &exchange->request;
    if (strcmp(request->method, "OPTIONS") != 0 ||
        !cors_allowed_origin(exchange->service->options.cors_origins, request->origin))
        return false;
    exchange_reply(exchange, 204, NULL, "", 0);
    exchange_add_header(exchange, "Access-Control-Allow-Methods", methods);
    exchange_add_header(
        exchange, "Access-Control-Allow-Headers",
        "Authorization, Content-Type, X-Request-Id, traceparent, tracestate, baggage");
    exchange_add_header(exchange, "Access-Control-Max-Age", "3600");
    return true;
}

static void refuse_method(Exchange *exchange)
{
    const char *allowed = exchange->route->work ? "POST" : "GET, HEAD";
    if (answer_preflight(exchange, allowed))
        return;
    Problem problem;
    const Request *request = &exchange->request;
    if (request->origin && strcmp(request->method, "OPTIONS") == 0)
        problem_set(&problem, PROBLEM_METHOD_NOT_ALLOWED,
                    "pages from '%s' may not call this server; to allow them, name that origin in "
                    "the server's --cors-origins",
                    excerpt(request->origin, strlen(request->origin)).text);
    else
        problem_set(&problem, PROBLEM_METHOD_NOT_ALLOWED, "%s takes %s", request->path,
                    exchange->route->work ? "POST, with the board in the body" : "GET or HEAD");
    exchange_refuse(exchange, &problem);
    exchange_add_header(exchange, "Allow", allowed);
}

static bool check_body_size(const Service *service, uint64_t bytes, Problem *problem)
{
    size_t limit = service->options.max_body_bytes;
    if (bytes <= limit)
        return true;
    problem_set(problem, PROBLEM_BODY_TOO_LARGE, "the body is too large; send at most %zu bytes",
                limit);
    return problem_limit(problem, limit);
}

static bool check_request(const Exchange *exchange, Problem *problem)
{
    const Request *request = &exchange->request;
    if (!route_exists(exchange->route))
        return problem_set(problem, PROBLEM_NOT_FOUND,
                           "there is nothing at '%s'; POST a board to /solve, probe /health or "
                           "/ready, or see /openapi.yaml for every route",
                           excerpt(request->path, strlen(request->path)).text);
    if (exchange->route->work && request->over_connection_limit)
        return problem_set(problem, PROBLEM_OVERLOADED,
                           "the server has too many connections; try again shortly");
    return check_body_size(exchange->service, request->announced_bytes, problem);
}

Exchange *service_open(Service *service, const Request *request)
{
    Exchange *exchange = malloc(sizeof *exchange);
    if (!exchange)
        return NULL;
    memset(exchange, 0, offsetof(Exchange, request));
    exchange->request = *request;
    exchange->service = service;
    exchange->route = route_find(request->path);
    exchange->arrival_us = clock_now_us();
    exchange->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    atomic_init(&exchange->owners, 1);
    assign_id(exchange);
    Problem problem;
    if (route_exists(exchange->route) && !allows_method(exchange->route, request->method))
        refuse_method(exchange);
    else if (!check_request(exchange, &problem))
        exchange_refuse(exchange, &problem);
    return exchange;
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
    exchange->arrival_us = clock_now_us(); /* a slow upload does not use up the time limit */
    return false;
}

/* Called once all tasks have ended. Sets the reply, unless events are already being sent. */
static void conclude(Exchange *exchange)
{
    if (exchange->work)
        exchange->route->work->finish(exchange);
    exchange_drop_input(exchange);
    if (exchange->reply.streams) {
        if (exchange->failed)
            exchange->problem_code = problem_code(exchange->failure.kind);
    } else if (exchange->failed) {
        exchange_refuse(exchange, &exchange->failure);
    } else {
        /* From here on, the exchange holds only its reply. */
        if (exchange->charged_bytes > exchange->output.length)
            exchange_refund(exchange, exchange->charged_bytes - exchange->output.length);
        if (exchange->request.wants_events) {
            events_reply_whole(exchange);
        } else {
            buffer_add(&exchange->output, "\n");
            exchange_reply_output(exchange, "application/json");
        }
    }
}

static void finish_job(Job *job)
{
    Exchange *exchange = (Exchange *)job;
    conclude(exchange);
    pthread_mutex_lock(&exchange->lock);
    exchange->finished = true;
    /* If the transport is waiting, it is still an owner. Let it be the last one, since memory is
     * freed fastest by the thread that allocated it. */
    bool awaited = exchange->awaited;
    if (awaited)
        exchange->owners--;
    exchange_unlock_and_resume(exchange);
    if (!awaited)
        exchange_release(exchange);
}

static bool start_job(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    const Request *request = &exchange->request;
    Problem problem;
    if (request->unpack_form && !request->unpack_form(request->connection, &problem))
        return exchange_fail(exchange, &problem);
    task->run = exchange->route->work->start;
    return task->run(task, slice);
}

static Task *prepare_job(Exchange *exchange)
{
    const Handler *handler = exchange->route->work;
    Request *request = &exchange->request;
    request->wants_events &= handler->searches;
    exchange->job.client_id =
        client_id(request->peer, request->client_header, exchange->service->client_seed);
    exchange->job.finish = finish_job;
    exchange->task.job = &exchange->job;
    exchange->task.run = start_job;
    exchange->task.work_left.unread_bytes = exchange->input.length;
    exchange->last_event_us = exchange->arrival_us;
    exchange->awaited = true;
    exchange->owners++;
    return &exchange->task;
}

void service_submit(Service *service, Exchange *const *exchanges, int count)
{
    assert(count <= SERVICE_MAX_SUBMITTED);
    Task *tasks[SERVICE_MAX_SUBMITTED];
    for (int i = 0; i < count; i++)
        tasks[i] = prepare_job(exchanges[i]);
    if (count > 0)
        scheduler_submit(service->scheduler, tasks, count);
}

bool service_is_working(Exchange *exchange)
{
    return !exchange->finished;
}

bool service_can_answer_early(const Exchange *exchange)
{
    return exchange->route->work->searches;
}

void service_hang_up(Exchange *exchange)
{
    if (!atomic_exchange(&exchange->hung_up, true))
        scheduler_stop_job(exchange->service->scheduler, &exchange->job);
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

void service_close(Exchange *exchange, int status)
{
    Service *service = exchange->service;
    if (exchange->hung_up)
        status = STATUS_CLIENT_LEFT;
    uint64_t duration_us = clock_now_us() - exchange->arrival_us;
    metrics_count_request(&service->metrics, route_index(exchange->route), status, duration_us);
    bool is_quiet = exchange->route->is_probe && status == 200 && !service->options.probe_log;
    if (service->options.access_log && !is_quiet)
        log_request(exchange, status, duration_us);
    if (exchange->job.finish && !exchange->finished)
        service_hang_up(exchange);
    exchange_release(exchange);
}
