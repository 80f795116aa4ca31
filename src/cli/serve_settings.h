/* The settings of `maxtile serve`, from its options and the environment. */
#ifndef CLI_SERVE_SETTINGS_H
#define CLI_SERVE_SETTINGS_H

#include "cli/command.h"
#include "service/http/server.h"
#include "service/service.h"

#define DEFAULT_HOST "127.0.0.1"
enum { DEFAULT_PORT = 8080, MAX_PORT = 65535 };

typedef struct {
    const char *host;
    int port;
    int drain_delay_ms;
    int grace_ms;
    uint64_t memory_budget_bytes;
    uint64_t memory_limit_bytes; /* the cgroup's; UINT64_MAX for none */
    HttpOptions http;
    ServiceOptions service; /* all but the log */
} ServeSettings;

/* False if the command should now end with *status, because help or a complaint was printed. */
bool serve_settings_read(int argc, char **argv, ServeSettings *settings, ExitStatus *status);

#endif
