#include "service/http/head.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The library's buffer holds a little more, so that a head just over these limits gets a problem
 * from this file, and not the library's own HTML. */
enum { MAX_URL_BYTES = 8 << 10, MAX_HEADER_BYTES = 16 << 10 };

static const char decoy_name[] = "Cookie";

/* No route reads cookies, but the library copies and splits them, in the buffer that holds the
 * head. Before 1.0.5 it takes only the first Cookie header, so an empty one is put first. */
void head_begin(struct MHD_Connection *connection)
{
    MHD_set_connection_value(connection, MHD_HEADER_KIND, decoy_name, "");
}

size_t head_buffer_bytes(void)
{
    /* For the library's list of headers and cookies, about 64 bytes each, and the reply's head. */
    enum { SPARE_BYTES = 8 << 10 };
    bool copies_every_cookie = strverscmp(MHD_get_version(), "1.0.5") >= 0;
    size_t copy_bytes = copies_every_cookie ? MAX_HEADER_BYTES : 0;
    return MAX_URL_BYTES + MAX_HEADER_BYTES + copy_bytes + SPARE_BYTES;
}

static inline bool is_named(const char *name, size_t length, const char *wanted)
{
    return length == strlen(wanted) && strcasecmp(name, wanted) == 0;
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value)
{
    (void)kind;
    Head *head = context;
    if (name == decoy_name)
        return MHD_YES;
    size_t name_length = strlen(name);
    head->bytes += name_length + strlen(value);
    if (is_named(name, name_length, "Content-Length")) {
        uint64_t length = strtoull(value, NULL, 10);
        bool is_number = *value && !value[strspn(value, "0123456789")];
        head->unframed |=
            !is_number || (head->lengths++ && length != head->request.announced_bytes);
        head->request.announced_bytes = length;
    } else if (is_named(name, name_length, "Transfer-Encoding")) {
        head->unframed |= head->encodings++ || strcasecmp(value, "chunked") != 0;
    } else if (is_named(name, name_length, "Content-Encoding")) {
        head->compressed |= *value && strcasecmp(value, "identity") != 0;
    } else if (is_named(name, name_length, "Expect")) {
        head->awaits_continue = strcasecmp(value, "100-continue") == 0;
    } else if (is_named(name, name_length, "Origin")) {
        head->request.origin = value;
    } else if (is_named(name, name_length, "X-Request-Id")) {
        head->request.offered_id = value;
    } else if (is_named(name, name_length, "Accept")) {
        media_read_accept(&head->accepted, value);
    } else if (is_named(name, name_length, "Host")) {
        head->hosts++;
    }
    if (head->client_header && strcasecmp(name, head->client_header) == 0)
        head->request.client_header = value; /* the last, which the nearest proxy wrote */
    /* A proxy in front might read "Content-Length : 5" as a length, which this server does not. */
    head->unframed |= strpbrk(name, " \t") != NULL;
    return MHD_YES;
}

static enum MHD_Result read_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                      const char *value)
{
    (void)kind;
    Request *request = context;
    if (*name || value) /* "?a=1&&b=2" has nothing between the two */
        request->query[request->query_count++] =
            (QueryOption){name, strlen(name), value, value ? strlen(value) : 0};
    return request->query_count < REQUEST_MAX_QUERY ? MHD_YES : MHD_NO;
}

/* A target may be a whole URL, as it is when meant for a proxy (RFC 9112, 3.2.2). */
static const char *path_of(const char *target)
{
    if (strncasecmp(target, "http://", 7) != 0 && strncasecmp(target, "https://", 8) != 0)
        return target;
    const char *path = strchr(strchr(target, ':') + strlen("://"), '/');
    return path ? path : "/";
}

void head_read(struct MHD_Connection *connection, const char *method, const char *target,
               const char *client_header, Head *head)
{
    *head = (Head){.request = {.method = method, .path = path_of(target)},
                   .client_header = client_header};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, read_header, head);
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, read_parameter, &head->request);
    head->unframed |= head->lengths && head->encodings;
    head->request.wants_events = media_prefers_events(&head->accepted);
}

bool head_check(const Head *head, size_t url_bytes, Problem *problem)
{
    if (head->unframed)
        return problem_set(problem, PROBLEM_BAD_REQUEST,
                           "send one Content-Length, or Transfer-Encoding: chunked alone, and no "
                           "space in a header's name");
    if (head->hosts > 1)
        return problem_set(problem, PROBLEM_BAD_REQUEST, "send one Host header, not %d",
                           head->hosts);
    if (url_bytes > MAX_URL_BYTES)
        return problem_set(problem, PROBLEM_URL_TOO_LONG,
                           "the URL is longer than %d bytes; move the options into a JSON body",
                           MAX_URL_BYTES);
    if (head->bytes > MAX_HEADER_BYTES)
        return problem_set(problem, PROBLEM_HEADERS_TOO_LARGE,
                           "the headers exceed %d bytes; send fewer or shorter ones",
                           MAX_HEADER_BYTES);
    if (head->compressed)
        return problem_set(problem, PROBLEM_UNSUPPORTED_ENCODING,
                           "send the body uncompressed, with no Content-Encoding");
    return true;
}

size_t head_unescape(void *unused, struct MHD_Connection *connection, char *text)
{
    (void)unused, (void)connection;
    return strstr(text, "%00") ? strlen(text) : MHD_http_unescape(text);
}
