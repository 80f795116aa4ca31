/* Reads a request's line and headers, and makes the checks that libmicrohttpd leaves out. */
#ifndef SERVICE_HTTP_HEAD_H
#define SERVICE_HTTP_HEAD_H

#include <microhttpd.h>
#include <stdbool.h>

#include "service/exchange.h"

typedef struct {
    Request request;
    bool awaits_continue; /* the client sends no body until it is told to */
    bool unframed;        /* there is no telling where the body ends */
    bool compressed;
    const char *client_header; /* its name, or NULL */
    size_t bytes;
    int hosts;     /* Host headers */
    int lengths;   /* Content-Length headers */
    int encodings; /* Transfer-Encoding headers */
} Head;

/* Call it once the request line has come, before the headers. */
void head_begin(struct MHD_Connection *connection);

/* The strings in it last until the request is completed. `client_header` may be NULL. */
void head_read(struct MHD_Connection *connection, const char *method, const char *target,
               const char *client_header, Head *head);

bool head_check(const Head *head, size_t url_bytes, Problem *problem);

/* For MHD_OPTION_UNESCAPE_CALLBACK. Text with %00 stays as it is, so that nothing is cut short. */
size_t head_unescape(void *unused, struct MHD_Connection *connection, char *text);

#endif
