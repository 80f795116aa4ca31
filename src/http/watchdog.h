/* Watches connections for what libmicrohttpd misses. Its timeout measures only idleness, so a
 * client that drips bytes would stay for ever, and it does not see a suspended connection close. */
#ifndef HTTP_WATCHDOG_H
#define HTTP_WATCHDOG_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "service/metrics.h"

typedef enum { PHASE_IDLE, PHASE_RECEIVING, PHASE_WORKING, PHASE_SENDING } Phase;

/* One for each connection. */
typedef struct Watch {
    atomic_bool hung_up; /* the client stopped sending, or left, while its request was worked on */

    /* The rest is the watchdog's. */
    int fd;
    Phase phase;
    uint64_t since_us;
    size_t reply_bytes;
    bool cut;
    struct Watch *next;
    struct Watch **link; /* the pointer to this one */
} Watch;

typedef struct {
    int idle_timeout_ms;   /* between requests */
    int client_timeout_ms; /* for a whole request to arrive, or a whole reply to be taken */
    int max_connections;   /* as it nears, slow clients get only a second */
} WatchdogOptions;

typedef struct Watchdog Watchdog;

/* NULL if memory or threads run out. */
Watchdog *watchdog_start(const WatchdogOptions *options, Metrics *metrics);
void watchdog_stop(Watchdog *watchdog);

/* Returns false if the connection is one more than max_connections; it is watched all the same.
 * Remove it before the socket closes. */
bool watchdog_add(Watchdog *watchdog, Watch *watch, int fd);
void watchdog_remove(Watchdog *watchdog, Watch *watch);

/* Restarts the connection's clock. A reply earns a second more for each megabyte. */
void watchdog_enter(Watchdog *watchdog, Watch *watch, Phase phase, size_t reply_bytes);

/* From now on, an idle connection gets only a moment to start a last request. */
void watchdog_dismiss_idle(Watchdog *watchdog);

int watchdog_count(Watchdog *watchdog);

#endif
