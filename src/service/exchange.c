#include "service/exchange.h"

#include "service/cors.h"
#include "service/state.h"
#include "write/reply.h"

static const char problem_type[] = "application/problem+json";

void exchange_add_header(Exchange *exchange, const char *name, const char *value)
{
    Reply *reply = &exchange->reply;
    if (reply->header_count < REPLY_MAX_HEADERS)
        reply->headers[reply->header_count++] = (Header){name, value};
}

void exchange_reply(Exchange *exchange, int status, const char *type, const void *body, size_t size)
{
    exchange->reply = (Reply){.status = status, .body = body, .size = size};
    if (type)
        exchange_add_header(exchange, "Content-Type", type);
    exchange_add_header(exchange, "X-Request-Id", exchange->id);
    if (status == 503)
        exchange_add_header(exchange, "Retry-After", "1");
    cors_add_headers(exchange, exchange->service->options.cors_origins);
}

static void reply_with_output(Exchange *exchange, int status, const char *type)
{
    static const char no_memory[] =
        "{\"type\":\"about:blank\",\"title\":\"Service Unavailable\",\"status\":503,"
        "\"code\":\"out_of_memory\",\"detail\":\"memory ran out; try again\"}\n";
    if (exchange->output.failed) {
        exchange->problem_code = problem_code(PROBLEM_OUT_OF_MEMORY);
        exchange_release(exchange);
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
    exchange_release(exchange);
    exchange->problem_code = problem_code(problem->kind);
    reply_add_problem(&exchange->output, problem);
    buffer_add(&exchange->output, "\n");
    reply_with_output(exchange, problem_status(problem->kind), problem_type);
}

static size_t shared_part(size_t bytes)
{
    return bytes > EXCHANGE_OWN_BYTES ? bytes - EXCHANGE_OWN_BYTES : 0;
}

bool exchange_charge(Exchange *exchange, size_t bytes, Problem *problem)
{
    Service *service = exchange->service;
    size_t before = atomic_fetch_add(&exchange->charged_bytes, bytes);
    size_t more = shared_part(before + bytes) - shared_part(before);
    uint64_t total = more ? atomic_fetch_add(&service->metrics.buffered_bytes, more) + more : 0;
    if (total <= service->options.buffer_bytes)
        return true;
    return problem_set(problem, PROBLEM_OVERLOADED,
                       "the server holds too many large requests and replies; try again shortly");
}

static void refund(Exchange *exchange)
{
    size_t shared = shared_part(atomic_exchange(&exchange->charged_bytes, 0));
    if (shared)
        exchange->service->metrics.buffered_bytes -= shared;
}

void exchange_release(Exchange *exchange)
{
    buffer_free(&exchange->input);
    buffer_free(&exchange->output);
    refund(exchange);
}

RequestText exchange_text(const Exchange *exchange)
{
    return (RequestText){.body = exchange->input.bytes ? exchange->input.bytes : "",
                         .length = exchange->input.length,
                         .query = exchange->request.query,
                         .query_count = exchange->request.query_count,
                         .from_http = true};
}

void exchange_finish(Exchange *exchange, const Problem *problem)
{
    Problem too_large;
    scheduler_release(exchange->service->scheduler, &exchange->ticket);
    buffer_free(&exchange->input);
    refund(exchange);
    buffer_add(&exchange->output, "\n");
    if (problem)
        exchange_refuse(exchange, problem);
    else if (!exchange_charge(exchange, exchange->output.length, &too_large))
        exchange_refuse(exchange, &too_large);
    else
        exchange_reply_output(exchange, "application/json");
    exchange->resume(exchange);
}
