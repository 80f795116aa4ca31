#include "service/http/watchdog.h"

#include <netinet/in.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>
#ifdef __GLIBC__
#include <linux/tcp.h> /* glibc's own tcp_info has no count of bytes */
#else
#include <netinet/tcp.h>
#endif

#include "base/clock.h"

enum {
    HANG_UP_LOOK_US = 50000,
    IDLE_LOOK_US = 200000,
    CROWDED_PATIENCE_US = 1000000,
    SPARE_PATIENCE_US = 200000,
    LAST_CALL_US = 250000
};

struct Watchdog {
    WatchdogOptions options;
    Metrics *metrics;
    pthread_mutex_t lock;
    ConnectionWatch *watches;
    int count;
    uint64_t last_call_ends_us; /* 0 until idle connections are dismissed */
};

/* All zero if the kernel does not say. */
static struct tcp_info tcp_state(const ConnectionWatch *watch)
{
    struct tcp_info info = {0};
    getsockopt(watch->fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info;
}

/* Then it is the network thread that is slow, and not the client. */
static bool has_unread_bytes(const ConnectionWatch *watch)
{
    return recv(watch->fd, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) > 0;
}

static void enter(ConnectionWatch *watch, ConnectionPhase phase, uint64_t now_us)
{
    watch->phase = phase;
    watch->since_us = now_us;
    watch->next_look_us = now_us + HANG_UP_LOOK_US;
    watch->idle_bytes = UINT64_MAX;
}

/* The library says nothing until a request's first line is whole, but the kernel counts bytes. */
static void look_for_request(ConnectionWatch *watch, uint64_t now_us)
{
    struct tcp_info info = tcp_state(watch);
    watch->next_look_us = now_us + IDLE_LOOK_US;
    if (info.tcpi_bytes_received <= watch->idle_bytes) {
        watch->idle_bytes = info.tcpi_bytes_received;
    } else if (!has_unread_bytes(watch)) {
        uint64_t since_us = now_us - (uint64_t)info.tcpi_last_data_recv * 1000;
        enter(watch, PHASE_RECEIVING, watch->spare ? watch->since_us : since_us);
    }
}

/* A client that has left and one that has shut only its sending side look the same until they are
 * sent something. The first answers an urgent byte with a reset, and the second's reads skip it. A
 * second such byte would turn the first into data. */
static void ask_whether_present(ConnectionWatch *watch, uint64_t now_us)
{
    watch->asked = true;
    watch->next_look_us = now_us;
    send(watch->fd, "\n", 1, MSG_OOB | MSG_DONTWAIT | MSG_NOSIGNAL);
}

static void look_at_work(ConnectionWatch *watch, uint64_t now_us)
{
    watch->next_look_us = now_us + HANG_UP_LOOK_US;
    struct pollfd peer = {.fd = watch->fd, .events = POLLRDHUP};
    if (!service_is_working(watch->exchange))
        enter(watch, PHASE_SENDING, now_us);
    else if (poll(&peer, 1, 0) <= 0)
        return;
    else if (peer.revents != POLLRDHUP || service_can_answer_early(watch->exchange))
        service_hang_up(watch->exchange);
    else if (!watch->asked)
        ask_whether_present(watch, now_us);
}

static bool is_in_the_way(const Watchdog *watchdog, const ConnectionWatch *watch,
                          uint64_t waited_us, uint64_t now_us)
{
    int limit = watchdog->options.max_connections;
    bool idle = watch->phase == PHASE_IDLE;
    if (watch->spare && watchdog->count > limit && waited_us > SPARE_PATIENCE_US)
        return true;
    if (watchdog->count >= limit - limit / 8 && waited_us > CROWDED_PATIENCE_US)
        return true;
    return idle && watchdog->last_call_ends_us && now_us > watchdog->last_call_ends_us &&
           waited_us > LAST_CALL_US;
}

static bool has_overstayed(const Watchdog *watchdog, const ConnectionWatch *watch, uint64_t now_us)
{
    const WatchdogOptions *options = &watchdog->options;
    bool idle = watch->phase == PHASE_IDLE;
    /* A reply earns a second for each megabyte. */
    uint64_t start_us = watch->since_us + (watch->exchange ? watch->exchange->charged_bytes : 0);
    uint64_t waited_us = now_us > start_us ? now_us - start_us : 0;
    uint64_t timeout_ms = (uint64_t)(idle ? options->idle_timeout_ms : options->client_timeout_ms);
    return waited_us > timeout_ms * 1000 || (is_in_the_way(watchdog, watch, waited_us, now_us) &&
                                             !(idle && has_unread_bytes(watch)));
}

/* libmicrohttpd sees the shutdown and closes the connection. */
static void cut(Watchdog *watchdog, ConnectionWatch *watch)
{
    /* Otherwise the kernel would go on holding the unsent bytes after the close. */
    if (watch->phase == PHASE_SENDING)
        setsockopt(watch->fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    shutdown(watch->fd, SHUT_RDWR);
    watch->cut = true;
    if (watch->phase != PHASE_IDLE)
        watchdog->metrics->slow_clients++;
}

void watchdog_inspect(Watchdog *watchdog)
{
    pthread_mutex_lock(&watchdog->lock);
    uint64_t now_us = clock_now_us();
    for (ConnectionWatch *watch = watchdog->watches; watch; watch = watch->next) {
        if (watch->cut)
            continue;
        if (watch->phase == PHASE_IDLE && now_us >= watch->next_look_us)
            look_for_request(watch, now_us);
        else if (watch->phase == PHASE_WORKING && now_us >= watch->next_look_us)
            look_at_work(watch, now_us);
        if (watch->phase != PHASE_WORKING && has_overstayed(watchdog, watch, now_us))
            cut(watchdog, watch);
    }
    pthread_mutex_unlock(&watchdog->lock);
}

Watchdog *watchdog_new(const WatchdogOptions *options, Metrics *metrics)
{
    Watchdog *watchdog = malloc(sizeof *watchdog);
    if (watchdog)
        *watchdog =
            (Watchdog){.options = *options, .metrics = metrics, .lock = PTHREAD_MUTEX_INITIALIZER};
    return watchdog;
}

void watchdog_free(Watchdog *watchdog)
{
    free(watchdog);
}

void watchdog_add(Watchdog *watchdog, ConnectionWatch *watch, int fd)
{
    pthread_mutex_lock(&watchdog->lock);
    uint64_t now_us = clock_now_us();
    *watch = (ConnectionWatch){.spare = ++watchdog->count > watchdog->options.max_connections,
                               .fd = fd,
                               .next = watchdog->watches,
                               .link = &watchdog->watches};
    if (watch->next)
        watch->next->link = &watch->next;
    watchdog->watches = watch;
    enter(watch, PHASE_IDLE, now_us);
    watch->idle_bytes = 0;
    /* Silence in the backlog counts, so that a probe behind many idle sockets waits only once. */
    if (watch->spare && tcp_state(watch).tcpi_last_data_recv > SPARE_PATIENCE_US / 1000 &&
        !has_unread_bytes(watch))
        cut(watchdog, watch);
    pthread_mutex_unlock(&watchdog->lock);
    watchdog->metrics->connections++;
}

void watchdog_remove(Watchdog *watchdog, ConnectionWatch *watch)
{
    pthread_mutex_lock(&watchdog->lock);
    *watch->link = watch->next;
    if (watch->next)
        watch->next->link = watch->link;
    watchdog->count--;
    pthread_mutex_unlock(&watchdog->lock);
    watchdog->metrics->connections--;
}

void watchdog_enter(Watchdog *watchdog, ConnectionWatch *watch, ConnectionPhase phase,
                    Exchange *exchange)
{
    pthread_mutex_lock(&watchdog->lock);
    /* A request's time began with its first byte, if that was seen. */
    if (phase != PHASE_RECEIVING || watch->phase != PHASE_RECEIVING)
        enter(watch, phase, clock_now_us());
    watch->exchange = exchange;
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_dismiss_idle(Watchdog *watchdog)
{
    pthread_mutex_lock(&watchdog->lock);
    watchdog->last_call_ends_us = clock_now_us() + LAST_CALL_US;
    pthread_mutex_unlock(&watchdog->lock);
}

int watchdog_count(Watchdog *watchdog)
{
    pthread_mutex_lock(&watchdog->lock);
    int count = watchdog->count;
    pthread_mutex_unlock(&watchdog->lock);
    return count;
}
