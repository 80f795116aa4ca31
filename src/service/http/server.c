/* libmicrohttpd runs the network thread, and calls on_request several times for each request. A
 * request that needs a worker has its connection suspended, so that the thread goes on with the
 * others. The worker resumes the connection when the reply is ready, and the next call sends it. */
#include "service/http/server.h"

#include <microhttpd.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "service/events.h"
#include "service/http/form.h"
#include "service/http/head.h"

enum {
    EVENT_BLOCK_BYTES = 4 << 10,
    /* A client that is still sending often misses an early reply, so a refused body is read and
     * thrown away first, up to this much. */
    MAX_DISCARDED_BYTES = 64 << 20,
    BACKLOG_WAIT_MS = 200
};

struct HttpServer {
    struct MHD_Daemon *daemon;
    Service *service;
    Watchdog *watchdog;
    int listener;
    int max_connections;
    const char *client_header;
    int handed_over; /* accepted by empty_backlog, and not yet reported by the library */
    int received;    /* connections at STEP_RECEIVED */
    Exchange *gathered[SERVICE_MAX_SUBMITTED]; /* suspended, and not yet submitted */
    int gathered_count;
    atomic_int suspended;
    atomic_bool stopping;
};

/* What the next call of on_request does. */
typedef enum {
    STEP_HEAD,     /* reads the head */
    STEP_BODY,     /* takes a piece of the body, or its end */
    STEP_RECEIVED, /* hands the request to a worker */
    STEP_RESUMED,  /* sends the worker's reply */
    STEP_REPLIED   /* nothing: the reply is on its way */
} RequestStep;

typedef struct {
    Exchange *exchange; /* NULL at STEP_HEAD */
    HttpServer *server;
    struct MHD_Connection *handle;
    ConnectionWatch watch;
    RequestStep step;
    size_t url_bytes;
    uint64_t discarded_bytes;
} Connection;

/* False if the server is stopping. */
static bool suspend(Connection *connection)
{
    HttpServer *server = connection->server;
    /* Count first and check second: then either http_stop waits for this connection, or the check
     * sees that the server is stopping. */
    server->suspended++;
    if (server->stopping) {
        server->suspended--;
        return false;
    }
    MHD_suspend_connection(connection->handle);
    return true;
}

/* On any thread. The connection may be gone as soon as it is resumed. */
static void resume(void *context)
{
    Connection *connection = context;
    HttpServer *server = connection->server;
    MHD_resume_connection(connection->handle);
    server->suspended--;
}

/* On a worker, while the connection is suspended. */
static bool unpack_form(void *context, Problem *problem)
{
    Connection *connection = context;
    return form_unpack(connection->handle, connection->exchange, problem);
}

/* The library calls this whenever the socket has room. */
static ssize_t take_events(void *context, uint64_t position, char *bytes, size_t size)
{
    (void)position;
    Connection *connection = context;
    switch (events_take(connection->exchange, bytes, &size)) {
    case EVENTS_ENDED: return MHD_CONTENT_READER_END_OF_STREAM;
    case EVENTS_BROKEN: return MHD_CONTENT_READER_END_WITH_ERROR;
    case EVENTS_GO_ON: break;
    }
    if (size > 0)
        return (ssize_t)size;
    if (!suspend(connection))
        return MHD_CONTENT_READER_END_WITH_ERROR;
    if (!events_await(connection->exchange))
        resume(connection);
    return 0;
}

static struct MHD_Response *make_response(Connection *connection)
{
    const Reply *reply = &connection->exchange->reply;
    /* A stream stays in PHASE_WORKING, until the watchdog sees that its job has finished. */
    if (reply->streams)
        return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, EVENT_BLOCK_BYTES, take_events,
                                                 connection, NULL);
    watchdog_enter(connection->server->watchdog, &connection->watch, PHASE_SENDING,
                   connection->exchange);
    return MHD_create_response_from_buffer(reply->size, (void *)reply->body,
                                           MHD_RESPMEM_PERSISTENT);
}

static enum MHD_Result send_reply(Connection *connection)
{
    const Reply *reply = &connection->exchange->reply;
    connection->step = STEP_REPLIED;
    struct MHD_Response *response = make_response(connection);
    if (!response)
        return MHD_NO;
    bool ready = true;
    for (int i = 0; ready && i < reply->header_count; i++)
        ready = MHD_add_response_header(response, reply->headers[i].name, reply->headers[i].value);
    if (ready && (connection->watch.spare || service_is_draining(connection->server->service)))
        ready = MHD_add_response_header(response, "Connection", "close");
    ready = ready && MHD_queue_response(connection->handle, (unsigned)reply->status, response);
    MHD_destroy_response(response);
    return ready ? MHD_YES : MHD_NO;
}

