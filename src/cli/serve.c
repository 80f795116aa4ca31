/* maxtile serve: starts the service, and drains it on SIGTERM or SIGINT. */
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/serve_settings.h"
#include "http/address.h"
#include "http/server.h"
#include "thread/clock.h"

enum {
    DELIVERY_MS = 2000, /* for the last replies to go out, once they are written */
    DRAIN_POLL_MS = 10,
    OTHER_FILES = 16 /* the standard streams, the listener and the like */
};

static sigset_t stop_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    return signals;
}

/* Returns early, with false, on a stop signal. */
static bool pause_for(int ms)
{
    sigset_t signals = stop_signals();
    uint64_t now_us = clock_now_us();
    uint64_t end_us = now_us + (uint64_t)ms * 1000;
    do { /* SIGCONT, or a debugger, interrupts the wait */
        struct timespec span = clock_timespec(end_us - now_us);
        if (sigtimedwait(&signals, NULL, &span) >= 0)
            return false;
        now_us = clock_now_us();
    } while (now_us < end_us);
    return true;
}

/* False if time ran out, or a stop signal came, first. */
static bool await_last_connection(HttpServer *server, int ms)
{
    uint64_t end_us = clock_now_us() + (uint64_t)ms * 1000;
    while (pause_for(DRAIN_POLL_MS) && clock_now_us() < end_us)
        if (!http_has_connections(server))
            return true;
    return false;
}

static void log_event(Log *log, const char *level, const char *event)
{
    Buffer line = log_begin(level, event);
    log_end(log, &line);
}

static void drain(HttpServer *server, Service *service, const ServeSettings *settings)
{
    Log *log = settings->service.log;
    service_drain(service);
    log_event(log, "info", "draining");
    bool patient = pause_for(settings->drain_delay_ms);
    http_stop_listening(server);
    bool emptied = patient && await_last_connection(server, settings->grace_ms);
    service_hurry(service);
    if (!emptied) {
        log_event(log, "warning", "grace_ended");
        http_await_workers(server);
        await_last_connection(server, DELIVERY_MS);
    }
    http_stop(server);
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
    log_add_number(&line, "max_connections", (uint64_t)settings->connections.max_connections);
    log_add_text(&line, "kernel", scheduler->kernel);
    log_add_text(&line, "version", maxtile_version());
    log_end(settings->service.log, &line);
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

/* Otherwise a client's socket could become standard error, and be sent the log. */
static void fill_closed_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            return;
}

/* Before any thread starts, so that all inherit the mask and the signals wait for the main one. */
static void prepare_process(void)
{
    sigset_t signals = stop_signals();
    sigprocmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    fill_closed_streams();
#ifdef __GLIBC__
    /* Otherwise glibc raises it after one large reply, and each thread then keeps 64 MiB. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    /* malloc_trim spares the top of a thread's heap, and merges fast bins into it. */
    mallopt(M_TRIM_THRESHOLD, 128 << 10);
    mallopt(M_TOP_PAD, 0);
    mallopt(M_MXFAST, 0);
#endif
}

static ExitStatus serve(ServeSettings *settings, int listener)
{
    Log *log = settings->service.log = log_start(STDERR_FILENO);
    Service *service = log ? service_start(&settings->service) : NULL;
    HttpServer *server = service ? http_start(listener, &settings->connections, service) : NULL;
    if (server) {
        log_start_up(settings);
        sigset_t signals = stop_signals();
        sigwait(&signals, &(int){0});
        drain(server, service, settings);
    } else {
        complain("cannot start: out of memory or threads; lower --threads or --memory-mib");
    }
    service_stop(service);
    log_stop(log);
    return server ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run(int argc, char **argv)
{
    ServeSettings settings;
    ExitStatus status;
    if (!serve_settings_read(argc, argv, &settings, &status))
        return status;
    prepare_process();
    settings.connections.max_connections =
        make_room_for_connections(settings.connections.max_connections);
    const char *reason = NULL;
    int listener = address_listen(settings.host, &settings.port, &reason);
    if (listener >= 0)
        return serve(&settings, listener);
    complain("cannot listen on %s port %d: %s; change --host or --port", settings.host,
             settings.port, reason);
    return STATUS_FAILED;
}

const Command serve_command = {"serve", "run the HTTP service and its web page", run};
