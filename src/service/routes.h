/* The paths that the service answers, and the code that answers each. */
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

/* Never NULL: an unknown path gives a route for which route_exists is false. */
const Route *route_find(const char *path);

static inline bool route_exists(const Route *route)
{
    return route->answer || route->work;
}

/* The route's number, under which the metrics count its requests. */
int route_index(const Route *route);

/* The path of the route with that number, or NULL if there is none. */
const char *route_label(int index);

#endif
