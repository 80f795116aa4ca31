/* The service, apart from its sockets. A transport takes each request through these steps:
 *
 *     service_open
 *     service_receive, for each piece of the body
 *     service_answer_at_once, and if that returns false, service_submit and a wait for `resume`
 *     (it sends exchange->reply, whose body may come from events.h)
 *     service_close, also if the client leaves before the end
 *
 * One thread takes all these steps, for all requests. No step blocks, parses a body or searches:
 * the scheduler's workers do that. */
#ifndef SERVICE_SERVICE_H
#define SERVICE_SERVICE_H

#include "service/exchange.h"
#include "service/metrics.h"
#include "service/options.h"

typedef struct Service Service;

/* NULL if memory or threads run out. */
Service *service_start(const ServiceOptions *options);

/* Frees the service. Close every exchange first. */
void service_stop(Service *service);

/* Call it at least once a second. It returns unused memory to the system. */
void service_tick(Service *service);

/* Turns /ready to 503. Requests are still served. */
void service_drain(Service *service);
bool service_is_draining(const Service *service);

/* From now on, every search ends at once with its best so far. */
void service_hurry(Service *service);

Metrics *service_metrics(Service *service);

/* NULL if memory runs out. A request that can be refused without its body already has its reply. */
Exchange *service_open(Service *service, const Request *request);

/* False if the bytes were thrown away, because the request is refused or takes no body. */
bool service_receive(Exchange *exchange, const char *bytes, size_t size);

/* Sets the reply if it needs no worker, as for a GET or a refusal. Returns whether there is one. */
bool service_answer_at_once(Exchange *exchange);

enum { SERVICE_MAX_SUBMITTED = 16 };

/* Takes up to SERVICE_MAX_SUBMITTED exchanges. Each one's `resume` is called when its reply is
 * ready to begin. */
void service_submit(Service *service, Exchange *const *exchanges, int count);

/* Any thread may call these three on an open exchange. */

/* Whether more of the reply is still to be made. */
bool service_is_working(Exchange *exchange);

/* Whether its work, if stopped, still gives an answer: the best so far. */
bool service_can_answer_early(const Exchange *exchange);

/* The client has left, or will send no more: its work ends with what it has. */
void service_hang_up(Exchange *exchange);

/* Recorded, as nginx does, when the client did not stay for its reply. Never sent. */
enum { STATUS_CLIENT_LEFT = 499 };

/* Counts and logs the request with the status that the client got, and gives up the exchange. */
void service_close(Exchange *exchange, int status);

#endif
