/* Many clients, slow clients, and clients that leave. */
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/server.h"
#include "support/suite.h"

#define PATIENT "--idle-timeout-ms=600000", "--client-timeout-ms=600000"

/* Until SIGCONT. */
static void hold(const Process *server)
{
    process_signal(server, SIGSTOP);
    waitpid(server->id, NULL, WUNTRACED);
}

START_TEST(accepts_the_whole_backlog_at_once)
{
    Process *server = server_start(SERVE("--threads=1"));
    hold(server);
    int first = client_open(get_text("/metrics"));
    int others[100];
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        others[i] = client_connect();
    process_signal(server, SIGCONT);
    ck_assert_uint_gt(metric_in(client_finish(first), "connections"), 50);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        close(others[i]);
}
END_TEST

static const int crowds[] = {128, 256, 1000};

/* The server is held while the requests are sent, so that exactly this many are ready at once. It
 * starts with a low limit on open files, which it must raise. */
START_TEST(answers_a_crowd_at_once)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    ck_assert_int_eq(setrlimit(RLIMIT_NOFILE, &(struct rlimit){256, files.rlim_max}), 0);
    Process *server = server_start(SERVE("--threads=2"));
    ck_assert_int_eq(setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max}), 0);
    int clients[1000];
    int count = crowds[_i];
    for (int i = 0; i < count; i++)
        clients[i] = client_connect();
    AWAIT(server_metric("connections") > (uint64_t)count);
    hold(server);
    for (int i = 0; i < count; i++)
        client_send(clients[i], post_text("/solve?time_limit_ms=600000", EASY_REQUEST));
    process_signal(server, SIGCONT);
    for (int i = 0; i < count; i++)
        assert_reply(client_finish(clients[i]), 200, EASY_ANSWER);
    AWAIT(server_metric("connections") == 1);
}
END_TEST

/* Requests that arrive together go to the workers together. */
START_TEST(a_client_that_resets_holds_up_no_other)
{
    Process *server = server_start(SERVE("--threads=1"));
    int clients[6];
    for (int i = 0; i < 6; i++)
        clients[i] = client_connect();
    AWAIT(server_metric("connections") == 7);
    hold(server);
    for (int i = 0; i < 6; i++)
        client_send(clients[i], post_text("/solve", EASY_REQUEST));
    for (int i = _i; i < 6; i += 2) {
        setsockopt(clients[i], SOL_SOCKET, SO_LINGER, &(struct linger){1, 0},
                   sizeof(struct linger));
        close(clients[i]);
    }
    process_signal(server, SIGCONT);
    for (int i = 1 - _i; i < 6; i += 2)
        assert_reply(client_finish(clients[i]), 200, EASY_ANSWER);
    assert_reply(round_trip(post_text("/solve", EASY_REQUEST)), 200, EASY_ANSWER);
}
END_TEST

START_TEST(past_the_connection_limit_probes_pass_and_work_is_refused)
{
    server_start(SERVE("--threads=1", "--max-connections=1"));
    int busy = client_open(post_text("/solve", hard_request(FOREVER_MS)));
    AWAIT(server_metric("busy_workers") == 1);
    assert_reply(round_trip(get_text("/health")), 200, "Connection: close");
    assert_reply(round_trip(post_text("/solve", EASY_REQUEST)), 503, "Retry-After: 1");
    close(busy);
}
END_TEST

START_TEST(idle_clients_make_room_in_a_crowd)
{
    server_start(SERVE("--max-connections=2", PATIENT));
    int idle[500]; /* more than it accepts, spare connections included */
    for (size_t i = 0; i < sizeof idle / sizeof *idle; i++)
        idle[i] = client_connect();
    assert_reply(round_trip(get_text("/health")), 200, "\"ok\"");
    for (size_t i = 0; i < sizeof idle / sizeof *idle; i++)
        close(idle[i]);
}
END_TEST

START_TEST(an_idle_client_is_cut_off)
{
    server_start(SERVE(PATIENT, "--idle-timeout-ms=100"));
    client_await_end(client_connect());
}
END_TEST

static const char *const openings[] = {
    "GET /",
    "GET /health HTTP/1.1\r\nHost: test\r\n\r\nGET /",
    "GET / HTTP/1.1\r\nCookie: ",
    "POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 1000000\r\n\r\n",
};

