/* A thread that does a chore, rests for as long as the chore says, and does it again. */
#ifndef THREAD_TICKER_H
#define THREAD_TICKER_H

typedef struct Ticker Ticker;

enum { TICKER_UNTIL_WOKEN = 24 * 60 * 60 * 1000 };

/* `chore` returns the milliseconds until its next call. NULL if memory or threads run out. */
Ticker *ticker_start(int (*chore)(void *context), void *context);

/* Ends the present rest, or skips the next one. */
void ticker_wake(Ticker *ticker);

/* Waits for a chore under way, then frees the ticker. */
void ticker_stop(Ticker *ticker);

#endif
