/* Lets pages from other origins call the service. `origins` is NULL for none, "*" for all, or a
 * list such as "https://a.example, http://localhost:3000". */
#ifndef SERVICE_CORS_H
#define SERVICE_CORS_H

#include <stdbool.h>

/* False if the list is empty or has an entry that no browser would send, such as one with a path.
 */
bool cors_is_valid(const char *origins);

/* The value for Access-Control-Allow-Origin, or NULL. `origin` may be NULL. */
const char *cors_allowed_origin(const char *origins, const char *origin);

#endif
