/* The service's readers of a request's method, path, query and headers. The input has a line for
 * the method, one for the path, and then "?name=value" or "Name:value" on each. */
#include "service/http/head.h"

#include <fcntl.h>

#include "fuzz/fuzz.h"
#include "service/client.h"
#include "service/cors.h"
#include "service/service.h"

enum { MAX_PAIRS = 32 };

/* The library's connection is opaque, so this one can stand in for it. */
struct MHD_Connection {
    struct {
        enum MHD_ValueKind kind;
        const char *name;
        const char *value;
    } pairs[MAX_PAIRS];
    int count;
};

int MHD_get_connection_values(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                              MHD_KeyValueIterator iterator, void *iterator_cls)
{
    for (int i = 0; i < connection->count; i++)
        if (connection->pairs[i].kind == kind &&
            !iterator(iterator_cls, kind, connection->pairs[i].name, connection->pairs[i].value))
            break;
    return connection->count;
}

static const char *unescaped(char *text)
{
    if (text)
        head_unescape(NULL, NULL, text);
    return text;
}

static void add_pair(struct MHD_Connection *connection, char *line)
{
    bool in_query = *line == '?';
    char *value = line + in_query;
    char *name = strsep(&value, in_query ? "=" : ":");
    int index = connection->count++;
    connection->pairs[index].kind = in_query ? MHD_GET_ARGUMENT_KIND : MHD_HEADER_KIND;
    connection->pairs[index].name = in_query ? unescaped(name) : name;
    connection->pairs[index].value = in_query ? unescaped(value) : value ? value : "";
}

static Service *the_service(void)
{
    static Service *service;
    if (!service)
        service = service_start(
            &(ServiceOptions){.scheduler = {.threads = 1,
                                            .queue = 1,
                                            .memory_bytes = MAXTILE_MIN_MEMORY,
                                            .kernel = "portable"},
                              .max_body_bytes = 1 << 20,
                              .buffer_bytes = 1 << 20,
                              .max_time_limit_ms = 1000,
                              .cors_origins = "https://a.example, http://localhost:3000",
                              .log = log_start(open("/dev/null", O_WRONLY)),
                              .access_log = true});
    require(service, "the service starts");
    return service;
}

static void check_reply(const Reply *reply)
{
    for (int i = 0; i < reply->header_count; i++)
        for (const char *c = reply->headers[i].value; *c; c++)
            require(*c >= ' ' && *c <= '~', "a header of the reply is printable ASCII");
    if (reply->status >= 400)
        require_clean_json(reply->body, reply->size);
}

static void serve(struct MHD_Connection *connection, const char *method, const char *path)
{
    Head head;
    head_read(connection, method, path, "X-Forwarded-For", &head);
    client_id(NULL, head.request.client_header, 0);
    Exchange *exchange = service_open(the_service(), &head.request);
    require(exchange, "there is memory");
    Problem problem;
    if (!head_check(&head, strlen(path), &problem))
        exchange_refuse(exchange, &problem);
    bool answered = service_answer_at_once(exchange);
    if (answered)
        check_reply(&exchange->reply);
    service_close(exchange, answered ? exchange->reply.status : STATUS_CLIENT_LEFT);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *copy = strndup((const char *)data, size);
    require(copy, "there is memory");
    cors_is_valid(copy);
    char *rest = copy;
    const char *method = strsep(&rest, "\n");
    const char *path = unescaped(strsep(&rest, "\n"));
    struct MHD_Connection connection = {0};
    while (rest && connection.count < MAX_PAIRS)
        add_pair(&connection, strsep(&rest, "\n"));
    if (path)
        serve(&connection, method, path);
    free(copy);
    return 0;
}
