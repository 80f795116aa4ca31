/* Starting, checking and stopping the server. */
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "service/http/address.h"
#include "support/server.h"
#include "support/suite.h"

#define UPLOAD_OF_7                                                                                \
    "POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 7\r\nExpect: 100-continue\r\n\r\n"

static void assert_one_line(const char *const *command, int status, const char *part)
{
    Process run = process_run(command, NULL);
    ck_assert_int_eq(run.status, status);
    assert_contains(status ? run.err.text : run.out.text, part);
    ck_assert_int_eq(count_of(run.err.text, "\n") + count_of(run.out.text, "\n"), 1);
    process_free(&run);
}

static void point_environment_at(int port)
{
    char text[16];
    snprintf(text, sizeof text, "%d", port);
    setenv("MAXTILE_HOST", "127.0.0.1", 1);
    setenv("MAXTILE_PORT", text, 1);
}

START_TEST(a_bad_setting_stops_start_up)
{
    assert_one_line(SERVE("--threads=0"), 2, "--threads");
    assert_one_line(SERVE("--port=65536"), 2, "--port");
    assert_one_line(SERVE("--kernel=abacus"), 2, "abacus");
    assert_one_line(SERVE("--cors-origins=https://a.example/"), 2, "--cors-origins");
    assert_one_line(SERVE("--max-body-bytes=100000000"), 2, "--buffer-mib");
    assert_one_line(SERVE("--client-header=X-Real-IP: a"), 2, "--client-header");
    setenv("MAXTILE_QUEUE", "many", 1);
    assert_one_line(SERVE("--threads=1"), 2, "MAXTILE_QUEUE");
}
END_TEST

START_TEST(a_port_in_use_stops_start_up)
{
    server_start(SERVE("--threads=1"));
    point_environment_at(server_port());
    assert_one_line(MAXTILE("serve"), 1, "in use");
    server_stop();
}
END_TEST

START_TEST(settings_come_from_the_environment)
{
    setenv("MAXTILE_THREADS", "3", 1);
    setenv("MAXTILE_ACCESS_LOG", "off", 1);
    Process *server = server_start(SERVE("--kernel=portable"));
    ck_assert_uint_eq(server_metric("workers"), 3);
    assert_reply(round_trip(post_text("/solve", EASY_REQUEST)), 200, "\"kernel\":\"portable\"");
    server_terminate();
    process_await(server, &server->err, "\"stopped\"");
    ck_assert_ptr_null(strstr(server->err.text, "\"request\""));
    server_stop();
}
END_TEST

START_TEST(health_tells_a_live_server_from_a_dead_one)
{
    server_start(SERVE("--threads=1"));
    point_environment_at(server_port());
    assert_one_line(MAXTILE("health", "--timeout-ms=60000"), 0, "ok");
    server_stop();

    int port = 0;
    const char *reason = NULL;
    int mute = address_listen("127.0.0.1", &port, &reason);
    point_environment_at(port);
    assert_one_line(MAXTILE("health", "--timeout-ms=50"), 1, "timed out");
    shutdown(mute, SHUT_RDWR);
    assert_one_line(MAXTILE("health"), 1, "refused");
    close(mute);
}
END_TEST

static bool refuses_connections(void)
{
    int client = try_to_connect();
    if (client >= 0)
        close(client);
    return client < 0;
}

START_TEST(sigterm_answers_every_accepted_request)
{
    enum { COUNT = 250 };
    server_start(SERVE("--threads=2", "--grace-ms=100"));
    int clients[COUNT];
    for (int i = 0; i < COUNT; i++)
        clients[i] = client_open(post_text("/solve", hard_request(FOREVER_MS)));
    AWAIT(server_metric("queue_depth") + server_metric("short_queue_depth") >= COUNT - 2);
    server_terminate();
    for (int i = 0; i < COUNT; i++) {
        const char *reply = client_finish(clients[i]);
        assert_reply(reply, 200, "Connection: close");
        assert_best_so_far(reply);
    }
    server_stop();
}
END_TEST

START_TEST(the_grace_period_lets_requests_finish)
{
    server_start(SERVE("--threads=1", "--grace-ms=600000", "--idle-timeout-ms=600000"));
    int idle = client_connect();
    int searching = client_open(post_text("/solve", hard_request(500)));
    int uploading = client_open(UPLOAD_OF_7);
    assert_reply(client_receive(uploading), 100, "Continue");
    server_terminate();
    AWAIT(refuses_connections());
    client_await_end(idle);
    client_send(uploading, "[[2,2]]");
    assert_reply(client_finish(uploading), 200, "\"max_tile\":4");
    ck_assert_uint_ge(number_after(client_finish(searching), "total_us\":"), 490000);
    server_stop();
}
END_TEST

START_TEST(the_delay_keeps_serving_until_a_second_signal)
{
    Process *server =
        server_start(SERVE("--threads=1", "--drain-delay-ms=600000", "--grace-ms=600000"));
    assert_reply(round_trip(get_text("/ready")), 200, "ready");
    server_terminate();
    process_await(server, &server->err, "\"draining\"");
    assert_reply(round_trip(get_text("/ready")), 503, "draining");
    assert_reply(round_trip(post_text("/solve", EASY_REQUEST)), 200, "Connection: close");
    int searching = client_open(post_text("/solve", hard_request(FOREVER_MS)));
    AWAIT(server_metric("busy_workers") == 1);
    process_signal(server, SIGINT);
    assert_best_so_far(client_finish(searching));
    server_stop();
}
END_TEST

