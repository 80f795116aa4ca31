/* The yardstick for `make bench-http`: libmicrohttpd in the service's polling mode, reading each
 * request and returning one constant reply. */
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "service/http/address.h"

static enum MHD_Result on_request(void *response, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *upload, size_t *upload_size, void **context)
{
    (void)path, (void)method, (void)version, (void)upload;
    if (*context && *upload_size == 0)
        return MHD_queue_response(connection, MHD_HTTP_OK, response);
    *context = response;
    *upload_size = 0;
    return MHD_YES;
}

int main(void)
{
    static char reply[] = "{\"max_tile\":16,\"path\":[\"left\"],\"status\":\"optimal\"}\n";
    struct MHD_Response *response =
        MHD_create_response_from_buffer(sizeof reply - 1, reply, MHD_RESPMEM_PERSISTENT);
    int port = 0;
    const char *reason = "libmicrohttpd failed";
    int listener = address_listen("127.0.0.1", &port, &reason);
    if (!response || listener < 0 ||
        !MHD_add_response_header(response, "Content-Type", "application/json") ||
        !MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD, 0, NULL, NULL, on_request, response,
                          MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_END)) {
        fprintf(stderr, "cannot start: %s\n", reason);
        return EXIT_FAILURE;
    }
    fprintf(stderr, "{\"port\":%d}\n", port);
    pause();
    return EXIT_SUCCESS;
}
