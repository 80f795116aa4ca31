/* Sockets for a host and port. libmicrohttpd could open its own, but does not say why it failed. */
#ifndef SERVICE_HTTP_ADDRESS_H
#define SERVICE_HTTP_ADDRESS_H

/* `host` is a name, an address, or "::" for all of both families. Both return a socket, or -1 with
 * a static text in *reason. */

/* The socket does not block. A *port of 0 is replaced by the free one that was chosen. */
int address_listen(const char *host, int *port, const char **reason);

/* The timeout covers connecting, and each later send and receive. */
int address_connect(const char *host, int port, int timeout_ms, const char **reason);

#endif
