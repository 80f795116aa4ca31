/* The one clock for deadlines and timings. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <sched.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* Microseconds since an arbitrary start; never goes back. */
static inline uint64_t clock_now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static inline struct timespec clock_timespec(uint64_t us)
{
    return (struct timespec){(time_t)(us / 1000000), (long)(us % 1000000) * 1000};
}

/* Waking a sleeper takes as long as a short round of search, so a brief wait is best spent awake.
 */
enum { BRIEF_WAIT_US = 300 };

/* One step of a wait that began then. Returns whether it is no longer brief. */
static inline bool clock_wait_a_moment(uint64_t since_us)
{
    enum { NAP_US = 50 };
    if (clock_now_us() - since_us < BRIEF_WAIT_US) {
        sched_yield();
        return false;
    }
    struct timespec nap = clock_timespec(NAP_US);
    nanosleep(&nap, NULL);
    return true;
}

#endif
