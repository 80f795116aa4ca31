/* Tells clients apart: by an IPv4 address, the /64 of an IPv6 address, or a name from a proxy. */
#ifndef SERVICE_CLIENT_H
#define SERVICE_CLIENT_H

#include <stdint.h>
#include <sys/socket.h>

/* A hash of the client's identity. `header` is the value of the header that --client-header names.
 * It is used instead of `peer`, unless it is NULL or empty. If it is a list, the last entry counts,
 * because the nearest proxy wrote that one. `seed` is secret, so that a client cannot choose an
 * identity that has another's hash. */
uint64_t client_id(const struct sockaddr *peer, const char *header, uint64_t seed);

#endif
