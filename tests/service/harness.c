#include "service/harness.h"

#include <stdio.h>
#include <unistd.h>

static Service *service;
static Log *service_log;

ServiceOptions small_service(void)
{
    return (ServiceOptions){.scheduler = {.threads = 1,
                                          .queue = 1,
                                          .memory_bytes = 8 << 20,
                                          .kernel = maxtile_kernel_name(0)},
                            .max_body_bytes = 1 << 20,
                            .buffer_bytes = 64 << 20,
                            .max_time_limit_ms = FOREVER_MS};
}

Service *harness_start(ServiceOptions options)
{
    options.log = service_log = log_start(STDERR_FILENO);
    service = service_start(&options);
    ck_assert(service_log && service);
    return service;
}

void harness_stop(void)
{
    AWAIT(metric("buffered_bytes") == 0);
    service_stop(service);
    log_stop(service_log);
}

static void resume(void *context)
{
    Call *call = context;
    call->answered = true;
    sem_post(&call->resumed);
}

Exchange *call_open(Call *call, Request request, const char *body)
{
    enum { PIECE = 4096 };
    *call = (Call){0};
    sem_init(&call->resumed, 0, 0);
    request.resume = resume;
    request.connection = call;
    while (!call->exchange) /* an injected failure may fall on this */
        call->exchange = service_open(service, &request);
    for (size_t size; (size = strnlen(body, PIECE)) > 0; body += size)
        service_receive(call->exchange, body, size);
    return call->exchange;
}

void call_submit(Call *call)
{
    call->awaited = true;
    service_submit(service, &call->exchange, 1);
}

void call_start(Call *call, Request request, const char *body)
{
    if (service_answer_at_once(call_open(call, request, body)))
        call->answered = true;
    else
        call_submit(call);
}

void call_post(Call *call, const char *path, const char *body)
{
    call_start(call, (Request){.method = "POST", .path = path}, body);
}

static void await_resume(Call *call)
{
    if (call->awaited)
        sem_wait(&call->resumed);
    call->awaited = false;
}

static char events[1 << 20];

static EventsState take_events(Call *call)
{
    await_resume(call);
    size_t size = sizeof events - 1 - call->taken_bytes;
    EventsState state = events_take(call->exchange, events + call->taken_bytes, &size);
    call->taken_bytes += size;
    events[call->taken_bytes] = '\0';
    return state;
}

const char *call_take_events(Call *call)
{
    ck_assert_int_ne(take_events(call), EVENTS_BROKEN);
    ck_assert(call->exchange->reply.streams);
    return events;
}

/* It allocates nothing, so that an injected failure falls on the service. */
Answer call_finish(Call *call)
{
    static char headers[2048];
    static char body[1 << 20];
    await_resume(call);
    const Reply *reply = &call->exchange->reply;
    for (int i = 0, used = 0; i < reply->header_count; i++)
        used += snprintf(headers + used, sizeof headers - (size_t)used, "%s: %s\n",
                         reply->headers[i].name, reply->headers[i].value);
    if (reply->streams)
        while (take_events(call) == EVENTS_GO_ON)
            call->awaited = events_await(call->exchange);
    size_t kept = reply->size < sizeof body ? reply->size : sizeof body - 1;
    memcpy(body, reply->streams ? events : reply->body, kept);
    body[kept] = '\0';
    Answer answer = {reply->status, headers, body};
    service_close(call->exchange, reply->status);
    return answer;
}

void call_abandon(Call *call)
{
    service_hang_up(call->exchange);
    assert_best_so_far(call_finish(call).body);
}

Answer ask(Request request, const char *body)
{
    Call call;
    call_start(&call, request, body);
    return call_finish(&call);
}

Answer get(const char *path)
{
    return ask((Request){.method = "GET", .path = path}, "");
}

Answer post(const char *path, const char *body)
{
    return ask((Request){.method = "POST", .path = path}, body);
}

uint64_t metric(const char *series)
{
    return metric_in(get("/metrics").body, series);
}

void assert_problem(Answer answer, int status, const char *code)
{
    char members[100];
    snprintf(members, sizeof members, "\"status\":%d,\"code\":\"%s\"", status, code);
    assert_contains(answer.body, members);
    ck_assert_int_eq(answer.status, status);
    assert_contains(answer.headers, "Content-Type: application/problem+json\n");
    assert_contains(answer.headers, "X-Request-Id: ");
    ck_assert_int_eq(count_of(answer.headers, "Retry-After: 1\n"), status == 503);
}
