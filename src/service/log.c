#include "service/log.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "thread/ticker.h"

enum {
    PAGE_BYTES = 512 << 10,
    TEXT_BYTES = 200, /* even when escaped, a line stays within one atomic write to a pipe */
    GATHER_MS = 5,
    PATIENCE_MS = 250
};

typedef struct {
    size_t length;
    char bytes[PAGE_BYTES];
} Page;

/* Lines gather on one page while the other is written. */
struct Log {
    int fd;
    Ticker *writer;
    atomic_bool stopping;
    _Atomic uint64_t dropped;
    pthread_mutex_t lock;
    bool asleep;
    int gathering;
    Page pages[2];
};

/* False if the log is stopping and the reader takes nothing. */
static bool await_room(Log *log)
{
    while (poll(&(struct pollfd){.fd = log->fd, .events = POLLOUT}, 1, PATIENCE_MS) <= 0)
        if (log->stopping)
            return false;
    return true;
}

/* A pipe that has room takes PIPE_BUF bytes without blocking, and in one piece. */
static void write_page(Log *log, Page *page)
{
    const char *next = page->bytes;
    const char *end = next + page->length;
    while (next < end && await_room(log)) {
        size_t size = end - next < PIPE_BUF ? (size_t)(end - next) : PIPE_BUF;
        const char *last_line_end = memrchr(next, '\n', size);
        ssize_t written =
            write(log->fd, next, last_line_end ? (size_t)(last_line_end + 1 - next) : size);
        if (written >= 0)
            next += written;
        else if (errno != EINTR && errno != EAGAIN)
            break;
    }
    for (; next < end; next++)
        log->dropped += *next == '\n';
    page->length = 0;
}

static int flush(void *context)
{
    Log *log = context;
    pthread_mutex_lock(&log->lock);
    Page *page = &log->pages[log->gathering];
    log->gathering ^= 1;
    bool asleep = log->asleep = page->length == 0;
    pthread_mutex_unlock(&log->lock);
    write_page(log, page);
    return asleep ? TICKER_UNTIL_WOKEN : GATHER_MS;
}

Log *log_start(int fd)
{
    Log *log = calloc(1, sizeof *log);
    if (!log)
        return NULL;
    log->fd = fd;
    log->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    log->writer = ticker_start(flush, log);
    if (log->writer)
        return log;
    free(log);
    return NULL;
}

void log_stop(Log *log)
{
    if (!log)
        return;
    log->stopping = true;
    ticker_stop(log->writer);
    flush(log);
    free(log);
}

Buffer log_begin(const char *level, const char *event)
{
    struct timespec now;
    struct tm utc;
    char seconds[32] = "";
    clock_gettime(CLOCK_REALTIME, &now);
    if (gmtime_r(&now.tv_sec, &utc))
        strftime(seconds, sizeof seconds, "%Y-%m-%dT%H:%M:%S", &utc);
    Buffer line = {0};
    buffer_printf(&line, "{\"time\":\"%s.%03ldZ\",\"level\":\"%s\",\"event\":\"%s\"", seconds,
                  now.tv_nsec / 1000000, level, event);
    return line;
}

static void add_name(Buffer *line, const char *name)
{
    buffer_add(line, ",\"");
    buffer_add(line, name);
    buffer_add(line, "\":");
}

void log_add_text(Buffer *line, const char *name, const char *text)
{
    add_name(line, name);
    buffer_add_json_bytes(line, text, strnlen(text, TEXT_BYTES));
}

void log_add_number(Buffer *line, const char *name, uint64_t number)
{
    add_name(line, name);
    buffer_add_number(line, number);
}

void log_end(Log *log, Buffer *line)
{
    buffer_add(line, "}\n");
    pthread_mutex_lock(&log->lock);
    Page *page = &log->pages[log->gathering];
    if (line->failed || line->length > PAGE_BYTES - page->length) {
        log->dropped++;
    } else {
        memcpy(page->bytes + page->length, line->bytes, line->length);
        page->length += line->length;
    }
    if (log->asleep)
        ticker_wake(log->writer);
    log->asleep = false;
    pthread_mutex_unlock(&log->lock);
    buffer_free(line);
}

uint64_t log_dropped(const Log *log)
{
    return log->dropped;
}