START_TEST(a_dripping_client_is_cut_off)
{
    server_start(SERVE(PATIENT, "--client-timeout-ms=100"));
    int client = client_open(openings[_i]);
    int drips = 0;
    AWAIT(send(client, "a", 1, MSG_NOSIGNAL) < 0 || ++drips == 10000);
    ck_assert_int_lt(drips, 10000); /* so it was not the limit on a head's size */
    close(client);
}
END_TEST

START_TEST(a_client_that_never_reads_is_cut_off)
{
    server_start(SERVE(PATIENT, "--client-timeout-ms=200"));
    int client = client_connect();
    const char *request = get_text("/openapi.yaml");
    for (int i = 0; i < 1000; i++) /* more replies than the sockets' buffers hold */
        send(client, request, strlen(request), MSG_NOSIGNAL);
    AWAIT(server_metric("slow_clients_total") > 0 && server_metric("connections") == 1);
    close(client);
}
END_TEST

START_TEST(a_long_search_is_no_slow_client)
{
    server_start(SERVE("--threads=1", "--client-timeout-ms=400"));
    assert_reply(round_trip(post_text("/solve", hard_request(600))), 200, "max_tile");
}
END_TEST

START_TEST(a_client_that_leaves_has_its_search_cancelled)
{
    server_start(SERVE("--threads=1", "--queue=1"));
    int running = client_open(post_text("/solve", hard_request(FOREVER_MS)));
    AWAIT(server_metric("busy_workers") == 1);
    int queued = client_open(post_text("/batch", array_of(hard_request(FOREVER_MS), 2)));
    AWAIT(server_metric("queue_depth") == 2);
    assert_reply(round_trip(post_text("/solve", hard_request(FOREVER_MS))), 503, "Retry-After: 1");
    close(queued);
    AWAIT(server_metric("requests_total{route=\"/batch\",status=\"499\"}") == 1);
    close(running);
    AWAIT(server_metric("busy_workers") == 0);
}
END_TEST

START_TEST(a_client_that_half_closes_still_gets_a_reply)
{
    server_start(SERVE("--threads=1"));
    int easy = client_open(post_text("/solve", EASY_REQUEST));
    shutdown(easy, SHUT_WR);
    assert_reply(client_finish(easy), 200, EASY_ANSWER);
    int hard = client_open(post_text("/solve", hard_request(FOREVER_MS)));
    shutdown(hard, SHUT_WR);
    assert_best_so_far(client_finish(hard));
}
END_TEST

static int open_long_replay(void)
{
    char path[10001] = "";
    memset(path, 'L', sizeof path - 1);
    char body[sizeof path + 100];
    snprintf(body, sizeof body, "{\"board\":%s,\"path\":\"%s\"}", array_of("[2,4,8,4,2]", 5), path);
    return client_open(post_text("/replay", body));
}

/* New searches go before a long replay, and so it waits until the server has seen the close. */
START_TEST(a_long_replay_outlasts_a_half_close)
{
    server_start(SERVE("--threads=1", PATIENT));
    int searches[8];
    for (size_t i = 0; i < sizeof searches / sizeof *searches; i++)
        searches[i] = client_open(post_text("/solve", hard_request(500)));
    int replay = open_long_replay();
    /* An urgent byte, which would stall a proxy that splices, then shows before the reply. */
    setsockopt(replay, SOL_SOCKET, SO_OOBINLINE, &(int){1}, sizeof(int));
    shutdown(replay, SHUT_WR);
    ck_assert_mem_eq(client_receive_head(replay), "HTTP/1.1 200", strlen("HTTP/1.1 200"));
    client_await_end(replay);
    for (size_t i = 0; i < sizeof searches / sizeof *searches; i++)
        close(searches[i]);
}
END_TEST

START_TEST(an_abandoned_replay_leaves_nothing_behind)
{
    server_start(SERVE("--threads=1", PATIENT));
    close(open_long_replay());
    AWAIT(server_metric("requests_total{route=\"/replay\",status=\"499\"}") == 1);
    AWAIT(server_metric("buffered_bytes") == 0 && server_metric("connections") == 1);
}
END_TEST

START_TEST(an_unread_log_stalls_nothing)
{
    server_start(SERVE("--threads=1"));
    char url[256] = "/";
    memset(url + 1, '\xff', sizeof url - 2); /* each takes six bytes in the log */
    int client = client_connect();
    for (int i = 0; i < 1000; i++) {
        client_send(client, get_text(url));
        assert_reply(client_receive(client), 404, "not_found");
    }
    close(client);
    ck_assert_uint_gt(server_metric("log_lines_dropped_total"), 0);
}
END_TEST

