/* Requests as they are on the wire, where libmicrohttpd leaves the checking to us. */
#include <microhttpd.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "format/text/buffer.h"
#include "support/server.h"
#include "support/suite.h"

#define POST_SOLVE "POST /solve HTTP/1.1\r\nHost: test\r\n"
#define CHUNKED POST_SOLVE "Transfer-Encoding: chunked\r\n\r\n"

static Process *server;

static void start(void)
{
    server = server_start(SERVE("--threads=1", "--max-body-bytes=100000", "--cors-origins=*"));
}

/* The text with a run of zeros in the middle. */
static const char *stretched(const char *before, int zeros, const char *after)
{
    static char text[5 << 20];
    snprintf(text, sizeof text, "%s%0*d%s", before, zeros, 0, after);
    return text;
}

START_TEST(serves_many_requests_on_one_connection)
{
    int client = client_open(post_text("/solve", EASY_REQUEST));
    client_send(client, post_text("/nowhere", EASY_REQUEST));
    client_send(client, post_text("/solve?max_moves=%30&", "3\n2 2 2\n4 4 4\n8 8 8\n"));
    client_send(client, post_text("/replay?path=LU", "[[2,2],[4,0]]"));
    client_send(client, post_text("/batch?max_moves=0", "[" EASY_REQUEST "]"));
    client_send(client, CHUNKED "3\r\n[[2\r\n4\r\n,2]]\r\n0\r\n\r\n");
    assert_reply(client_receive(client), 200, EASY_ANSWER);
    assert_reply(client_receive(client), 404, "not_found");
    assert_reply(client_receive(client), 200, "{\"max_tile\":8,");
    assert_reply(client_receive(client), 200, "\"score\":12");
    assert_reply(client_receive(client), 200, "[{\"max_tile\":8,");
    assert_reply(client_finish(client), 200, "{\"max_tile\":4,");
}
END_TEST

START_TEST(head_and_preflight_have_no_body)
{
    int client = client_open("HEAD /openapi.yaml HTTP/1.1\r\nHost: test\r\n\r\n"
                             "OPTIONS /solve HTTP/1.1\r\nHost: test\r\nOrigin: http://a\r\n\r\n");
    ck_assert_uint_gt(number_after(client_receive_head(client), "Content-Length:"), 1000);
    const char *preflight = client_receive_head(client);
    ck_assert_int_eq(strncmp(preflight, "HTTP/1.1 204", 12), 0);
    assert_contains(preflight, "Access-Control-Allow-Origin: *\r\n");
    close(client);
}
END_TEST

START_TEST(refuses_a_body_whose_end_is_in_doubt)
{
    const char *const headers[] = {
        "Content-Length: 5\r\nContent-Length: 6",
        "Content-Length: 5\r\nTransfer-Encoding: chunked",
        "Transfer-Encoding: gzip",
        "Transfer-Encoding: gzip, chunked",
        "Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked",
        "Content-Length : 5",
        "Content-Length: -5",
    };
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        char request[200];
        snprintf(request, sizeof request, POST_SOLVE "%s\r\n\r\n", headers[i]);
        int client = client_open(request);
        const char *reply = client_receive(client);
        /* Later versions of the library refuse an unknown encoding themselves. */
        bool unimplemented = strstr(headers[i], "Encoding") && strstr(reply, "HTTP/1.1 501 ");
        assert_reply(reply, unimplemented ? 501 : 400, "Connection: close");
        client_await_end(client);
    }
    assert_reply(round_trip(POST_SOLVE "Content-Encoding: gzip\r\nContent-Length: 1\r\n\r\nx"), 415,
                 "unsupported_encoding");
}
END_TEST

START_TEST(a_client_that_is_still_sending_gets_its_413)
{
    int client = client_open(post_text("/solve", stretched("", 4 << 20, "")));
    assert_reply(client_receive(client), 413, "body_too_large");
    client_send(client, stretched(CHUNKED "400000\r\n", 4 << 20, "\r\n0\r\n\r\n"));
    assert_reply(client_finish(client), 413, "body_too_large");
}
END_TEST

