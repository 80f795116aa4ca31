/* A reply of server-sent events. Tasks add them to the exchange's output, and the transport takes
 * them from there as fast as the client reads.
 *
 * The first events are held back until the job has a place, or for a moment at most, so that a
 * request that is refused at the start can still get its status. If the job ends by then, they go
 * as one ordinary body. */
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

/* Sets the reply to the events so far, all of which are there. */
void events_reply_whole(Exchange *exchange);

/* ---- For the transport ---- */

typedef enum { EVENTS_GO_ON, EVENTS_ENDED, EVENTS_BROKEN } EventsState;

/* Moves up to *size bytes, and sets *size. If it gives none and the events go on, wait. */
EventsState events_take(Exchange *exchange, char *bytes, size_t *size);

/* Has `resume` called once there is more to take. False, instead, if there already is. */
bool events_await(Exchange *exchange);

#endif
