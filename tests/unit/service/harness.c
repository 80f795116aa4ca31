#include "unit/service/harness.h"

#include <stdio.h>
#include <unistd.h>

static Service *service;
static Log *service_log;

ServiceOptions small_service(void)
{
    return (ServiceOptions){.scheduler = {.threads = 1, .queue = 1, .memory_bytes = 8 << 20},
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
    ck_assert_uint_eq(metric("buffered_bytes"), 0);
    service_stop(service);
    log_stop(service_log);
}

static void resume(Exchange *exchange)
{
    Call *call = (Call *)exchange;
    call->answered = true;
    sem_post(&call->resumed);
}

static void call_start(Call *call, Request request, const char *body)
{
    enum { PIECE = 4096 };
    *call = (Call){0};
    sem_init(&call->resumed, 0, 0);
    request.hung_up = &call->hung_up;
    service_open(service, &call->exchange, &request);
    for (size_t size; (size = strnlen(body, PIECE)) > 0; body += size)
        service_receive(&call->exchange, body, size);
    if (service_answer_at_once(&call->exchange))
        resume(&call->exchange);
    else
        service_submit(service, &(Exchange *){&call->exchange}, 1, resume);
}

void call_post(Call *call, const char *path, const char *body)
{
    call_start(call, (Request){.method = "POST", .path = path}, body);
}

/* It allocates nothing, so that an injected failure falls on the service. */
Answer call_finish(Call *call)
{
    static char headers[2048];
    static char body[1 << 20];
    sem_wait(&call->resumed);
    const Reply *reply = &call->exchange.reply;
    for (int i = 0, used = 0; i < reply->header_count; i++)
        used += snprintf(headers + used, sizeof headers - (size_t)used, "%s: %s\n",
                         reply->headers[i].name, reply->headers[i].value);
    size_t kept = reply->size < sizeof body ? reply->size : sizeof body - 1;
    memcpy(body, reply->body, kept);
    body[kept] = '\0';
    Answer answer = {reply->status, headers, body};
    service_close(&call->exchange, true);
    return answer;
}

void call_abandon(Call *call)
{
    call->hung_up = true;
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
