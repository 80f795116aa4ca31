#include "service/events.h"

#include "base/clock.h"
#include "format/write/reply.h"

enum { KEEP_ALIVE_US = 15000000 };

static const char events_type[] = "text/event-stream";

static void forbid_buffering(Exchange *exchange)
{
    exchange_add_header(exchange, "Cache-Control", "no-cache");
    exchange_add_header(exchange, "X-Accel-Buffering", "no"); /* for nginx */
}

void events_reply_whole(Exchange *exchange)
{
    exchange_reply_output(exchange, events_type);
    forbid_buffering(exchange);
}

/* Begins the stream if it is time to, and wakes the transport. Call it with the exchange locked. */
static void unlock_and_deliver(Exchange *exchange, uint64_t now_us)
{
    bool held_long_enough =
        exchange->job.admitted || now_us >= exchange->arrival_us + EVENTS_HOLD_US;
    if (!exchange->reply.streams && held_long_enough && !exchange->failed) {
        exchange_reply(exchange, 200, events_type, NULL, 0);
        forbid_buffering(exchange);
        exchange->reply.streams = true;
    }
    if (exchange->reply.streams)
        exchange_unlock_and_resume(exchange);
    else
        pthread_mutex_unlock(&exchange->lock);
}

void events_send(Exchange *exchange, const char *name, int id, const Buffer *json)
{
    Buffer *out = &exchange->output;
    pthread_mutex_lock(&exchange->lock);
    out->failed |= json->failed;
    buffer_add(out, "event: ");
    buffer_add(out, name);
    if (id != EVENT_WITHOUT_ID) {
        buffer_add(out, "\nid: ");
        buffer_add_number(out, (uint64_t)id);
    }
    buffer_add(out, "\ndata: ");
    buffer_add_bytes(out, json->bytes, json->length);
    buffer_add(out, "\n\n");
    exchange->last_event_us = clock_now_us();
    unlock_and_deliver(exchange, exchange->last_event_us);
}

void events_send_problem(Exchange *exchange, int id, const Problem *problem)
{
    Buffer json = {0};
    reply_add_problem(&json, problem);
    events_send(exchange, "problem", id, &json);
    buffer_free(&json);
}

bool events_are_unread(Exchange *exchange)
{
    pthread_mutex_lock(&exchange->lock);
    bool unread = exchange->output.length > 0;
    pthread_mutex_unlock(&exchange->lock);
    return unread;
}

uint64_t events_keep_alive(Exchange *exchange)
{
    uint64_t now_us = clock_now_us();
    pthread_mutex_lock(&exchange->lock);
    if (now_us >= exchange->last_event_us + KEEP_ALIVE_US) {
        buffer_add(&exchange->output, ":\n\n");
        exchange->last_event_us = now_us;
    }
    uint64_t next_us = exchange->last_event_us + KEEP_ALIVE_US;
    unlock_and_deliver(exchange, now_us);
    uint64_t held_until_us = exchange->arrival_us + EVENTS_HOLD_US;
    return now_us < held_until_us && !exchange->job.admitted ? held_until_us : next_us;
}

static EventsState state_of(const Exchange *exchange)
{
    if (exchange->output.failed)
        return EVENTS_BROKEN;
    return !exchange->finished || exchange->output.length > 0 ? EVENTS_GO_ON : EVENTS_ENDED;
}

EventsState events_take(Exchange *exchange, char *bytes, size_t *size)
{
    Buffer *out = &exchange->output;
    pthread_mutex_lock(&exchange->lock);
    EventsState state = state_of(exchange);
    if (*size > out->length - exchange->taken_bytes)
        *size = out->length - exchange->taken_bytes;
    if (*size > 0)
        memcpy(bytes, out->bytes + exchange->taken_bytes, *size);
    exchange->taken_bytes += *size;
    exchange->reply.size += *size;
    if (exchange->taken_bytes == out->length)
        exchange->taken_bytes = out->length = 0;
    pthread_mutex_unlock(&exchange->lock);
    return state;
}

bool events_await(Exchange *exchange)
{
    pthread_mutex_lock(&exchange->lock);
    bool awaited = state_of(exchange) == EVENTS_GO_ON && exchange->output.length == 0;
    exchange->awaited = awaited;
    pthread_mutex_unlock(&exchange->lock);
    return awaited;
}
