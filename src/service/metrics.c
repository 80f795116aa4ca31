#include "service/metrics.h"

#include <inttypes.h>
#include <sched.h>
#include <stdio.h>

static const uint64_t bounds_us[METRICS_BUCKETS - 1] = {
    100,    250,    500,    1000,    2500,    5000,    10000,    25000,    50000,
    100000, 250000, 500000, 1000000, 2500000, 5000000, 10000000, 30000000, 60000000};

static void observe(Histogram *histogram, uint64_t us)
{
    int bucket = 0;
    while (bucket < METRICS_BUCKETS - 1 && us > bounds_us[bucket])
        bucket++;
    histogram->buckets[bucket]++;
    histogram->sum_us += us;
}

void metrics_count_request(Metrics *metrics, int route, int status, uint64_t duration_us)
{
    metrics->requests[route][status]++;
    observe(&metrics->durations[route], duration_us);
}

void metrics_count_result(Metrics *metrics, const maxtile_result *result, uint64_t queue_us)
{
    SearchCounters *counters = &metrics->searches[(unsigned)sched_getcpu() % METRICS_SHARDS];
    counters->results[result->status]++;
    counters->nodes += result->nodes;
    observe(&counters->queue_waits, queue_us);
}

static void write_heading(Buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP maxtile_%s %s\n# TYPE maxtile_%s %s\n", name, help, name, type);
}

static void write_plain(Buffer *out, const char *name, const char *type, const char *help,
                        uint64_t value)
{
    write_heading(out, name, type, help);
    buffer_printf(out, "maxtile_%s %" PRIu64 "\n", name, value);
}

/* `route` may be NULL. */
static void write_histogram(Buffer *out, const char *name, const char *route,
                            const Histogram *histogram)
{
    char first_label[48] = "";
    char labels[48] = "";
    if (route) {
        snprintf(first_label, sizeof first_label, "route=\"%s\",", route);
        snprintf(labels, sizeof labels, "{route=\"%s\"}", route);
    }
    uint64_t count = 0;
    for (int i = 0; i < METRICS_BUCKETS; i++) {
        char bound[16] = "+Inf";
        if (i < METRICS_BUCKETS - 1)
            snprintf(bound, sizeof bound, "%g", (double)bounds_us[i] / 1e6);
        count += histogram->buckets[i];
        buffer_printf(out, "maxtile_%s_bucket{%sle=\"%s\"} %" PRIu64 "\n", name, first_label, bound,
                      count);
    }
    buffer_printf(out, "maxtile_%s_sum%s %.6f\n", name, labels, (double)histogram->sum_us / 1e6);
    buffer_printf(out, "maxtile_%s_count%s %" PRIu64 "\n", name, labels, count);
}

/* Prometheus sees no increase in a series' first sample, so those that alerts use start at 0. */
static bool is_always_shown(int status)
{
    return status == 200 || status == 499 || status == 503;
}

static void write_requests(Buffer *out, const Metrics *metrics, const MetricsReadings *readings)
{
    write_heading(out, "requests_total", "counter",
                  "Requests by route and status. 499 is a client that left before its reply.");
    for (int route = 0; readings->route_label(route); route++) {
        for (int status = 0; status < METRICS_STATUSES; status++) {
            uint64_t count = metrics->requests[route][status];
            if (count || is_always_shown(status))
                buffer_printf(out,
                              "maxtile_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                              readings->route_label(route), status, count);
        }
    }
    write_heading(out, "request_duration_seconds", "histogram",
                  "Time from a request's arrival to the end of its reply.");
    for (int route = 0; readings->route_label(route); route++)
        write_histogram(out, "request_duration_seconds", readings->route_label(route),
                        &metrics->durations[route]);
}

static void add_counters(SearchCounters *sum, const SearchCounters *part)
{
    for (int i = 0; i < METRICS_BUCKETS; i++)
        sum->queue_waits.buckets[i] += part->queue_waits.buckets[i];
    sum->queue_waits.sum_us += part->queue_waits.sum_us;
    for (int i = 0; i < METRICS_RESULT_STATUSES; i++)
        sum->results[i] += part->results[i];
    sum->nodes += part->nodes;
}

static void write_searches(Buffer *out, const Metrics *metrics)
{
    SearchCounters sum = {0};
    for (int i = 0; i < METRICS_SHARDS; i++)
        add_counters(&sum, &metrics->searches[i]);
    write_heading(out, "queue_wait_seconds", "histogram", "Time that a board waited for workers.");
    write_histogram(out, "queue_wait_seconds", NULL, &sum.queue_waits);
    write_heading(out, "results_total", "counter", "Boards answered, by status.");
    for (int status = 0; status < METRICS_RESULT_STATUSES; status++)
        buffer_printf(out, "maxtile_results_total{status=\"%s\"} %" PRIu64 "\n",
                      maxtile_status_name(status), (uint64_t)sum.results[status]);
    write_plain(out, "nodes_total", "counter", "Boards produced by searches.", sum.nodes);
}

static void write_workers(Buffer *out, const MetricsReadings *readings)
{
    const SchedulerLoad *load = &readings->load;
    write_plain(out, "workers", "gauge", "Worker threads.", (uint64_t)readings->workers);
    write_plain(out, "busy_workers", "gauge", "Workers that are on a long search.",
                (uint64_t)load->busy);
    write_plain(out, "queue_depth", "gauge", "Long searches that wait for a worker.",
                (uint64_t)load->long_waiting);
    write_plain(out, "short_queue_depth", "gauge", "Other work that waits for a worker.",
                (uint64_t)load->short_waiting);
    write_plain(out, "displaced_total", "counter",
                "Requests answered early to make room for another client's.", load->displaced);
}

static void write_build(Buffer *out, const MetricsReadings *readings)
{
    write_heading(out, "build_info", "gauge", "Always 1; the labels say what is running.");
    buffer_printf(out, "maxtile_build_info{version=\"%s\",kernel=\"%s\"} 1\n", maxtile_version(),
                  readings->kernel);
}

void metrics_write(Buffer *out, const Metrics *metrics, const MetricsReadings *readings)
{
    write_build(out, readings);
    write_requests(out, metrics, readings);
    write_searches(out, metrics);
    write_workers(out, readings);
    write_plain(out, "connections", "gauge", "Open connections.", metrics->connections);
    write_plain(out, "buffered_bytes", "gauge", "Memory that large bodies and replies hold.",
                metrics->buffered_bytes);
    write_plain(out, "slow_clients_total", "counter",
                "Connections cut for sending or reading too slowly.", metrics->slow_clients);
    write_plain(out, "log_lines_dropped_total", "counter",
                "Log lines lost because the log was not being read.", readings->dropped_log_lines);
}
