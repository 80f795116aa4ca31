/* Unpacks a multipart/form-data body, as `curl -F` and a browser's FormData send it.
 *
 * The body has been received whole, under the same limits as any other. The part that holds the
 * board then stands for the body, and the other parts join the query's options. So the request's
 * reader refuses an unknown or repeated field as it would any option. */
#ifndef SERVICE_HTTP_FORM_H
#define SERVICE_HTTP_FORM_H

#include <microhttpd.h>

#include "service/exchange.h"

/* Leaves a body that is no form as it is. False, with the problem, if the form is broken or does
 * not have exactly one board. A worker may call it while the connection is suspended. */
bool form_unpack(struct MHD_Connection *connection, Exchange *exchange, Problem *problem);

#endif