static enum MHD_Result take_head(Connection *connection, const char *method, const char *target)
{
    const HttpServer *server = connection->server;
    Head head;
    head_read(connection->handle, method, target, server->client_header, &head);
    head.request.peer =
        MHD_get_connection_info(connection->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    head.request.over_connection_limit = connection->watch.spare;
    head.request.unpack_form = unpack_form;
    head.request.resume = resume;
    head.request.connection = connection;
    Exchange *exchange = connection->exchange = service_open(server->service, &head.request);
    if (!exchange)
        return MHD_NO;
    connection->step = STEP_BODY;
    Problem problem;
    if (!head_check(&head, connection->url_bytes, &problem))
        exchange_refuse(exchange, &problem);
    /* A reply at this step closes the connection, so it is only for bodies not worth reading. */
    bool skip_body =
        head.unframed || head.awaits_continue || head.request.announced_bytes > MAX_DISCARDED_BYTES;
    return exchange->reply.status && skip_body ? send_reply(connection) : MHD_YES;
}

static enum MHD_Result take_body(Connection *connection, const char *bytes, size_t size)
{
    if (!service_receive(connection->exchange, bytes, size))
        connection->discarded_bytes += size;
    return connection->discarded_bytes <= MAX_DISCARDED_BYTES ? MHD_YES : MHD_NO;
}

static enum MHD_Result end_body(Connection *connection)
{
    if (service_answer_at_once(connection->exchange))
        return send_reply(connection);
    /* The connection is suspended only in the next call, when the library has stopped reading from
     * it. If it were suspended now, the library would read again on resuming, see the end of a
     * half-closed stream, and drop the reply. */
    connection->step = STEP_RECEIVED;
    connection->server->received++;
    return MHD_YES;
}

/* Waking a worker costs more than a small search, so requests that arrive together are submitted
 * together. None waits long: the library comes back to a received request without sleeping. */
static void leave_received_step(HttpServer *server)
{
    if (--server->received > 0 && server->gathered_count < SERVICE_MAX_SUBMITTED)
        return;
    service_submit(server->service, server->gathered, server->gathered_count);
    server->gathered_count = 0;
}

static enum MHD_Result hand_to_worker(Connection *connection)
{
    HttpServer *server = connection->server;
    if (!suspend(connection))
        return MHD_NO;
    connection->step = STEP_RESUMED;
    watchdog_enter(server->watchdog, &connection->watch, PHASE_WORKING, connection->exchange);
    server->gathered[server->gathered_count++] = connection->exchange;
    leave_received_step(server);
    return MHD_YES;
}

static enum MHD_Result on_request(void *unused, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **context)
{
    (void)unused, (void)handle, (void)version;
    Connection *connection = *context;
    size_t size = *upload_size;
    *upload_size = 0;
    if (!connection)
        return MHD_NO;
    switch (connection->step) {
    case STEP_HEAD: return take_head(connection, method, path);
    case STEP_BODY: return size ? take_body(connection, upload, size) : end_body(connection);
    case STEP_RECEIVED: return hand_to_worker(connection);
    case STEP_RESUMED: return send_reply(connection);
    case STEP_REPLIED: break;
    }
    return MHD_NO;
}

/* Returns the context for the request's other callbacks. */
static void *on_request_line(void *argument, const char *url, struct MHD_Connection *handle)
{
    HttpServer *server = argument;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (connection) {
        connection->url_bytes = url ? strlen(url) : 0;
        connection->discarded_bytes = 0;
        head_begin(handle);
        watchdog_enter(server->watchdog, &connection->watch, PHASE_RECEIVING, NULL);
    }
    return connection;
}

/* The library answers a malformed chunked body by itself, with a status of its own. */
static int final_status(const Connection *connection, enum MHD_RequestTerminationCode outcome)
{
    if (outcome == MHD_REQUEST_TERMINATED_COMPLETED_OK && connection->step == STEP_REPLIED)
        return connection->exchange->reply.status;
    const union MHD_ConnectionInfo *own =
        MHD_get_connection_info(connection->handle, MHD_CONNECTION_INFO_HTTP_STATUS);
    return own && connection->step == STEP_BODY ? (int)own->http_status : STATUS_CLIENT_LEFT;
}

static void on_completed(void *argument, struct MHD_Connection *handle, void **context,
                         enum MHD_RequestTerminationCode outcome)
{
    (void)handle;
    HttpServer *server = argument;
    Connection *connection = *context;
    if (!connection)
        return;
    watchdog_enter(server->watchdog, &connection->watch, PHASE_IDLE, NULL);
    if (connection->step == STEP_RECEIVED)
        leave_received_step(server);
    if (connection->exchange)
        service_close(connection->exchange, final_status(connection, outcome));
    connection->exchange = NULL;
    connection->step = STEP_HEAD;
}

static Connection *open_connection(HttpServer *server, struct MHD_Connection *handle)
{
    int fd = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Connection *connection = calloc(1, sizeof *connection);
    if (!connection) {
        shutdown(fd, SHUT_RDWR);
        return NULL;
    }
    connection->server = server;
    connection->handle = handle;
    watchdog_add(server->watchdog, &connection->watch, fd);
    return connection;
}

/* The library accepts one connection for each pass over all the others, so under load a crowd would
 * wait seconds in the backlog, and probes behind it. */
static void empty_backlog(HttpServer *server, struct MHD_Connection *newest)
{
    struct MHD_Daemon *daemon = MHD_get_connection_info(newest, MHD_CONNECTION_INFO_DAEMON)->daemon;
    int room = server->max_connections - watchdog_count(server->watchdog);
    for (; room > 0; room--) {
        struct sockaddr_storage peer;
        socklen_t size = sizeof peer;
        int fd = accept4(server->listener, (struct sockaddr *)&peer, &size, SOCK_CLOEXEC);
        if (fd < 0 || !MHD_add_connection(daemon, fd, (struct sockaddr *)&peer, size))
            return;
        server->handed_over++;
    }
}

static void on_connection(void *argument, struct MHD_Connection *handle, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    HttpServer *server = argument;
    Connection *connection = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = open_connection(server, handle);
        if (server->handed_over > 0)
            server->handed_over--;
        else
            empty_backlog(server, handle);
    } else if (connection) {
        watchdog_remove(server->watchdog, &connection->watch);
        free(connection);
    }
}