START_TEST(half_a_request_line_is_no_idleness)
{
    server_start(SERVE(PATIENT, "--client-timeout-ms=100"));
    int idle = client_connect();
    client_await_end(client_open("GET /hea"));
    client_send(idle, get_text("/health"));
    assert_reply(client_finish(idle), 200, "\"ok\"");
}
END_TEST

static uint64_t long_searches(void)
{
    const char *text = round_trip(get_text("/metrics"));
    return metric_in(text, "busy_workers") + metric_in(text, "queue_depth");
}

START_TEST(a_header_tells_clients_apart_only_if_it_is_named)
{
    bool named = _i;
    server_start(SERVE("--threads=1", "--queue=1", named ? "--client-header=x-who" : "--port=0"));
    int held[2];
    for (int i = 0; i < 2; i++)
        held[i] = client_open(post_text_with("X-Who: a\r\n", "/solve", hard_request(FOREVER_MS)));
    AWAIT(long_searches() == 2);
    assert_reply(round_trip(post_text_with("X-Who: a\r\n", "/solve", hard_request(FOREVER_MS))),
                 503, "");
    int other =
        client_open(post_text_with("X-Who: a\r\nX-Who: b\r\n", "/solve", hard_request(FOREVER_MS)));
    if (named)
        AWAIT(server_metric("displaced_total") == 1);
    else
        assert_reply(client_receive(other), 503, "overloaded");
    close(other);
    close(held[0]);
    close(held[1]);
}
END_TEST

START_TEST(events_come_as_they_happen_and_keep_the_connection)
{
    server_start(SERVE("--threads=2"));
    int client = client_open(post_text_with(FOR_EVENTS, "/solve", hard_request(400)));
    assert_reply(client_receive_until(client, LAST_CHUNK), 200, "event: result\n");
    client_send(client, post_text_with(FOR_EVENTS, "/solve", hard_request(FOREVER_MS)));
    assert_reply(client_receive_until(client, "event: progress\n"), 200, "text/event-stream");
    client_receive_until(client, "event: progress\n");
    close(client);
    AWAIT(server_metric("requests_total{route=\"/solve\",status=\"499\"}") == 1);
    AWAIT(server_metric("busy_workers") == 0);
}
END_TEST

START_TEST(a_silent_batch_sends_its_head_and_ends_at_a_stop)
{
    server_start(SERVE("--threads=1", "--grace-ms=0", "--client-timeout-ms=400"));
    int client =
        client_open(post_text_with(FOR_EVENTS, "/batch", array_of(hard_request(FOREVER_MS), 2)));
    assert_reply(client_receive_head(client), 200, "text/event-stream");
    usleep(600000);
    server_terminate();
    const char *events = client_receive_until(client, LAST_CHUNK);
    ck_assert_int_eq(count_of(events, "event: result\n"), 2);
    assert_contains(events, "event: done\n");
    close(client);
}
END_TEST

TEST_SUITE(clients)
{
    tcase_add_checked_fixture(tests, NULL, server_stop);
    tcase_add_test(tests, accepts_the_whole_backlog_at_once);
    tcase_add_loop_test(tests, answers_a_crowd_at_once, 0, sizeof crowds / sizeof *crowds);
    tcase_add_loop_test(tests, a_client_that_resets_holds_up_no_other, 0, 2);
    tcase_add_test(tests, past_the_connection_limit_probes_pass_and_work_is_refused);
    tcase_add_test(tests, idle_clients_make_room_in_a_crowd);
    tcase_add_test(tests, an_idle_client_is_cut_off);
    tcase_add_loop_test(tests, a_dripping_client_is_cut_off, 0, sizeof openings / sizeof *openings);
    tcase_add_test(tests, a_client_that_never_reads_is_cut_off);
    tcase_add_test(tests, a_long_search_is_no_slow_client);
    tcase_add_test(tests, a_client_that_leaves_has_its_search_cancelled);
    tcase_add_test(tests, a_client_that_half_closes_still_gets_a_reply);
    tcase_add_test(tests, a_long_replay_outlasts_a_half_close);
    tcase_add_test(tests, an_abandoned_replay_leaves_nothing_behind);
    tcase_add_test(tests, an_unread_log_stalls_nothing);
    tcase_add_test(tests, half_a_request_line_is_no_idleness);
    tcase_add_loop_test(tests, a_header_tells_clients_apart_only_if_it_is_named, 0, 2);
    tcase_add_test(tests, events_come_as_they_happen_and_keep_the_connection);
    tcase_add_test(tests, a_silent_batch_sends_its_head_and_ends_at_a_stop);
}
