/* Carries HTTP requests to the service and its replies back, on one network thread. */
#ifndef SERVICE_HTTP_SERVER_H
#define SERVICE_HTTP_SERVER_H

#include <stdbool.h>

#include "service/http/watchdog.h"
#include "service/service.h"

/* Connections accepted beyond max_connections, so that probes are answered and other requests are
 * refused, instead of both hanging in the backlog. */
enum { HTTP_SPARE_CONNECTIONS = 48 };

typedef struct {
    WatchdogOptions limits;
    const char *client_header; /* the name of the header that tells clients apart, or NULL */
} HttpOptions;

typedef struct HttpServer HttpServer;

/* Takes over the listening socket, even if it fails for want of memory or threads and returns
 * NULL. The service must outlast the server. */
HttpServer *http_start(int listener, const HttpOptions *options, Service *service);

enum { HTTP_TICK_MS = 25 };

/* Call it every HTTP_TICK_MS. It cuts off slow clients, and notices those that have left. */
void http_tick(HttpServer *server);

/* Refuses new connections, and closes each open one once it has no request left to answer. */
void http_stop_listening(HttpServer *server);

/* Whether no connection is open. */
bool http_is_empty(HttpServer *server);

/* Returns once no request is with the workers. Call service_hurry first. */
void http_await_workers(HttpServer *server);

/* Waits for the workers to hand back their requests, then closes what is still open and frees the
 * server. Call http_stop_listening and service_hurry first. */
void http_stop(HttpServer *server);

#endif
