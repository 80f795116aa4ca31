/* An exchange is one request and its reply. The transport, which is the code in http/, gives it the
 * request and reads only `reply`. */
#ifndef SERVICE_EXCHANGE_H
#define SERVICE_EXCHANGE_H

#include <pthread.h>
#include <stdatomic.h>
#include <sys/socket.h>

#include "format/request.h"
#include "format/text/buffer.h"
#include "service/scheduler/task.h"

enum {
    /* Further options in a query are dropped. There are fewer valid options than this, so one of
     * those that are kept is unknown or repeated, and the request is refused for that. */
    REQUEST_MAX_QUERY = 16,
    REQUEST_ID_MAX = 64,
    REPLY_MAX_HEADERS = 10,
    /* An exchange may hold this much outside the memory budget, so small requests always fit. */
    EXCHANGE_OWN_BYTES = 8 << 10
};

/* The part of a request that comes before its body. The pointers are borrowed until the exchange is
 * closed. All may be NULL, except `method` and `path`. */
typedef struct {
    const char *method;
    const char *path;
    QueryOption query[REQUEST_MAX_QUERY];
    size_t query_count;
    const char *origin;
    const char *offered_id;
    const struct sockaddr *peer;
    const char *client_header; /* the value of the header that --client-header names */
    uint64_t announced_bytes;
    bool wants_events;
    bool over_connection_limit;

    /* Called on a worker before the body is read, unless NULL. If the body is a form, it adds the
     * form's fields to `query` and sets `form_board`. False, with the problem, for a bad form. */
    bool (*unpack_form)(void *connection, Problem *problem);
    const char *form_board; /* the part of `input` that stands for the body, or NULL for all */
    size_t form_board_length;

    /* Called on a worker, to end the transport's wait. */
    void (*resume)(void *connection);
    void *connection;
} Request;

typedef struct {
    const char *name;
    const char *value;
} Header;

typedef struct {
    int status; /* 0 until there is a reply */
    Header headers[REPLY_MAX_HEADERS];
    int header_count;
    bool streams; /* the body is not here, but comes from events_take */
    const char *body;
    size_t size;
} Reply;

typedef struct Exchange {
    Job job;   /* first, so that a pointer to it leads back here */
    Task task; /* the job's first */
    Reply reply;

    struct Service *service;
    const struct Route *route;
    void *work; /* the handler's own state */
    char id[REQUEST_ID_MAX + 1];
    _Atomic(const char *) problem_code; /* if refused */
    uint64_t arrival_us;
    Buffer input;
    Buffer output;
    atomic_bool hung_up;
    atomic_bool failed;
    _Atomic uint64_t nodes_after_stop; /* searched since the job was stopped */

    /* The lock guards `awaited`. Events are sent while the job still runs, so for a reply of events
     * it also guards `reply` and `output`. */
    pthread_mutex_t lock;
    atomic_int owners;    /* the transport, and the job until it has finished */
    bool awaited;         /* the transport waits for `resume` */
    atomic_bool finished; /* the job has ended */
    size_t taken_bytes;   /* how much of `output` the transport has taken */
    uint64_t last_event_us;
    atomic_size_t charged_bytes;

    /* These are large, and so are not zeroed at the start. */
    Request request;
    Problem failure; /* if failed */
} Exchange;

static inline Exchange *exchange_of(const Task *task)
{
    return (Exchange *)task->job;
}

/* ---- Replies. Each replaces any earlier one. ---- */

/* Borrows the body. */
void exchange_reply(Exchange *exchange, int status, const char *type, const void *body,
                    size_t size);
/* Replies 200 with `output` as the body, or 503 if memory ran out while that was written. */
void exchange_reply_output(Exchange *exchange, const char *type);
void exchange_refuse(Exchange *exchange, const Problem *problem);

void exchange_add_header(Exchange *exchange, const char *name, const char *value);

/* ---- Memory. Several threads may call these at once. ---- */

/* Counts memory that the exchange is about to hold against the budget that all exchanges share
 * (--buffer-mib). If the budget is exceeded, it sets the problem and returns false, and the request
 * must be refused. The bytes are counted either way, until they are refunded or the exchange ends.
 */
bool exchange_charge(Exchange *exchange, size_t bytes, Problem *problem);
void exchange_refund(Exchange *exchange, size_t bytes);

/* Whether this much would fit if no other exchange held anything. If not, it sets a problem that
 * tells the client not to try again. */
bool exchange_could_hold(const Exchange *exchange, size_t bytes, Problem *problem);

/* ---- For the job ---- */

RequestText exchange_text(const Exchange *exchange);
void exchange_drop_input(Exchange *exchange);

/* Stops the job, and has the request answered with this problem, unless it has failed already.
 * Always returns true, so that a task can end with `return exchange_fail(…)`. */
bool exchange_fail(Exchange *exchange, const Problem *problem);
bool exchange_fail_for_memory(Exchange *exchange);

/* Unlocks the exchange, and resumes the transport if that waits. */
void exchange_unlock_and_resume(Exchange *exchange);

/* Ends one owner's part. The last frees the exchange. */
void exchange_release(Exchange *exchange);

#endif
