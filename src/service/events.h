/* A reply of server-sent events. Tasks add them to the exchange's output, and the transport takes
 * them from there as fast as the client reads.
 *
 * Once a stream has begun with 200, the request can no longer be refused with 503. So the first
 * events are held back until the scheduler has admitted the job, or for EVENTS_HOLD_US at most. If
 * the job ends before then, its events are sent as one ordinary body. */
#ifndef SERVICE_EVENTS_H
#define SERVICE_EVENTS_H

#include "service/exchange.h"

enum { EVENTS_HOLD_US = 50000, EVENT_WITHOUT_ID = -1 };

/* `json` is one line. Several tasks may call at once. */
void events_send(Exchange *exchange, const char *name, int id, const Buffer *json);
void events_send_problem(Exchange *exchange, int id, const Problem *problem);

/* Whether the transport has yet to take some of what was sent. */
bool events_are_unread(Exchange *exchange);

/* Breaks a long silence with a comment, which clients ignore. Returns when to call it again. */
uint64_t events_keep_alive(Exchange *exchange);

/* For a job that ended before its stream began: sets the reply to all its events, as one body. */
void events_reply_whole(Exchange *exchange);

/* ---- For the transport ---- */

typedef enum { EVENTS_GO_ON, EVENTS_ENDED, EVENTS_BROKEN } EventsState;

/* Takes up to *size bytes of events, and sets *size to their number. If there are none and the
 * result is EVENTS_GO_ON, call events_await. */
EventsState events_take(Exchange *exchange, char *bytes, size_t *size);

/* Asks for a call of `resume` once there is more to take. Returns false if there is more already,
 * and `resume` is then not called. */
bool events_await(Exchange *exchange);

#endif
