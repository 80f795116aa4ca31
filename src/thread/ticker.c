#include "thread/ticker.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

#include "thread/clock.h"

struct Ticker {
    int (*chore)(void *context);
    void *context;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t alarm;
    bool woken;
    bool stopping;
};

/* Returns whether to go on. */
static bool rest(Ticker *ticker, int ms)
{
    uint64_t until_us = clock_now_us() + (uint64_t)ms * 1000;
    pthread_mutex_lock(&ticker->lock);
    while (!ticker->woken && !ticker->stopping &&
           clock_wait_until(&ticker->alarm, &ticker->lock, until_us))
        continue;
    ticker->woken = false;
    bool go_on = !ticker->stopping;
    pthread_mutex_unlock(&ticker->lock);
    return go_on;
}

static void *tick(void *argument)
{
    Ticker *ticker = argument;
    while (rest(ticker, ticker->chore(ticker->context)))
        continue;
    return NULL;
}

Ticker *ticker_start(int (*chore)(void *context), void *context)
{
    Ticker *ticker = malloc(sizeof *ticker);
    if (!ticker)
        return NULL;
    *ticker = (Ticker){.chore = chore, .context = context, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (clock_condition_init(&ticker->alarm)) {
        if (pthread_create(&ticker->thread, NULL, tick, ticker) == 0)
            return ticker;
        pthread_cond_destroy(&ticker->alarm);
    }
    free(ticker);
    return NULL;
}

static void raise_flag(Ticker *ticker, bool *flag)
{
    pthread_mutex_lock(&ticker->lock);
    *flag = true;
    pthread_cond_signal(&ticker->alarm);
    pthread_mutex_unlock(&ticker->lock);
}

void ticker_wake(Ticker *ticker)
{
    raise_flag(ticker, &ticker->woken);
}

void ticker_stop(Ticker *ticker)
{
    if (!ticker)
        return;
    raise_flag(ticker, &ticker->stopping);
    pthread_join(ticker->thread, NULL);
    pthread_cond_destroy(&ticker->alarm);
    free(ticker);
}
