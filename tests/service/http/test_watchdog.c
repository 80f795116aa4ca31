#include <sys/socket.h>
#include <unistd.h>

#include "service/http/watchdog.h"
#include "support/serving.h"
#include "support/suite.h"

typedef struct {
    ConnectionWatch watch;
    int ends[2]; /* the server's, and the client's */
} Pair;

static void connect_pair(Watchdog *watchdog, Pair *pair, const char *sent)
{
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, pair->ends), 0);
    ck_assert_int_eq(write(pair->ends[1], sent, strlen(sent)), strlen(sent));
    watchdog_add(watchdog, &pair->watch, pair->ends[0]);
}

static bool is_cut(Watchdog *watchdog, const Pair *pair)
{
    watchdog_inspect(watchdog);
    return recv(pair->ends[1], &(char){0}, 1, MSG_DONTWAIT) == 0;
}

static void close_pair(Watchdog *watchdog, Pair *pair)
{
    watchdog_remove(watchdog, &pair->watch);
    close(pair->ends[0]);
    close(pair->ends[1]);
}

START_TEST(a_request_not_yet_read_outlasts_a_crowd_and_a_drain)
{
    static Metrics metrics;
    bool crowded = _i;
    Watchdog *watchdog =
        watchdog_new(&(WatchdogOptions){FOREVER_MS, FOREVER_MS, crowded ? 1 : 100}, &metrics);
    Pair unread;
    Pair silent;
    connect_pair(watchdog, &unread, "GET / HTTP/1.0\r\n\r\n");
    connect_pair(watchdog, &silent, "");
    if (!crowded)
        watchdog_dismiss_idle(watchdog);
    AWAIT(is_cut(watchdog, &silent));
    ck_assert(!is_cut(watchdog, &unread));
    close_pair(watchdog, &silent);
    close_pair(watchdog, &unread);
    watchdog_free(watchdog);
}
END_TEST

START_TEST(unread_bytes_do_not_extend_the_timeout)
{
    static Metrics metrics;
    Watchdog *watchdog = watchdog_new(&(WatchdogOptions){1, FOREVER_MS, 100}, &metrics);
    Pair flooding;
    connect_pair(watchdog, &flooding, "\r\n\r\n");
    AWAIT(is_cut(watchdog, &flooding));
    close_pair(watchdog, &flooding);
    watchdog_free(watchdog);
}
END_TEST

TEST_SUITE(watchdog)
{
    tcase_add_loop_test(tests, a_request_not_yet_read_outlasts_a_crowd_and_a_drain, 0, 2);
    tcase_add_test(tests, unread_bytes_do_not_extend_the_timeout);
}
