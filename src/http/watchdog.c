#include "http/watchdog.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "thread/clock.h"
#include "thread/ticker.h"

enum { ROUND_MS = 50, CROWDED_PATIENCE_US = 1000000, LAST_CALL_US = 250000 };

struct Watchdog {
    WatchdogOptions options;
    Metrics *metrics;
    Ticker *ticker;
    pthread_mutex_t lock;
    Watch *watches;
    int count;
    bool asleep;
    uint64_t last_call_ends_us; /* 0 until idle connections are dismissed */
};

/* Then it is the network thread that is slow, and not the client. */
static bool has_unread_bytes(const Watch *watch)
{
    return recv(watch->fd, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) > 0;
}

static bool has_overstayed(const Watchdog *watchdog, const Watch *watch, uint64_t now_us)
{
    const WatchdogOptions *options = &watchdog->options;
    bool idle = watch->phase == PHASE_IDLE;
    uint64_t waited_us = now_us - watch->since_us;
    uint64_t timeout_ms = (uint64_t)(idle ? options->idle_timeout_ms : options->client_timeout_ms);
    if (waited_us > timeout_ms * 1000 + watch->reply_bytes)
        return true;
    bool crowded = watchdog->count >= options->max_connections - options->max_connections / 8;
    bool dismissed = idle && watchdog->last_call_ends_us && now_us > watchdog->last_call_ends_us;
    bool in_the_way = (crowded && waited_us > CROWDED_PATIENCE_US + watch->reply_bytes) ||
                      (dismissed && waited_us > LAST_CALL_US);
    return in_the_way && !(idle && has_unread_bytes(watch));
}

/* libmicrohttpd sees the shutdown and closes the connection. */
static void cut(Watchdog *watchdog, Watch *watch)
{
    /* Otherwise the kernel would go on holding the unsent bytes after the close. */
    if (watch->phase == PHASE_SENDING)
        setsockopt(watch->fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    shutdown(watch->fd, SHUT_RDWR);
    watch->cut = true;
    if (watch->phase != PHASE_IDLE)
        watchdog->metrics->slow_clients++;
}

static bool has_hung_up(const Watch *watch)
{
    return poll(&(struct pollfd){.fd = watch->fd, .events = POLLRDHUP}, 1, 0) > 0;
}

static int make_round(void *context)
{
    Watchdog *watchdog = context;
    pthread_mutex_lock(&watchdog->lock);
    uint64_t now_us = clock_now_us();
    for (Watch *watch = watchdog->watches; watch; watch = watch->next) {
        if (watch->phase == PHASE_WORKING) {
            if (now_us - watch->since_us > ROUND_MS * 1000 && has_hung_up(watch))
                watch->hung_up = true;
        } else if (!watch->cut && has_overstayed(watchdog, watch, now_us)) {
            cut(watchdog, watch);
        }
    }
    bool asleep = watchdog->asleep = watchdog->count == 0;
    pthread_mutex_unlock(&watchdog->lock);
    return asleep ? TICKER_UNTIL_WOKEN : ROUND_MS;
}

Watchdog *watchdog_start(const WatchdogOptions *options, Metrics *metrics)
{
    Watchdog *watchdog = malloc(sizeof *watchdog);
    if (!watchdog)
        return NULL;
    *watchdog =
        (Watchdog){.options = *options, .metrics = metrics, .lock = PTHREAD_MUTEX_INITIALIZER};
    watchdog->ticker = ticker_start(make_round, watchdog);
    if (watchdog->ticker)
        return watchdog;
    free(watchdog);
    return NULL;
}

void watchdog_stop(Watchdog *watchdog)
{
    if (watchdog)
        ticker_stop(watchdog->ticker);
    free(watchdog);
}

bool watchdog_add(Watchdog *watchdog, Watch *watch, int fd)
{
    pthread_mutex_lock(&watchdog->lock);
    *watch = (Watch){.fd = fd,
                     .phase = PHASE_IDLE,
                     .since_us = clock_now_us(),
                     .next = watchdog->watches,
                     .link = &watchdog->watches};
    if (watch->next)
        watch->next->link = &watch->next;
    watchdog->watches = watch;
    bool within_limit = ++watchdog->count <= watchdog->options.max_connections;
    if (watchdog->asleep)
        ticker_wake(watchdog->ticker);
    watchdog->asleep = false;
    pthread_mutex_unlock(&watchdog->lock);
    watchdog->metrics->connections++;
    return within_limit;
}

void watchdog_remove(Watchdog *watchdog, Watch *watch)
{
    pthread_mutex_lock(&watchdog->lock);
    *watch->link = watch->next;
    if (watch->next)
        watch->next->link = watch->link;
    watchdog->count--;
    pthread_mutex_unlock(&watchdog->lock);
    watchdog->metrics->connections--;
}

void watchdog_enter(Watchdog *watchdog, Watch *watch, Phase phase, size_t reply_bytes)
{
    pthread_mutex_lock(&watchdog->lock);
    watch->phase = phase;
    watch->since_us = clock_now_us();
    watch->reply_bytes = reply_bytes;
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