START_TEST(a_body_that_need_not_come_is_refused_at_once)
{
    assert_reply(round_trip(POST_SOLVE "Content-Length: 100001\r\nExpect: 100-continue\r\n\r\n"),
                 413, "body_too_large");
    assert_reply(round_trip(POST_SOLVE "Content-Length: 99999999999\r\n\r\n"), 413,
                 "body_too_large");
    int client = client_open(POST_SOLVE "Content-Length: 5\r\nExpect: 100-continue\r\n\r\n");
    assert_reply(client_receive(client), 100, "Continue");
    client_send(client, "[[2]]");
    assert_reply(client_finish(client), 200, "\"max_tile\":2");
}
END_TEST

START_TEST(an_endless_body_is_cut_off)
{
    int client = client_open(CHUNKED);
    const char *chunk = stretched("100000\r\n", 1 << 20, "\r\n");
    size_t length = strlen(chunk);
    int mebibytes = 0;
    while (mebibytes < 200 && send(client, chunk, length, MSG_NOSIGNAL) == (ssize_t)length)
        mebibytes++;
    ck_assert_int_lt(mebibytes, 200);
    close(client);
}
END_TEST

START_TEST(an_encoded_nul_cuts_nothing_short)
{
    assert_reply(round_trip(get_text("/health%00x")), 404, "not_found");
    assert_reply(round_trip(post_text("/solve?max_moves=1%000", "[[2]]")), 422, "invalid_option");
    assert_reply(round_trip(post_text("/solve?max_moves%00x=1", "[[2]]")), 422, "unknown_option");
    assert_reply(round_trip(get_text("/%68ealth")), 200, "\"ok\"");
}
END_TEST

START_TEST(a_url_stays_text_in_replies_and_logs)
{
    assert_reply(
        round_trip("GET /a%0D%0A%22%FF HTTP/1.1\r\nHost: test\r\nX-Request-Id: r-1\r\n\r\n"), 404,
        "X-Request-Id: r-1\r\n");
    assert_reply(round_trip(get_text("/a%0D%0A%22%FF")), 404, "'/a??\\\"?'");
    process_await(server, &server->err,
                  "\"event\":\"request\",\"request_id\":\"r-1\",\"method\":\"GET\","
                  "\"path\":\"/a\\u000d\\n\\\"\\ufffd\",\"status\":404,\"code\":\"not_found\"");
}
END_TEST

START_TEST(a_long_head_gets_a_problem_while_one_can_be_sent)
{
    assert_reply(round_trip(stretched("GET /", 9000, " HTTP/1.0\r\n\r\n")), 414, "url_too_long");
    assert_reply(round_trip(stretched("GET / HTTP/1.0\r\nLong: ", 17000, "\r\n\r\n")), 431,
                 "headers_too_large");
    assert_reply(round_trip(post_text("/solve?a&b&c&d&e&f&g&h&i&j&k&l&m&n&o&p&q&r", "[[2]]")), 422,
                 "unknown_option");
}
END_TEST

START_TEST(outlives_what_the_library_refuses)
{
    client_await_end(client_open(stretched("GET /", 40000, "")));
    client_await_end(client_open(stretched("GET / HTTP/1.1\r\nCookie: ", 40000, "")));
    client_await_end(client_open("GET / HTTP/1.1\r\nno colon\r\n\r\n"));
    client_await_end(client_open(CHUNKED "zz\r\n"));
    client_await_end(client_open("nonsense\r\n\r\n"));
    close(client_open(POST_SOLVE "Content-Length: 50\r\n\r\n[[2"));
    assert_reply(round_trip(post_text("/solve", EASY_REQUEST)), 200, EASY_ANSWER);
    AWAIT(server_metric("connections") == 1);
}
END_TEST

START_TEST(routes_a_whole_url)
{
    assert_reply(round_trip(post_text("http://test:1/solve?max_moves=0", "[[2,2]]")), 200,
                 "{\"max_tile\":2,");
    assert_reply(round_trip(get_text("HTTPS://[::1]/health")), 200, "\"ok\"");
    assert_reply(round_trip(get_text("http://test")), 200, "text/html");
    assert_reply(round_trip(get_text("http://health/x")), 404, "'/x'");
}
END_TEST

START_TEST(takes_no_second_host)
{
    assert_reply(round_trip("GET /health HTTP/1.1\r\nHost: a\r\nhost: a\r\n\r\n"), 400, "");
    assert_reply(round_trip("GET /health HTTP/1.0\r\n\r\n"), 200, "\"ok\"");
}
END_TEST

