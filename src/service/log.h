/* JSON lines, written by a thread of their own. If nobody reads them, lines are dropped and
 * counted: a request never waits for the log. */
#ifndef SERVICE_LOG_H
#define SERVICE_LOG_H

#include <stdint.h>

#include "format/text/buffer.h"

typedef struct Log Log;

/* Borrows the descriptor. NULL if memory or threads run out. */
Log *log_start(int fd);

/* Writes what is left, unless the reader takes nothing for a moment, and frees the log. */
void log_stop(Log *log);

/* Names, levels and events are written as they are; text is escaped, and cut if it is long. */
Buffer log_begin(const char *level, const char *event);
void log_add_text(Buffer *line, const char *name, const char *text);
void log_add_number(Buffer *line, const char *name, uint64_t number);

/* Queues the line and frees it. */
void log_end(Log *log, Buffer *line);

uint64_t log_dropped(const Log *log);

#endif
