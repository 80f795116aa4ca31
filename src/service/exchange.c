#include "service/exchange.h"

#include <assert.h>
#include <stdlib.h>

#include "format/write/reply.h"
#include "service/cors.h"
#include "service/state.h"

static const char problem_type[] = "application/problem+json";

void exchange_add_header(Exchange *exchange, const char *name, const char *value)
{
    Reply *reply = &exchange->reply;
    if (reply->header_count < REPLY_MAX_HEADERS)
        reply->headers[reply->header_count++] = (Header){name, value};
}

static void add_cors_headers(Exchange *exchange)
{
    const char *origins = exchange->service->options.cors_origins;
    const char *allowed = cors_allowed_origin(origins, exchange->request.origin);
    if (origins)
        exchange_add_header(exchange, "Vary", "Origin");
    if (allowed) {
        exchange_add_header(exchange, "Access-Control-Allow-Origin", allowed);
        exchange_add_header(exchange, "Access-Control-Expose-Headers", "X-Request-Id, Retry-After");
    }
}

void exchange_reply(Exchange *exchange, int status, const char *type, const void *body, size_t size)
{
    exchange->reply = (Reply){.status = status, .body = body, .size = size};
    if (type)
        exchange_add_header(exchange, "Content-Type", type);
    exchange_add_header(exchange, "X-Request-Id", exchange->id);
    if (status == 503)
        exchange_add_header(exchange, "Retry-After", "1");
    add_cors_headers(exchange);
}

static void drop_buffers(Exchange *exchange)
{
    buffer_free(&exchange->input);
    buffer_free(&exchange->output);
    exchange_refund(exchange, exchange->charged_bytes);
    assert(exchange->charged_bytes == 0); /* no task still charges to it */
}

static void reply_with_output(Exchange *exchange, int status, const char *type)
{
    static const char no_memory[] =
        "{\"type\":\"about:blank\",\"title\":\"Service Unavailable\",\"status\":503,"
        "\"code\":\"out_of_memory\",\"detail\":\"memory ran out; try again\"}\n";
    if (exchange->output.failed) {
        exchange->problem_code = problem_code(PROBLEM_OUT_OF_MEMORY);
        drop_buffers(exchange);
        exchange_reply(exchange, 503, problem_type, no_memory, sizeof no_memory - 1);
    } else {
        exchange_reply(exchange, status, type, exchange->output.bytes, exchange->output.length);
    }
}

void exchange_reply_output(Exchange *exchange, const char *type)
{
    reply_with_output(exchange, 200, type);
}

void exchange_refuse(Exchange *exchange, const Problem *problem)
{
    drop_buffers(exchange);
    exchange->problem_code = problem_code(problem->kind);
    reply_add_problem(&exchange->output, problem);
    buffer_add(&exchange->output, "\n");
    reply_with_output(exchange, problem_status(problem->kind), problem_type);
}

/* How much of what an exchange holds counts against the budget. */
static size_t shared_part(size_t bytes)
{
    return bytes > EXCHANGE_OWN_BYTES ? bytes - EXCHANGE_OWN_BYTES : 0;
}

bool exchange_could_hold(const Exchange *exchange, size_t bytes, Problem *problem)
{
    size_t budget = exchange->service->options.buffer_bytes;
    if (shared_part(bytes) <= budget)
        return true;
    problem_set(problem, PROBLEM_LIMIT_EXCEEDED,
                "this request and its reply need more than the server's %zu bytes of buffer; send "
                "it in parts",
                budget);
    return problem_limit(problem, budget);
}

bool exchange_charge(Exchange *exchange, size_t bytes, Problem *problem)
{
    Service *service = exchange->service;
    size_t before = atomic_fetch_add(&exchange->charged_bytes, bytes);
    size_t more = shared_part(before + bytes) - shared_part(before);
    if (more == 0)
        return true;
    uint64_t total = atomic_fetch_add(&service->metrics.buffered_bytes, more) + more;
    /* The total is briefly negative if another task's refund has overtaken a charge. */
    if ((int64_t)total <= (int64_t)service->options.buffer_bytes)
        return true;
    if (!exchange_could_hold(exchange, before + bytes, problem))
        return false;
    return problem_set(problem, PROBLEM_OVERLOADED,
                       "the server holds too many large requests and replies; try again shortly");
}

void exchange_refund(Exchange *exchange, size_t bytes)
{
    size_t before = atomic_fetch_sub(&exchange->charged_bytes, bytes);
    assert(bytes <= before);
    size_t less = shared_part(before) - shared_part(before - bytes);
    if (less)
        exchange->service->metrics.buffered_bytes -= less;
}

RequestText exchange_text(const Exchange *exchange)
{
    const Request *request = &exchange->request;
    RequestText text = {.query = request->query, .query_count = request->query_count};
    if (request->form_board) {
        text.body = request->form_board;
        text.length = request->form_board_length;
    } else {
        text.body = exchange->input.bytes ? exchange->input.bytes : "";
        text.length = exchange->input.length;
        text.from_http = true; /* `curl -d` strips line ends, which `curl -F` keeps */
    }
    return text;
}

void exchange_drop_input(Exchange *exchange)
{
    exchange_refund(exchange, exchange->input.length);
    buffer_free(&exchange->input);
}

bool exchange_fail(Exchange *exchange, const Problem *problem)
{
    if (!atomic_exchange(&exchange->failed, true))
        exchange->failure = *problem;
    scheduler_stop_job(exchange->service->scheduler, &exchange->job);
    return true;
}

bool exchange_fail_for_memory(Exchange *exchange)
{
    Problem problem;
    problem_out_of_memory(&problem);
    return exchange_fail(exchange, &problem);
}

void exchange_unlock_and_resume(Exchange *exchange)
{
    bool awaited = exchange->awaited;
    exchange->awaited = false;
    pthread_mutex_unlock(&exchange->lock);
    if (awaited)
        exchange->request.resume(exchange->request.connection);
}

void exchange_release(Exchange *exchange)
{
    int owners = --exchange->owners;
    assert(owners >= 0);
    if (owners > 0)
        return;
    assert(exchange->job.live_tasks == 0 && !exchange->job.admitted);
    drop_buffers(exchange);
    free(exchange);
}