START_TEST(a_stalled_client_does_not_hold_up_the_exit)
{
    server_start(SERVE("--threads=1", "--grace-ms=0", "--client-timeout-ms=600000"));
    int stalled = client_open(UPLOAD_OF_7);
    assert_reply(client_receive(stalled), 100, "Continue");
    server_stop();
    client_await_end(stalled);
}
END_TEST

START_TEST(a_pause_does_not_end_the_delay)
{
    Process *server = server_start(SERVE("--threads=1", "--drain-delay-ms=600000"));
    server_terminate();
    process_await(server, &server->err, "\"draining\"");
    process_signal(server, SIGSTOP);
    waitpid(server->id, NULL, WUNTRACED);
    process_signal(server, SIGCONT);
    usleep(100000);
    assert_reply(round_trip(get_text("/ready")), 503, "draining");
    process_signal(server, SIGINT);
    server_stop();
}
END_TEST

START_TEST(with_its_streams_closed_it_sends_no_client_the_log)
{
    int port = 0;
    const char *reason = NULL;
    close(address_listen("127.0.0.1", &port, &reason));
    point_environment_at(port);
    Process server = process_start(
        ARGUMENTS("/bin/sh", "-c", "exec " MAXTILE_BINARY " serve --threads=1 <&- >&- 2>&-"),
        PROCESS_PIPES);
    int client = -1;
    AWAIT((client = address_connect("127.0.0.1", port, 60000, &reason)) >= 0);
    client_send(client, get_text("/health"));
    assert_reply(client_receive(client), 200, "\"ok\"");
    process_signal(&server, SIGTERM);
    ck_assert_str_eq(client_finish(client), "");
    ck_assert_int_eq(process_wait(&server), 0);
    process_free(&server);
}
END_TEST

/* A sanitizer brings its own allocator. */
static bool uses_glibc_malloc(void)
{
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    return mallinfo2().arena > 0;
#else
    return false;
#endif
}

static uint64_t anonymous_kib(const Process *server)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%d/status", (int)server->id);
    FILE *file = fopen(text, "r");
    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return number_after(text, "RssAnon:");
}

START_TEST(idle_workers_give_back_their_heaps)
{
    enum { COUNT = 32 };
    if (!uses_glibc_malloc() || getpagesize() != 4096)
        return;
    Process *server = server_start(SERVE("--threads=4", "--access-log=off"));
    uint64_t fresh_kib = anonymous_kib(server);
    char body[16 << 10];
    snprintf(body, sizeof body, "{\"board\":[[2,4],[8,16]],\"path\":%s}", array_of("\"up\"", 2500));
    int clients[COUNT];
    for (int i = 0; i < COUNT; i++)
        clients[i] = client_open(post_text("/replay", body));
    for (int i = 0; i < COUNT; i++)
        assert_reply(client_finish(clients[i]), 200, "\"steps\"");
    AWAIT(anonymous_kib(server) < fresh_kib + 1536);
    server_stop();
}
END_TEST

START_TEST(too_few_files_stop_start_up)
{
    assert_one_line(
        ARGUMENTS("/bin/sh", "-c", "ulimit -n 5; exec " MAXTILE_BINARY " serve --port=0"), 1,
        "ulimit -n");
}
END_TEST

START_TEST(a_hang_up_drains_unless_it_is_ignored)
{
    bool ignored = _i;
    signal(SIGHUP, ignored ? SIG_IGN : SIG_DFL);
    Process *server = server_start(SERVE("--threads=1", "--drain-delay-ms=600000"));
    process_signal(server, SIGHUP);
    if (ignored) {
        usleep(100000);
        assert_reply(round_trip(get_text("/ready")), 200, "ready");
        process_signal(server, SIGINT);
    }
    process_await(server, &server->err, "\"draining\"");
    server_stop();
}
END_TEST

START_TEST(the_unspecified_address_takes_both_families)
{
    server_start(SERVE("--threads=1", "--host=::"));
    point_environment_at(server_port());
    assert_one_line(MAXTILE("health", "--timeout-ms=60000"), 0, "ok");
    assert_one_line(MAXTILE("health", "--timeout-ms=60000", "--host=::"), 0, "ok");
    server_stop();
}
END_TEST

START_TEST(probes_can_be_left_out_of_the_log)
{
    Process *server = server_start(SERVE("--threads=1", "--probe-log=off"));
    assert_reply(round_trip(get_text("/ready")), 200, "ready");
    assert_reply(round_trip(post_text("/ready", "")), 405, "Allow");
    process_await(server, &server->err, "\"status\":405");
    ck_assert_int_eq(count_of(server->err.text, "\"request\""), 1);
    server_stop();
}
END_TEST

TEST_SUITE(serve)
{
    tcase_add_test(tests, a_bad_setting_stops_start_up);
    tcase_add_test(tests, a_port_in_use_stops_start_up);
    tcase_add_test(tests, settings_come_from_the_environment);
    tcase_add_test(tests, health_tells_a_live_server_from_a_dead_one);
    tcase_add_test(tests, sigterm_answers_every_accepted_request);
    tcase_add_test(tests, the_grace_period_lets_requests_finish);
    tcase_add_test(tests, the_delay_keeps_serving_until_a_second_signal);
    tcase_add_test(tests, a_stalled_client_does_not_hold_up_the_exit);
    tcase_add_test(tests, a_pause_does_not_end_the_delay);
    tcase_add_test(tests, with_its_streams_closed_it_sends_no_client_the_log);
    tcase_add_test(tests, idle_workers_give_back_their_heaps);
    tcase_add_test(tests, too_few_files_stop_start_up);
    tcase_add_loop_test(tests, a_hang_up_drains_unless_it_is_ignored, 0, 2);
    tcase_add_test(tests, the_unspecified_address_takes_both_families);
    tcase_add_test(tests, probes_can_be_left_out_of_the_log);
}
