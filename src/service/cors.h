/* Lets pages from other origins call the service. `origins` is NULL for none, "*" for all, or a
 * list such as "https://a.example, http://localhost:3000". */
#ifndef SERVICE_CORS_H
#define SERVICE_CORS_H

#include "service/exchange.h"

/* False if the list is empty or has an entry that no browser would send, such as one with a path.
 */
bool cors_is_valid(const char *origins);

void cors_add_headers(Exchange *exchange, const char *origins);

/* Replies, and returns true, if the request is OPTIONS from an allowed origin. */
bool cors_answer_preflight(Exchange *exchange, const char *origins, const char *methods);

#endif
