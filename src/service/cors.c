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

/* Browsers leave out the scheme's own port. */
static size_t length_without_default_port(const char *origin, size_t length)
{
    const char *port = strncasecmp(origin, "https:", 6) == 0  ? ":443"
                       : strncasecmp(origin, "http:", 5) == 0 ? ":80"
                                                              : "";
    size_t size = strlen(port);
    return length > size && memcmp(origin + length - size, port, size) == 0 ? length - size
                                                                            : length;
}

const char *cors_allowed_origin(const char *origins, const char *origin)
{
    if (!origins || !origin)
        return NULL;
    if (strcmp(origins, "*") == 0)
        return origins;
    size_t wanted = length_without_default_port(origin, strlen(origin));
    for (size_t length; (length = next_entry(&origins)) > 0; origins += length)
        if (length_without_default_port(origins, length) == wanted &&
            strncasecmp(origins, origin, wanted) == 0)
            return origin;
    return NULL;
}
