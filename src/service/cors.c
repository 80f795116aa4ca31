#include "service/cors.h"

#include <string.h>
#include <strings.h>

static const char separators[] = ", ";

/* Steps *entry from the end of one entry to the start of the next, and returns its length. */
static size_t next_entry(const char **entry)
{
    *entry += strspn(*entry, separators);
    return strcspn(*entry, separators);
}

static bool is_origin(const char *entry, size_t length)
{
    const char *mark = memmem(entry, length, "://", 3);
    if (!mark || mark == entry)
        return false;
    size_t host_length = length - (size_t)(mark + 3 - entry);
    return host_length > 0 && strcspn(mark + 3, "/*?#") >= host_length;
}

bool cors_is_valid(const char *origins)
{
    if (strcmp(origins, "*") == 0)
        return true;
    int count = 0;
    for (size_t length; (length = next_entry(&origins)) > 0; origins += length, count++)
        if (!is_origin(origins, length))
            return false;
    return count > 0;
}

/* The value for Access-Control-Allow-Origin, or NULL. */
static const char *allowed_origin(const char *origins, const char *origin)
{
    if (!origins || !origin)
        return NULL;
    if (strcmp(origins, "*") == 0)
        return origins;
    for (size_t length; (length = next_entry(&origins)) > 0; origins += length)
        if (strlen(origin) == length && strncasecmp(origins, origin, length) == 0)
            return origin;
    return NULL;
}

void cors_add_headers(Exchange *exchange, const char *origins)
{
    const char *allowed = allowed_origin(origins, exchange->request.origin);
    if (origins)
        exchange_add_header(exchange, "Vary", "Origin");
    if (allowed) {
        exchange_add_header(exchange, "Access-Control-Allow-Origin", allowed);
        exchange_add_header(exchange, "Access-Control-Expose-Headers", "X-Request-Id, Retry-After");
    }
}

bool cors_answer_preflight(Exchange *exchange, const char *origins, const char *methods)
{
    const Request *request = &exchange->request;
    if (strcmp(request->method, "OPTIONS") != 0 || !allowed_origin(origins, request->origin))
        return false;
    exchange_reply(exchange, 204, NULL, "", 0);
    exchange_add_header(exchange, "Access-Control-Allow-Methods", methods);
    exchange_add_header(exchange, "Access-Control-Allow-Headers",
                        "Authorization, Content-Type, X-Request-Id");
    exchange_add_header(exchange, "Access-Control-Max-Age", "3600");
    return true;
}