static struct MHD_Daemon *start_daemon(HttpServer *server)
{
    /* Not epoll, which stalls when exactly 128 or 256 sockets are ready, and misses closes. */
    unsigned flags = MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME;
    // clang-format off
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, NULL,
        MHD_OPTION_LISTEN_SOCKET, server->listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(server->max_connections + HTTP_SPARE_CONNECTIONS),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, head_buffer_bytes(),
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, server,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, server,
        MHD_OPTION_UNESCAPE_CALLBACK, head_unescape, NULL,
        MHD_OPTION_END);
    // clang-format on
}

HttpServer *http_start(int listener, const HttpOptions *options, Service *service)
{
    HttpServer *server = malloc(sizeof *server);
    if (server) {
        *server = (HttpServer){.service = service,
                               .listener = listener,
                               .max_connections = options->limits.max_connections,
                               .client_header = options->client_header};
        server->watchdog = watchdog_new(&options->limits, service_metrics(service));
        if (server->watchdog)
            server->daemon = start_daemon(server);
        if (server->daemon)
            return server;
        watchdog_free(server->watchdog);
    }
    free(server);
    close(listener);
    return NULL;
}

void http_tick(HttpServer *server)
{
    watchdog_inspect(server->watchdog);
}

void http_stop_listening(HttpServer *server)
{
    /* Clients in the backlog believe that they are connected, and the shutdown would reset them. */
    struct pollfd backlog = {.fd = server->listener, .events = POLLIN};
    for (int waited_ms = 0; waited_ms < BACKLOG_WAIT_MS && poll(&backlog, 1, 0) > 0; waited_ms++)
        usleep(1000);
    MHD_quiesce_daemon(server->daemon);
    /* Without this, clients would still connect, and hang. The network thread may be polling the
     * socket, so it is closed only after the stop. */
    shutdown(server->listener, SHUT_RDWR);
    watchdog_dismiss_idle(server->watchdog);
}

bool http_is_empty(HttpServer *server)
{
    return watchdog_count(server->watchdog) == 0;
}

void http_await_workers(HttpServer *server)
{
    while (server->suspended > 0)
        usleep(1000);
}

void http_stop(HttpServer *server)
{
    server->stopping = true;
    http_await_workers(server); /* stopping with a suspended connection aborts */
    MHD_stop_daemon(server->daemon);
    close(server->listener);
    watchdog_free(server->watchdog);
    free(server);
}
