/* The route table. */
#ifndef SERVICE_ROUTES_H
#define SERVICE_ROUTES_H

#include "service/handlers.h"

/* A route has either `answer` or `work`. */
typedef struct Route {
    const char *path; /* also its label in the metrics */
    /* GET and HEAD: sets the reply, on the network thread. */
    void (*answer)(Exchange *exchange);
    const Handler *work; /* POST */
    bool is_probe;       /* a monitor asks for it every few seconds */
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

#endif
