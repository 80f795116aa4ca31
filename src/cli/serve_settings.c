#include "cli/serve_settings.h"

#include <ctype.h>

#include "cli/cgroup.h"
#include "cli/flags.h"
#include "cli/processors.h"
#include "cli/serve_memory.h"
#include "service/cors.h"

enum {
    DAY_MS = 24 * 60 * 60 * 1000,
    MIB = 1 << 20,
    MAX_MIB = SIZE_MAX > UINT32_MAX ? 1 << 20 : 2048,
    BUFFER_PER_BODY = 8 /* a batch holds its body several times over */
};

static ServeSettings defaults(void)
{
    return (ServeSettings){
        .host = DEFAULT_HOST,
        .port = DEFAULT_PORT,
        .grace_ms = 10000,
        .http.limits = {.idle_timeout_ms = 30000, .client_timeout_ms = 10000},
        .service = {.scheduler = {.queue = 256, .kernel = maxtile_kernel_name(0)},
                    .max_time_limit_ms = 60000,
                    .access_log = true,
                    .probe_log = true},
    };
}

static bool is_header_name(const char *name)
{
    for (const char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && !strchr("!#$%&'*+-.^_`|~", *c))
            return false;
    return *name != '\0';
}

static bool check(const ServeSettings *settings)
{
    const ServiceOptions *service = &settings->service;
    const char *client_header = settings->http.client_header;
    if (client_header && !is_header_name(client_header)) {
        complain("--client-header takes the name of a header, such as X-Real-IP, not '%s'",
                 client_header);
        return false;
    }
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

static void apply_memory_settings(ServeSettings *settings, MemorySettings *memory)
{
    ServiceOptions *service = &settings->service;
    int body_buffer_mib = (int)((service->max_body_bytes * BUFFER_PER_BODY + MIB - 1) / MIB);
    uint64_t limit = settings->memory_limit_bytes = cgroup_limits().memory_bytes;
    /* The cgroup also pays for the kernel's socket buffers. */
    memory_choose_defaults(memory, available_processors(),
                           body_buffer_mib > MIN_BUFFER_MIB ? body_buffer_mib : MIN_BUFFER_MIB,
                           limit - limit / 8);
    settings->memory_budget_bytes = memory_budget_bytes(memory);
    settings->http.limits.max_connections = memory->max_connections;
    service->scheduler.threads = memory->threads;
    service->scheduler.memory_bytes = (size_t)memory->memory_mib * MIB;
    service->buffer_bytes = (size_t)memory->buffer_mib * MIB;
}

bool serve_settings_read(int argc, char **argv, ServeSettings *settings, ExitStatus *status)
{
    *settings = defaults();
    ServiceOptions *service = &settings->service;
    WatchdogOptions *connections = &settings->http.limits;
    MemorySettings memory = {0};
    int max_body_bytes = MIB;
    const Flag flags[] = {
        {"host", FLAG_TEXT, &settings->host, "ADDRESS",
         "where to listen; 0.0.0.0 for all IPv4, :: for all (127.0.0.1)", 0, 0},
        {"port", FLAG_INT, &settings->port, "N", "0 picks a free one (8080)", 0, MAX_PORT},
        {"threads", FLAG_INT, &memory.threads, "N",
         "workers (the processors that the CPU quota allows)", 1, MAXTILE_MAX_THREADS},
        {"queue", FLAG_INT, &service->scheduler.queue, "N",
         "long requests that may wait for a worker (256)", 0, 1000000},
        {"kernel", FLAG_KERNEL, &service->scheduler.kernel, "NAME",
         "portable, avx2, avx512 or neon (the fastest here)", 0, 0},
        {"memory-mib", FLAG_INT, &memory.memory_mib, "N", "search memory for each worker (64)",
         MAXTILE_MIN_MEMORY / MIB, MAX_MIB},
        {"buffer-mib", FLAG_INT, &memory.buffer_mib, "N",
         "memory for all large bodies and replies (64)", MIN_BUFFER_MIB, MAX_MIB},
        {"max-connections", FLAG_INT, &memory.max_connections, "N", "open connections (2048)", 1,
         1000000},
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
        {"client-header", FLAG_TEXT, &settings->http.client_header, "NAME",
         "a proxy's header that tells clients apart (none)", 0, 0},
        {"access-log", FLAG_ON_OFF, &service->access_log, "on|off", "log each request (on)", 0, 0},
        {"probe-log", FLAG_ON_OFF, &service->probe_log, "on|off",
         "also each 200 of /health, /ready and /metrics (on)", 0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "serve [OPTION...]",
        .description =
            "Runs the HTTP service and its web page, and logs JSON lines on standard error.\n"
            "SIGTERM, SIGHUP or Ctrl-C answers the requests under way and stops; a second hurries\n"
            "them. Under a cgroup's memory limit, the defaults shrink to fit it.\n",
        .flags = flags,
        .reads_environment = true,
    };
    if (!flags_read(&usage, &argc, argv, status))
        return false;
    service->max_body_bytes = (size_t)max_body_bytes;
    apply_memory_settings(settings, &memory);
    *status = STATUS_USAGE;
    return check(settings);
}
