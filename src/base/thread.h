/* Starts a thread that has a name, room on its stack, and all signals blocked. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

enum { THREAD_NAME_BYTES = 16 }; /* Linux's limit, with the final NUL */

/* False if memory or threads run out. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *argument),
                  void *argument);

#endif
