/* maxtile health: a health check for images that hold no other program. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/serve_settings.h"
#include "service/http/address.h"

/* Returns NULL if the service is healthy, and otherwise why not. */
static const char *ask(int fd)
{
    static const char request[] = "GET /health HTTP/1.0\r\nHost: localhost\r\n\r\n";
    char reply[1024] = "";
    if (send(fd, request, sizeof request - 1, MSG_NOSIGNAL) < 0 ||
        recv(fd, reply, sizeof reply - 1, MSG_WAITALL) < 0)
        return strerror(errno == EAGAIN ? ETIMEDOUT : errno);
    bool healthy = strncmp(reply, "HTTP/1.", 7) == 0 && strncmp(reply + 8, " 200 ", 5) == 0 &&
                   strstr(reply, "\"status\":\"ok\"");
    return healthy ? NULL : "its reply to /health is not 200 with the status ok";
}

static ExitStatus run(int argc, char **argv)
{
    const char *host = DEFAULT_HOST;
    int port = DEFAULT_PORT;
    int timeout_ms = 3000;
    const Flag flags[] = {
        {"host", FLAG_TEXT, &host, "ADDRESS", "where the service listens (127.0.0.1)", 0, 0},
        {"port", FLAG_INT, &port, "N", "its port (8080)", 1, MAX_PORT},
        {"timeout-ms", FLAG_INT, &timeout_ms, "MS", "how long to wait for it (3000)", 1, 600000},
        {0},
    };
    const Usage usage = {.synopsis = "health [OPTION...]",
                         .description = "Exits 0 if the local service is healthy, and 1 if not.\n",
                         .flags = flags,
                         .reads_environment = true};
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;
    const char *reason = NULL;
    int fd = address_connect(host, port, timeout_ms, &reason);
    if (fd >= 0) {
        reason = ask(fd);
        close(fd);
    }
    if (reason) {
        complain("no healthy service on %s port %d: %s", host, port, reason);
        return STATUS_FAILED;
    }
    puts("ok");
    return STATUS_DONE;
}

const Command health_command = {"health", "check that the local service is healthy", run};
