/* Tells clients apart: by an IPv4 address, the /64 of an IPv6 address, or a name from a proxy. */
#ifndef SERVICE_CLIENT_H
#define SERVICE_CLIENT_H

#include <stdint.h>
#include <sys/socket.h>

/* A hash of the client's identity. `header` is the value of --client-header, which wins over `peer`
 * unless it is NULL or empty. Of a list, the last entry counts, as the nearest proxy wrote it. A
 * secret `seed` keeps a client from choosing another's hash. */
uint64_t client_id(const struct sockaddr *peer, const char *header, uint64_t seed);

#endif
