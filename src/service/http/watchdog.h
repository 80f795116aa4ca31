/* Watches connections for what libmicrohttpd misses. Its timeout measures only idleness, so a
 * client that drips bytes would stay for ever, and it does not see a suspended connection close. */
#ifndef SERVICE_HTTP_WATCHDOG_H
#define SERVICE_HTTP_WATCHDOG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "service/service.h"

typedef enum { PHASE_IDLE, PHASE_RECEIVING, PHASE_WORKING, PHASE_SENDING } ConnectionPhase;

/* One for each connection. Others may read `spare`; the rest is the watchdog's. */
typedef struct ConnectionWatch {
    bool spare; /* it came when max_connections were open */
    int fd;
    ConnectionPhase phase;
    uint64_t since_us;     /* when the phase began */
    uint64_t next_look_us; /* when to look at the socket again */
    uint64_t idle_bytes;   /* received before it fell idle; UINT64_MAX until that is looked up */
    Exchange *exchange;
    bool cut; /* the socket has been shut down */
    struct ConnectionWatch *next;
    struct ConnectionWatch **link; /* the pointer to this one */
} ConnectionWatch;

typedef struct {
    int idle_timeout_ms;   /* between requests */
    int client_timeout_ms; /* for a whole request to arrive, or a whole reply to be taken */
    int max_connections;   /* once 7/8 of them are open, slow clients get only a second */
} WatchdogOptions;

typedef struct Watchdog Watchdog;

/* NULL if memory runs out. */
Watchdog *watchdog_new(const WatchdogOptions *options, Metrics *metrics);
void watchdog_free(Watchdog *watchdog);

/* Remove a connection before its socket closes. */
void watchdog_add(Watchdog *watchdog, ConnectionWatch *watch, int fd);
void watchdog_remove(Watchdog *watchdog, ConnectionWatch *watch);

/* Begins a phase, and restarts the connection's clock. PHASE_WORKING and PHASE_SENDING need the
 * exchange, which must stay open until the next phase. For the others, pass NULL. */
void watchdog_enter(Watchdog *watchdog, ConnectionWatch *watch, ConnectionPhase phase,
                    Exchange *exchange);

/* Cuts off connections that are out of time, and tells the service which clients have left. */
void watchdog_inspect(Watchdog *watchdog);

/* From now on, an idle connection gets only a moment to start a last request. */
void watchdog_dismiss_idle(Watchdog *watchdog);

/* The number of open connections. */
int watchdog_count(Watchdog *watchdog);

#endif
