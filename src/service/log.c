#include "service/log.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/thread.h"

enum {
    PAGE_BYTES = 512 << 10,
    TEXT_BYTES = 200, /* even when escaped, a line stays within one atomic write to a pipe */
    GATHER_US = 5000, /* so that a busy log takes few writes */
    PATIENCE_MS = 250
};

typedef struct {
    size_t length;
    char bytes[PAGE_BYTES];
} LogPage;

/* Lines gather on one page while the other is written. */
struct Log {
    int fd;
    pthread_t writer;
    atomic_bool stopping;
    _Atomic uint64_t dropped;
    pthread_mutex_t lock;
    pthread_cond_t first_line;
    int gathering;
    LogPage pages[2];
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
static void write_page(Log *log, LogPage *page)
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

/* NULL once the log is stopping and all is written. */
static LogPage *await_page(Log *log)
{
    pthread_mutex_lock(&log->lock);
    LogPage *page = &log->pages[log->gathering];
    while (page->length == 0 && !log->stopping)
        pthread_cond_wait(&log->first_line, &log->lock);
    log->gathering ^= 1;
    pthread_mutex_unlock(&log->lock);
    return page->length > 0 ? page : NULL;
}

static void *write_pages(void *log)
{
    for (LogPage *page; (page = await_page(log)); usleep(GATHER_US))
        write_page(log, page);
    return NULL;
}

Log *log_start(int fd)
{
    Log *log = calloc(1, sizeof *log);
    if (!log)
        return NULL;
    log->fd = fd;
    log->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    log->first_line = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    if (thread_start(&log->writer, "log", write_pages, log))
        return log;
    free(log);
    return NULL;
}

void log_stop(Log *log)
{
    if (!log)
        return;
    pthread_mutex_lock(&log->lock);
    log->stopping = true;
    pthread_cond_signal(&log->first_line);
    pthread_mutex_unlock(&log->lock);
    pthread_join(log->writer, NULL);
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
    LogPage *page = &log->pages[log->gathering];
    if (line->failed || line->length > PAGE_BYTES - page->length) {
        log->dropped++;
    } else {
        memcpy(page->bytes + page->length, line->bytes, line->length);
        page->length += line->length;
    }
    pthread_cond_signal(&log->first_line);
    pthread_mutex_unlock(&log->lock);
    buffer_free(line);
}

uint64_t log_dropped(const Log *log)
{
    return log->dropped;
}
