#include "support/server.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "format/text/buffer.h"
#include "service/http/address.h"

enum { PATIENCE_MS = 60000 };

static Process server;
static int port;
static bool terminated;
static char received[1 << 20];

Process *server_start(const char *const *command)
{
    server = process_start(command, PROCESS_PIPES);
    process_await(&server, &server.err, "}\n");
    port = (int)number_after(server.err.text, "\"port\":");
    return &server;
}

int server_port(void)
{
    return port;
}

void server_terminate(void)
{
    process_signal(&server, SIGTERM);
    terminated = true;
}

void server_stop(void)
{
    if (!terminated)
        server_terminate();
    int status = process_wait(&server);
    size_t shown = server.err.length < 3000 ? server.err.length : 3000;
    ck_assert_msg(status == 0, "exit %d: %s", status, server.err.text + server.err.length - shown);
    process_free(&server);
}

int try_to_connect(void)
{
    const char *reason = NULL;
    return address_connect("127.0.0.1", port, PATIENCE_MS, &reason);
}

int client_connect(void)
{
    int client = try_to_connect();
    ck_assert_int_ge(client, 0);
    return client;
}

void client_send(int client, const char *text)
{
    size_t length = strlen(text);
    ck_assert_int_eq(send(client, text, length, MSG_NOSIGNAL), (ssize_t)length);
}

int client_open(const char *text)
{
    int client = client_connect();
    client_send(client, text);
    return client;
}

static const char *request_text(const char *method, const char *url, const char *headers,
                                const char *body)
{
    static Buffer text;
    text.length = 0;
    buffer_printf(&text, "%s %s HTTP/1.1\r\nHost: test\r\n%sContent-Length: %zu\r\n\r\n%s%c",
                  method, url, headers, strlen(body), body, '\0');
    return text.bytes;
}

const char *post_text(const char *url, const char *body)
{
    return request_text("POST", url, "", body);
}

const char *post_text_with(const char *headers, const char *url, const char *body)
{
    return request_text("POST", url, headers, body);
}

const char *get_text(const char *url)
{
    return request_text("GET", url, "", "");
}

/* 0 once the connection has ended. */
static size_t receive(int client, char *bytes, size_t size, int flags)
{
    ssize_t got = recv(client, bytes, size, flags);
    if (got < 0)
        ck_assert_msg(errno == ECONNRESET, "no reply: %s", strerror(errno));
    return got < 0 ? 0 : (size_t)got;
}

/* Looks before it takes, so as to take nothing of what follows. */
const char *client_receive_head(int client)
{
    size_t length = 0;
    for (const char *end = NULL; !end;) {
        size_t seen = receive(client, received + length, 1024, MSG_PEEK);
        if (seen == 0)
            break;
        end = memmem(received, length + seen, "\r\n\r\n", 4);
        size_t wanted = end ? (size_t)(end + 4 - received) - length : seen;
        length += receive(client, received + length, wanted, 0);
    }
    received[length] = '\0';
    return received;
}

const char *client_receive(int client)
{
    static const char header[] = "Content-Length:";
    size_t length = strlen(client_receive_head(client));
    size_t body = strstr(received, header) ? number_after(received, header) : 0;
    ck_assert_uint_lt(length + body, sizeof received);
    received[length + (body ? receive(client, received + length, body, MSG_WAITALL) : 0)] = '\0';
    return received;
}

const char *client_receive_until(int client, const char *part)
{
    size_t length = 0;
    for (received[0] = '\0'; !strstr(received, part); received[length] = '\0') {
        size_t got = receive(client, received + length, sizeof received - 1 - length, 0);
        ck_assert_msg(got > 0, "no '%s' in: %.1000s", part, received);
        length += got;
    }
    return received;
}

const char *client_finish(int client)
{
    client_receive(client);
    close(client);
    return received;
}

const char *round_trip(const char *text)
{
    return client_finish(client_open(text));
}

void client_await_end(int client)
{
    while (receive(client, received, sizeof received, 0))
        continue;
    close(client);
}

uint64_t server_metric(const char *series)
{
    const char *reply = round_trip("GET /metrics HTTP/1.0\r\n\r\n");
    assert_reply(reply, 200, "# HELP");
    return metric_in(reply, series);
}

void assert_reply(const char *reply, int status, const char *part)
{
    char line[32];
    snprintf(line, sizeof line, "HTTP/1.1 %d ", status);
    assert_contains(reply, line);
    assert_contains(reply, part);
}
