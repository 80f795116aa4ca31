/* Lets pages from other origins call the service. `origins` is NULL for none, "*" for all, or a
 * list such as "https://a.example, http://localhost:3000". */
#ifndef SERVICE_CORS_H
#define SERVICE_CORS_H

#include <stdbool.h>

/* False for an empty list, or an entry that no browser would send, such as one with a path. */
bool cors_is_valid(const char *origins);

/* The value for Access-Control-Allow-Origin, or NULL if the request's `origin` is NULL or is not
 * allowed. */
const char *cors_allowed_origin(const char *origins, const char *origin);

#endif
