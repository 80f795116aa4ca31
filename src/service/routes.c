#include "service/routes.h"

#include <string.h>

#include "service/state.h"
#include "service/web/assets.h"

static void answer_json(Exchange *exchange, const char *json)
{
    exchange_reply(exchange, 200, "application/json", json, strlen(json));
}

static void answer_health(Exchange *exchange)
{
    answer_json(exchange, "{\"status\":\"ok\",\"version\":\"" MAXTILE_VERSION "\"}\n");
}

static void answer_ready(Exchange *exchange)
{
    if (!exchange->service->draining) {
        answer_json(exchange, "{\"status\":\"ready\"}\n");
        return;
    }
    Problem problem;
    problem_set(&problem, PROBLEM_DRAINING, "this server is shutting down; use another");
    exchange_refuse(exchange, &problem);
}

static void answer_metrics(Exchange *exchange)
{
    const Service *service = exchange->service;
    const SchedulerOptions *scheduler = &service->options.scheduler;
    MetricsReadings readings = {.route_label = route_label,
                                .kernel = scheduler->kernel,
                                .workers = scheduler->threads,
                                .load = scheduler_load(service->scheduler),
                                .dropped_log_lines = log_dropped(service->options.log)};
    metrics_write(&exchange->output, &service->metrics, &readings);
    exchange_reply_output(exchange, "text/plain; version=0.0.4; charset=utf-8");
}

static void answer_file(Exchange *exchange, const char *type, const void *bytes, size_t size)
{
    exchange_reply(exchange, 200, type, bytes, size);
    exchange_add_header(exchange, "Content-Security-Policy", WEB_CONTENT_SECURITY_POLICY);
    exchange_add_header(exchange, "X-Content-Type-Options", "nosniff");
    exchange_add_header(exchange, "Cache-Control", "no-cache");
}

static void answer_openapi(Exchange *exchange)
{
    static const unsigned char yaml[] = {
#include "openapi.yaml.inc"
    };
    answer_file(exchange, "application/yaml", yaml, sizeof yaml);
}

static void answer_page(Exchange *exchange)
{
    const WebAsset *asset = web_asset_find(exchange->request.path);
    answer_file(exchange, asset->content_type, asset->bytes, asset->size);
}

static const Route routes[] = {
    {"/solve", .work = &solve_handler},
    {"/batch", .work = &batch_handler},
    {"/replay", .work = &replay_handler},
    {"/health", .answer = answer_health, .is_probe = true},
    {"/ready", .answer = answer_ready, .is_probe = true},
    {"/metrics", .answer = answer_metrics, .is_probe = true},
    {"/openapi.yaml", .answer = answer_openapi},
    {"/", .answer = answer_page}, /* and the page's other files */
    {.path = "other"},            /* paths that have no route */
};

enum { ROUTE_COUNT = sizeof routes / sizeof *routes };
_Static_assert((int)ROUTE_COUNT <= METRICS_MAX_ROUTES, "every route is counted");

static bool serves(const Route *route, const char *path)
{
    if (route->answer == answer_page)
        return web_asset_find(path) != NULL;
    return strcmp(path, route->path) == 0;
}

const Route *route_find(const char *path)
{
    const Route *route = routes;
    while (route_exists(route) && !serves(route, path))
        route++;
    return route;
}

int route_index(const Route *route)
{
    return (int)(route - routes);
}

const char *route_label(int index)
{
    return index < ROUTE_COUNT ? routes[index].path : NULL;
}
