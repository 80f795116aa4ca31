/* One request and its reply. The transport owns the memory, and reads only `reply`. */
#ifndef SERVICE_EXCHANGE_H
#define SERVICE_EXCHANGE_H

#include <stdatomic.h>

#include "read/request.h"
#include "service/scheduler.h"
#include "text/buffer.h"

enum {
    /* More than there are options, so that the ones kept from a longer query include a fault. */
    REQUEST_MAX_QUERY = 16,
    REQUEST_ID_MAX = 64,
    REPLY_MAX_HEADERS = 10,
    /* What an exchange may hold outside the shared budget, so small requests always get through. */
    EXCHANGE_OWN_BYTES = 8 << 10
};

/* All that comes before the body. Pointers are borrowed until the exchange is closed. */
typedef struct {
    const char *method;
    const char *path;
    QueryOption query[REQUEST_MAX_QUERY];
    size_t query_count;
    const char *origin;     /* or NULL */
    const char *offered_id; /* or NULL */
    uint64_t announced_bytes;
    bool over_connection_limit;
    const atomic_bool *hung_up; /* the transport sets it to call the search off */
} Request;

typedef struct {
    const char *name;
    const char *value;
} Header;

typedef struct {
    int status; /* 0 until there is a reply */
    Header headers[REPLY_MAX_HEADERS];
    int header_count;
    const char *body;
    size_t size;
} Reply;

typedef struct Exchange {
    PoolJob job; /* first, so that a pointer to it leads back here */
    Request request;
    Reply reply;

    struct Service *service;
    const struct Route *route;
    char id[REQUEST_ID_MAX + 1];
    const char *problem_code; /* if refused */
    Buffer input;
    Buffer output;
    atomic_size_t charged_bytes;
    Ticket ticket;
    LaneName lane; /* where its job runs */
    void (*resume)(struct Exchange *exchange);
} Exchange;

/* Each of these replaces any earlier reply. This one borrows the body. */
void exchange_reply(Exchange *exchange, int status, const char *type, const void *body,
                    size_t size);
/* 200 with `output` as the body, or a refusal if it has failed. */
void exchange_reply_output(Exchange *exchange, const char *type);
void exchange_refuse(Exchange *exchange, const Problem *problem);

void exchange_add_header(Exchange *exchange, const char *name, const char *value);

/* Counts memory that the exchange is about to hold against the budget that all share. False, with
 * the problem, if that is spent; the request must then be refused. Several threads may call. */
bool exchange_charge(Exchange *exchange, size_t bytes, Problem *problem);

/* Frees the input and output, and returns all that was charged. */
void exchange_release(Exchange *exchange);

RequestText exchange_text(const Exchange *exchange);

/* Ends a worker's part: replies with the JSON in `output`, or with the problem unless that is NULL,
 * and hands the exchange back to the transport. It must not be touched afterwards. */
void exchange_finish(Exchange *exchange, const Problem *problem);

#endif
