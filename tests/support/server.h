/* Runs one real server per test on a free loopback port, and talks to it over plain sockets. */
#ifndef E2E_SERVER_H
#define E2E_SERVER_H

#include "support/process.h"
#include "support/serving.h"

#define SERVE(...)                                                                                 \
    MAXTILE("serve", "--host=127.0.0.1", "--port=0", "--max-time-limit-ms=600000", __VA_ARGS__)

#define FOR_EVENTS "Accept: text/event-stream\r\n"
#define LAST_CHUNK "\r\n0\r\n\r\n"

/* Takes a command such as SERVE("--threads=1"). The process belongs to this file. */
Process *server_start(const char *const *command);
int server_port(void);
void server_terminate(void);

/* Sends SIGTERM unless it has been sent, and expects the exit status 0. */
void server_stop(void);

/* -1 if the connection is refused. */
int try_to_connect(void);
int client_connect(void);

/* Connects and sends the text. */
int client_open(const char *text);
void client_send(int client, const char *text);

/* A request, which lasts until the next is made. */
const char *post_text(const char *url, const char *body);
const char *post_text_with(const char *headers, const char *url, const char *body);
const char *get_text(const char *url);

/* One reply, or what came before the connection ended. It lasts until the next is received. */
const char *client_receive(int client);
const char *client_receive_head(int client);

/* Receives until what comes holds the part, which it must, and perhaps further. */
const char *client_receive_until(int client, const char *part);

/* Receives a reply and closes the connection. */
const char *client_finish(int client);

/* One request on a connection of its own. */
const char *round_trip(const char *text);

/* Reads and discards until the server ends the connection, then closes it. */
void client_await_end(int client);

uint64_t server_metric(const char *series);
void assert_reply(const char *reply, int status, const char *part);

#endif
