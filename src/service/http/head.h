/* Reads a request's head (its first line and headers), and makes the checks that libmicrohttpd
 * leaves out. */
#ifndef SERVICE_HTTP_HEAD_H
#define SERVICE_HTTP_HEAD_H

#include <microhttpd.h>
#include <stdbool.h>

#include "service/exchange.h"
#include "service/http/media.h"

typedef struct {
    Request request;
    bool awaits_continue; /* the client sends no body until it is told to */
    bool unframed;        /* there is no telling where the body ends */
    bool compressed;
    Accepted accepted;
    const char *client_header; /* the name of the header that tells clients apart, or NULL */
    size_t bytes;              /* of all the headers' names and values */
    int hosts;                 /* Host headers */
    int lengths;               /* Content-Length headers */
    int encodings;             /* Transfer-Encoding headers */
} Head;

/* The size of the buffer that libmicrohttpd needs for each connection, to hold the largest head. */
size_t head_buffer_bytes(void);

/* Call it once the request line has come, before the headers. */
void head_begin(struct MHD_Connection *connection);

/* Fills in `head`, whose strings last until the request is completed. `client_header` may be NULL.
 */
void head_read(struct MHD_Connection *connection, const char *method, const char *target,
               const char *client_header, Head *head);

/* False, with the problem, if the head is over a limit or leaves the body in doubt. */
bool head_check(const Head *head, size_t url_bytes, Problem *problem);

/* For MHD_OPTION_UNESCAPE_CALLBACK. Text with %00 stays as it is, so that nothing is cut short. */
size_t head_unescape(void *unused, struct MHD_Connection *connection, char *text);

#endif
