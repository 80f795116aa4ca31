/* maxtile serve: starts the service, and drains it on a signal. Meanwhile the main thread is the
 * process's one periodic timer. */
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/command.h"
#include "cli/serve_settings.h"
#include "service/http/address.h"
#include "service/http/server.h"

enum {
    DELIVERY_MS = 2000, /* for the last replies to go out, once they are written */
    FOREVER = -1,
    OTHER_FILES = 16, /* the standard streams, the listener and the like */
    LEAST_FILES = 4   /* the listener, the network thread's pipe, and one connection */
};

typedef struct {
    Service *service;
    HttpServer *http;
    sigset_t stop_signals;
} Serving;

/* Runs the server's periodic work until `ms` have passed or `is_done`, which may be NULL, returns
 * true. Returns false if a stop signal came first. */
static bool tick_for(const Serving *serving, int ms, bool (*is_done)(HttpServer *http))
{
    uint64_t end_us = ms == FOREVER ? UINT64_MAX : clock_now_us() + (uint64_t)ms * 1000;
    for (uint64_t now_us; (now_us = clock_now_us()) < end_us;) {
        uint64_t tick_us = (uint64_t)HTTP_TICK_MS * 1000;
        struct timespec span =
            clock_timespec(end_us - now_us < tick_us ? end_us - now_us : tick_us);
        if (sigtimedwait(&serving->stop_signals, NULL, &span) >= 0)
            return false;
        http_tick(serving->http);
        service_tick(serving->service);
        if (is_done && is_done(serving->http))
            break;
    }
    return true;
}

static void log_event(Log *log, const char *level, const char *event)
{
    Buffer line = log_begin(level, event);
    log_end(log, &line);
}

static void drain(const Serving *serving, const ServeSettings *settings)
{
    Log *log = settings->service.log;
    service_drain(serving->service);
    log_event(log, "info", "draining");
    bool patient = tick_for(serving, settings->drain_delay_ms, NULL);
    http_stop_listening(serving->http);
    if (patient)
        tick_for(serving, settings->grace_ms, http_is_empty);
    service_hurry(serving->service);
    if (!http_is_empty(serving->http)) {
        log_event(log, "warning", "grace_ended");
        http_await_workers(serving->http);
        tick_for(serving, DELIVERY_MS, http_is_empty);
    }
    http_stop(serving->http);
    log_event(log, "info", "stopped");
}

static void log_start_up(const ServeSettings *settings)
{
    const SchedulerOptions *scheduler = &settings->service.scheduler;
    char url[300];
    snprintf(url, sizeof url, strchr(settings->host, ':') ? "http://[%s]:%d" : "http://%s:%d",
             settings->host, settings->port);
    Buffer line = log_begin("info", "listening");
    log_add_text(&line, "url", url);
    log_add_number(&line, "port", (uint64_t)settings->port);
    log_add_number(&line, "threads", (uint64_t)scheduler->threads);
    log_add_number(&line, "max_connections", (uint64_t)settings->http.limits.max_connections);
    log_add_number(&line, "memory_mib", scheduler->memory_bytes >> 20);
    log_add_number(&line, "buffer_mib", settings->service.buffer_bytes >> 20);
    log_add_number(&line, "memory_budget_mib", settings->memory_budget_bytes >> 20);
    log_add_text(&line, "kernel", scheduler->kernel);
    log_add_text(&line, "version", maxtile_version());
    log_end(settings->service.log, &line);
    if (settings->memory_budget_bytes > settings->memory_limit_bytes) {
        line = log_begin("warning", "budget_over_memory_limit");
        log_add_number(&line, "memory_limit_mib", settings->memory_limit_bytes >> 20);
        log_end(settings->service.log, &line);
    }
}

/* Raises the limit on open files as far as is needed and allowed, and returns how many fit. */
static int make_room_for_connections(int wanted)
{
    const rlim_t reserved = HTTP_SPARE_CONNECTIONS + OTHER_FILES;
    const rlim_t needed = (rlim_t)wanted + reserved;
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= needed)
        return wanted;
    struct rlimit raised = {files.rlim_max < needed ? files.rlim_max : needed, files.rlim_max};
    rlim_t limit = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
    return limit > reserved ? (int)(limit - reserved) : 1;
}

static bool can_open_files(void)
{
    int files[LEAST_FILES];
    int count = 0;
    while (count < LEAST_FILES && (files[count] = dup(STDERR_FILENO)) >= 0)
        count++;
    for (int i = 0; i < count; i++)
        close(files[i]);
    return count == LEAST_FILES;
}

/* Opens /dev/null for any standard stream that is closed. Otherwise a client's socket could become
 * standard error, and be sent the log. */
static void fill_closed_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            return;
}

/* Call it before any thread starts. All threads then inherit the mask, and a stop signal stays
 * pending until the main thread takes it. */
static sigset_t block_stop_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) /* as by nohup */
        sigaddset(&signals, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signals;
}

static void prepare_process(void)
{
    signal(SIGPIPE, SIG_IGN);
    fill_closed_streams();
#ifdef __GLIBC__
    /* Left alone, glibc raises this threshold after one large reply, and each thread then keeps
     * 64 MiB of freed memory. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    /* malloc_trim does not release the top of a thread's heap, so have free() do that. Fast bins
     * are off, since malloc_trim would merge them into that top. */
    mallopt(M_TRIM_THRESHOLD, 128 << 10);
    mallopt(M_TOP_PAD, 0);
    mallopt(M_MXFAST, 0);
#endif
}

static ExitStatus serve(ServeSettings *settings, int listener)
{
    Serving serving = {.stop_signals = block_stop_signals()};
    Log *log = settings->service.log = log_start(STDERR_FILENO);
    serving.service = log ? service_start(&settings->service) : NULL;
    serving.http = serving.service ? http_start(listener, &settings->http, serving.service) : NULL;
    if (serving.http) {
        log_start_up(settings);
        tick_for(&serving, FOREVER, NULL);
        drain(&serving, settings);
    } else {
        complain("cannot start: out of memory or threads; lower --threads or --memory-mib");
    }
    service_stop(serving.service);
    log_stop(log);
    return serving.http ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run(int argc, char **argv)
{
    ServeSettings settings;
    ExitStatus status;
    if (!serve_settings_read(argc, argv, &settings, &status))
        return status;
    prepare_process();
    settings.http.limits.max_connections =
        make_room_for_connections(settings.http.limits.max_connections);
    if (!can_open_files()) {
        complain("cannot start: the limit on open files leaves no room for a connection; raise it "
                 "with ulimit -n");
        return STATUS_FAILED;
    }
    const char *reason = NULL;
    int listener = address_listen(settings.host, &settings.port, &reason);
    if (listener >= 0)
        return serve(&settings, listener);
    complain("cannot listen on %s port %d: %s; change --host or --port", settings.host,
             settings.port, reason);
    return STATUS_FAILED;
}

const Command serve_command = {"serve", "run the HTTP service and its web page", run};