START_TEST(takes_the_longest_url_with_the_most_cookies)
{
    /* From 1.0.5 on, the library keeps a record of each cookie beside the head. */
    int most = strverscmp(MHD_get_version(), "1.0.5") >= 0 ? 100 : 1000;
    for (int count = 1; count <= most; count *= 10) {
        Buffer text = {0};
        buffer_printf(&text, "GET /health?%08000d HTTP/1.1\r\nHost: test\r\nCookie: ", 0);
        for (int i = 0; i < count; i++)
            buffer_printf(&text, "%sc%03d=%0*d", i ? "; " : "", i, 16300 / count - 7, 0);
        buffer_add_bytes(&text, "\r\n\r\n", 5);
        assert_reply(round_trip(text.bytes), 200, "\"ok\"");
        buffer_free(&text);
    }
}
END_TEST

START_TEST(logs_a_malformed_chunk_as_the_clients_mistake)
{
    assert_reply(round_trip(CHUNKED "3\r\n[[2\r\nzz\r\n"), 400, "");
    process_await(server, &server->err, "\"path\":\"/solve\",\"status\":400");
    close(client_open(CHUNKED "3\r\n[[2\r\n"));
    process_await(server, &server->err, "\"path\":\"/solve\",\"status\":499");
}
END_TEST

START_TEST(sends_events_only_to_a_client_that_prefers_them)
{
    const struct {
        const char *accept;
        const char *type;
    } cases[] = {
        {"*/*", "application/json"},
        {"Text/Event-Stream; charset=utf-8", "text/event-stream"},
        {"application/json;q=0.9, text/event-stream", "text/event-stream"},
        {"text/event-stream;q=0.5, application/json", "application/json"},
        {"application/json, text/event-stream", "application/json"},
        {"text/event-stream, application/json", "text/event-stream"},
        {"text/event-stream;q=0", "application/json"},
        {"text/event-stream;q=0.5, application/*", "application/json"},
        {"text/event-stream;q=0.5, */*", "application/json"},
        {"text/event-stream;q=0.5, */*, application/*;q=0.4", "text/event-stream"},
        {"application/json;q=0.1, application/*, text/event-stream;q=0.5", "text/event-stream"},
        {"text/*, text/event-stream;q=0", "application/json"},
        {"*/*, text/event-stream", "text/event-stream"},
        {"text/*", "application/json"},
        {"text/event-stream;q=0.5\r\nAccept: application/json", "application/json"},
        {"application/json;q=0.5\r\nAccept: text/event-stream", "text/event-stream"},
        {"application/json-seq, text/event-stream ; Q=0.5", "text/event-stream"},
        {"text/event-streams", "application/json"},
        {"text/event-stream;seq=0", "text/event-stream"},
        {"text/html;a=\"\\\", text/event-stream, \"", "application/json"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char request[200];
        snprintf(request, sizeof request, POST_SOLVE "Accept: %s\r\nContent-Length: 5\r\n\r\n[[2]]",
                 cases[i].accept);
        assert_reply(round_trip(request), 200, cases[i].type);
    }
}
END_TEST

TEST_SUITE(http)
{
    tcase_add_checked_fixture(tests, start, server_stop);
    tcase_add_test(tests, serves_many_requests_on_one_connection);
    tcase_add_test(tests, head_and_preflight_have_no_body);
    tcase_add_test(tests, refuses_a_body_whose_end_is_in_doubt);
    tcase_add_test(tests, a_client_that_is_still_sending_gets_its_413);
    tcase_add_test(tests, a_body_that_need_not_come_is_refused_at_once);
    tcase_add_test(tests, an_endless_body_is_cut_off);
    tcase_add_test(tests, an_encoded_nul_cuts_nothing_short);
    tcase_add_test(tests, a_url_stays_text_in_replies_and_logs);
    tcase_add_test(tests, a_long_head_gets_a_problem_while_one_can_be_sent);
    tcase_add_test(tests, outlives_what_the_library_refuses);
    tcase_add_test(tests, routes_a_whole_url);
    tcase_add_test(tests, takes_no_second_host);
    tcase_add_test(tests, takes_the_longest_url_with_the_most_cookies);
    tcase_add_test(tests, logs_a_malformed_chunk_as_the_clients_mistake);
    tcase_add_test(tests, sends_events_only_to_a_client_that_prefers_them);
}
