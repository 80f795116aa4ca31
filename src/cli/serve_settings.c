#include "cli/serve_settings.h"

#include "cli/flags.h"
#include "cli/processors.h"
#include "service/cors.h"

enum {
    DAY_MS = 24 * 60 * 60 * 1000,
    MIB = 1 << 20,
    MAX_MIB = SIZE_MAX > UINT32_MAX ? 1 << 20 : 2048,
    MIN_BUFFER_MIB = 32, /* the longest replay fits */
    BUFFER_PER_BODY = 8  /* a batch holds its body several times over */
};

static ServeSettings defaults(void)
{
    return (ServeSettings){
        .host = DEFAULT_HOST,
        .port = DEFAULT_PORT,
        .grace_ms = 10000,
        .connections = {.idle_timeout_ms = 30000,
                        .client_timeout_ms = 10000,
                        .max_connections = 2048},
        .service = {.scheduler = {.threads = available_processors(),
                                  .queue = 256,
                                  .kernel = maxtile_kernel_name(0)},
                    .max_time_limit_ms = 60000,
                    .access_log = true},
    };
}

static bool check(const ServiceOptions *service)
{
    if (service->cors_origins && !cors_is_valid(service->cors_origins)) {
        complain("--cors-origins takes * or origins such as https://example.com, with no path and "
                 "separated by commas, not '%s'",
                 service->cors_origins);
        return false;
    }
    if (service->max_body_bytes > service->buffer_bytes / BUFFER_PER_BODY) {
        complain("--buffer-mib must hold %d times --max-body-bytes; raise it", BUFFER_PER_BODY);
        return false;
    }
    return true;
}

bool serve_settings_read(int argc, char **argv, ServeSettings *settings, ExitStatus *status)
{
    *settings = defaults();
    ServiceOptions *service = &settings->service;
    WatchdogOptions *connections = &settings->connections;
    int memory_mib = MAXTILE_DEFAULT_MEMORY / MIB;
    int buffer_mib = 64;
    int max_body_bytes = MIB;
    const Flag flags[] = {
        {"host", FLAG_TEXT, &settings->host, "ADDRESS",
         "where to listen; 0.0.0.0 for everywhere (127.0.0.1)", 0, 0},
        {"port", FLAG_INT, &settings->port, "N", "0 picks a free one (8080)", 0, MAX_PORT},
        {"threads", FLAG_INT, &service->scheduler.threads, "N",
         "workers (the processors that the CPU quota allows)", 1, MAXTILE_MAX_THREADS},
        {"queue", FLAG_INT, &service->scheduler.queue, "N",
         "long requests that may wait for a worker (256)", 0, 1000000},
        {"kernel", FLAG_KERNEL, &service->scheduler.kernel, "NAME",
         "portable, avx2, avx512 or neon (the fastest here)", 0, 0},
        {"memory-mib", FLAG_INT, &memory_mib, "N", "search memory of each worker (64)",
         MAXTILE_MIN_MEMORY / MIB, MAX_MIB},
        {"buffer-mib", FLAG_INT, &buffer_mib, "N", "memory for all large bodies and replies (64)",
         MIN_BUFFER_MIB, MAX_MIB},
        {"max-connections", FLAG_INT, &connections->max_connections, "N", "open connections (2048)",
         1, 1000000},
        {"max-body-bytes", FLAG_INT, &max_body_bytes, "N", "largest request body (1048576)", 1,
         256 << 20},
        {"max-time-limit-ms", FLAG_INT, &service->max_time_limit_ms, "MS",
         "largest time limit of a request (60000)", 1, DAY_MS},
        {"client-timeout-ms", FLAG_INT, &connections->client_timeout_ms, "MS",
         "time to send a request, or take a reply (10000)", 1, DAY_MS},
        {"idle-timeout-ms", FLAG_INT, &connections->idle_timeout_ms, "MS",
         "time that a connection may sit idle (30000)", 1, DAY_MS},
        {"drain-delay-ms", FLAG_INT, &settings->drain_delay_ms, "MS",
         "time to keep listening after SIGTERM (0)", 0, DAY_MS},
        {"grace-ms", FLAG_INT, &settings->grace_ms, "MS",
         "time for searches to finish after that (10000)", 0, DAY_MS},
        {"cors-origins", FLAG_TEXT, &service->cors_origins, "LIST",
         "origins whose pages may call, or * (none)", 0, 0},
        {"access-log", FLAG_ON_OFF, &service->access_log, "on|off", "log each request (on)", 0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "serve [OPTION...]",
        .description =
            "Runs the HTTP service and its web page, and logs JSON lines on standard error.\n"
            "SIGTERM or Ctrl-C answers the requests under way and stops; a second hurries them.\n",
        .flags = flags,
        .reads_environment = true,
    };
    if (!flags_read(&usage, &argc, argv, status))
        return false;
    service->scheduler.memory_bytes = (size_t)memory_mib * MIB;
    service->buffer_bytes = (size_t)buffer_mib * MIB;
    service->max_body_bytes = (size_t)max_body_bytes;
    *status = STATUS_USAGE;
    return check(service);
}
