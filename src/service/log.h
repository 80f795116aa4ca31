/* The log: one line of JSON for each event. A thread of its own writes it, so a request never waits
 * for it. If nobody reads the log, lines are dropped, and counted. */
#ifndef SERVICE_LOG_H
#define SERVICE_LOG_H

#include <stdint.h>

#include "format/text/buffer.h"

typedef struct Log Log;

/* Borrows the descriptor. NULL if memory or threads run out. */
Log *log_start(int fd);

/* Writes the remaining lines and frees the log. It gives up on them if the descriptor stays full
 * for a quarter of a second. */
void log_stop(Log *log);

/* These build a line. `level`, `event` and `name` are written as they are, so they must be
 * constants. `text` may be a client's: it is escaped, and cut if it is long. */
Buffer log_begin(const char *level, const char *event);
void log_add_text(Buffer *line, const char *name, const char *text);
void log_add_number(Buffer *line, const char *name, uint64_t number);

/* Queues the line and frees it. */
void log_end(Log *log, Buffer *line);

uint64_t log_dropped(const Log *log);

#endif
