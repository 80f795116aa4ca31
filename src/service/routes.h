/* The route table, and the handlers that need a worker. */
#ifndef SERVICE_ROUTES_H
#define SERVICE_ROUTES_H

#include "service/exchange.h"

/* A route has one of the two handlers. */
typedef struct Route {
    const char *path; /* also its label in the metrics */
    /* GET and HEAD: sets the reply, on the network thread. */
    void (*answer)(Exchange *exchange);
    /* POST: starts on a worker of exchange->lane, and sees to it that exchange_finish is called. */
    void (*work)(Exchange *exchange, int worker);
} Route;

/* An unknown path gives the one route that has no handler. */
const Route *route_find(const char *path);

static inline bool route_exists(const Route *route)
{
    return route->answer || route->work;
}

int route_index(const Route *route);

/* NULL past the last. */
const char *route_label(int index);

void handle_solve(Exchange *exchange, int worker);
void handle_batch(Exchange *exchange, int worker);
void handle_replay(Exchange *exchange, int worker);

#endif
