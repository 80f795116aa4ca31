/* The one clock for deadlines and timings. */
#ifndef THREAD_CLOCK_H
#define THREAD_CLOCK_H

#include <pthread.h>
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

/* A condition whose timed waits follow this clock. */
static inline bool clock_condition_init(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    if (pthread_condattr_init(&attributes) != 0)
        return false;
    bool ready = pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC) == 0 &&
                 pthread_cond_init(condition, &attributes) == 0;
    pthread_condattr_destroy(&attributes);
    return ready;
}

/* Waits on such a condition. Returns false if the time came first. */
static inline bool clock_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, uint64_t us)
{
    struct timespec until = clock_timespec(us);
    return pthread_cond_timedwait(condition, lock, &until) == 0;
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

/* Such a wait under a lock. Lets go of it for a moment, or returns false if no longer brief. */
static inline bool clock_linger(pthread_mutex_t *lock, uint64_t since_us)
{
    if (clock_now_us() - since_us > BRIEF_WAIT_US)
        return false;
    pthread_mutex_unlock(lock);
    sched_yield();
    pthread_mutex_lock(lock);
    return true;
}

#endif
