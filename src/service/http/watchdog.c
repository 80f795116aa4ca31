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
    /* How often a socket is looked at. */
    HANG_UP_LOOK_US = 50000,
    IDLE_LOOK_US = 200000,
    /* How long a client may keep the server waiting: when connections run short, when it is over
     * max_connections, and when it is idle as the server stops. */
    CROWDED_PATIENCE_US = 1000000,
    SPARE_PATIENCE_US = 200000,
    LAST_CALL_US = 250000,
    /* A client gets more time for a large reply, as if it read a megabyte a second. */
    SLOWEST_READ_BYTES_PER_US = 1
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

/* If bytes are waiting to be read, it is the network thread that is slow, and not the client. */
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

/* Notices that an idle client has begun a request. The library says nothing until the first line is
 * whole, so this watches the kernel's count of bytes received. */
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

/* A client that has closed its socket looks the same as one that has shut only its sending side and
 * still waits; only a reset is certain. A search can stop in either case, since it then answers
 * with its best so far. A replay has no such answer, and so goes on. That wastes little if its
 * client has left: REPLAY_MAX_CELL_MOVES bounds the work, and the first write draws a reset. */
static void look_at_work(ConnectionWatch *watch, uint64_t now_us)
{
    watch->next_look_us = now_us + HANG_UP_LOOK_US;
    if (!service_is_working(watch->exchange)) {
        enter(watch, PHASE_SENDING, now_us);
        return;
    }
    struct pollfd peer = {.fd = watch->fd, .events = POLLRDHUP};
    if (poll(&peer, 1, 0) <= 0)
        return;
    bool was_reset = peer.revents != POLLRDHUP;
    if (was_reset || service_can_answer_early(watch->exchange))
        service_hang_up(watch->exchange);
}

/* Whether the connection should go before its timeout, to make room or to let the server stop. */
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
    size_t reply_bytes = watch->exchange ? watch->exchange->charged_bytes : 0;
    uint64_t start_us = watch->since_us + reply_bytes / SLOWEST_READ_BYTES_PER_US;
    uint64_t waited_us = now_us > start_us ? now_us - start_us : 0;
    uint64_t timeout_ms = (uint64_t)(idle ? options->idle_timeout_ms : options->client_timeout_ms);
    if (waited_us > timeout_ms * 1000)
        return true;
    return is_in_the_way(watchdog, watch, waited_us, now_us) && !(idle && has_unread_bytes(watch));
}

/* Ends a connection from any thread: libmicrohttpd sees the shutdown, and closes it. */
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
    /* The time for which a spare connection was silent in the backlog counts against it. Otherwise
     * a probe behind many idle sockets would wait while each group of them ran out of time. */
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
    /* If look_for_request has seen the request's first byte, its clock is running already. */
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
