/* Carries HTTP requests to the service and its replies back, on one network thread. */
#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include <stdbool.h>

#include "http/watchdog.h"
#include "service/service.h"

/* Connections accepted beyond max_connections, so that probes are answered and other requests are
 * refused, instead of both hanging in the backlog. */
enum { HTTP_SPARE_CONNECTIONS = 48 };

typedef struct HttpServer HttpServer;

/* Takes over the listening socket, even if it fails for want of memory or threads and returns
 * NULL. The service must outlast the server. */
HttpServer *http_start(int listener, const WatchdogOptions *limits, Service *service);

/* Refuses new connections, and closes each open one once it has no request left to answer. */
void http_stop_listening(HttpServer *server);

bool http_has_connections(HttpServer *server);

/* Returns once no request is with the workers. Call service_hurry first. */
void http_await_workers(HttpServer *server);

/* Waits for the workers to hand back their requests, then closes what is still open and frees the
 * server. Call http_stop_listening and service_hurry first. */
void http_stop(HttpServer *server);

#endif
