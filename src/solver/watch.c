#include "solver/watch.h"

#include "thread/clock.h"

enum { REPORT_INTERVAL_US = 1000 };

static void schedule_check(Watch *watch)
{
    uint64_t due = watch->meter.nodes + METER_INTERVAL;
    watch->meter.next_check = due < watch->options.max_nodes ? due : watch->options.max_nodes;
}

static bool may_go_on(Meter *meter)
{
    Watch *watch = meter->context;
    const WatchOptions *options = &watch->options;
    uint64_t now = clock_now_us();
    watch->expired |= now >= options->deadline_us || meter->nodes >= options->max_nodes;
    if (options->keep_going && now >= watch->next_report_us && !watch->expired) {
        watch->next_report_us = now + REPORT_INTERVAL_US;
        watch->expired = !options->keep_going(options->context);
    }
    schedule_check(watch);
    return !watch->expired && now < watch->share_ends_us;
}

void watch_start(Watch *watch, const WatchOptions *options, uint64_t now_us)
{
    *watch = (Watch){.meter = {.may_go_on = may_go_on, .context = watch},
                     .options = *options,
                     .share_ends_us = options->deadline_us,
                     .next_report_us = now_us + REPORT_INTERVAL_US};
    schedule_check(watch);
}

void watch_share(Watch *watch, int shares)
{
    uint64_t now = clock_now_us();
    uint64_t deadline = watch->options.deadline_us;
    watch->share_ends_us = now < deadline ? now + (deadline - now) / (uint64_t)shares : deadline;
}
