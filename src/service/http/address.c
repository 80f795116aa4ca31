#include "service/http/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

/* The kernel lowers it to net.core.somaxconn. */
enum { BACKLOG = 4096 };

typedef bool Prepare(int fd, const struct addrinfo *address, void *context);

/* The socket for the host's first address on which `prepare` succeeds, or -1 with errno. */
static int open_host(const char *host, int port, Prepare *prepare, void *context,
                     const char **reason)
{
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    int error = getaddrinfo(host, service, &hints, &addresses);
    if (error) {
        *reason = gai_strerror(error);
        return -1;
    }
    int fd = -1;
    for (const struct addrinfo *address = addresses; address; address = address->ai_next) {
        fd = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        if (fd >= 0 && prepare(fd, address, context))
            break;
        error = errno == EINPROGRESS ? ETIMEDOUT : errno;
        *reason = strerror(error);
        if (fd >= 0)
            close(fd);
        fd = -1;
        /* Trying another address would leave two servers answering to one name. */
        if (error == EADDRINUSE)
            break;
    }
    freeaddrinfo(addresses);
    errno = error;
    return fd;
}

/* "::" stands for every address, also on a machine or in a container that has no IPv6. */
static int open_socket(const char *host, int port, Prepare *prepare, void *context,
                       const char **reason)
{
    int fd = open_host(host, port, prepare, context, reason);
    if (fd < 0 && strcmp(host, "::") == 0 && errno != EADDRINUSE)
        return open_host("0.0.0.0", port, prepare, context, reason);
    return fd;
}

static bool start_listening(int fd, const struct addrinfo *address, void *port)
{
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } bound = {.v6 = {0}};
    socklen_t size = sizeof bound;
    if (address->ai_family == AF_INET6) /* IPv4 too, whatever net.ipv6.bindv6only says */
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(fd, address->ai_addr, address->ai_addrlen) != 0 || listen(fd, BACKLOG) != 0 ||
        fcntl(fd, F_SETFL, O_NONBLOCK) != 0 || getsockname(fd, &bound.any, &size) != 0)
        return false;
    *(int *)port = ntohs(address->ai_family == AF_INET ? bound.v4.sin_port : bound.v6.sin6_port);
    return true;
}

int address_listen(const char *host, int *port, const char **reason)
{
    return open_socket(host, *port, start_listening, port, reason);
}

static bool connect_in_time(int fd, const struct addrinfo *address, void *timeout)
{
    return setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, timeout, sizeof(struct timeval)) == 0 &&
           setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, timeout, sizeof(struct timeval)) == 0 &&
           connect(fd, address->ai_addr, address->ai_addrlen) == 0;
}

int address_connect(const char *host, int port, int timeout_ms, const char **reason)
{
    struct timeval timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000};
    return open_socket(host, port, connect_in_time, &timeout, reason);
}
