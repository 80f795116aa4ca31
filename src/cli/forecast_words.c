#include "cli/forecast_words.h"

#include <inttypes.h>
#include <stdio.h>

#define SECOND_US UINT64_C(1000000)
#define HOUR_US (3600 * SECOND_US)
#define YEAR_US (HOUR_US * 24 * 365)

enum { FORECAST_MARGIN = 3 }; /* a forecast is seldom too low by more than this factor */

static const struct {
    const char *name;
    uint64_t us;
} UNITS[] = {{"days", 24 * HOUR_US}, {"hours", HOUR_US}, {"min", 60 * SECOND_US}, {"s", SECOND_US}};

enum { SMALLEST_UNIT = sizeof UNITS / sizeof UNITS[0] - 1 };

Duration duration_in_words(uint64_t us)
{
    if (us < SECOND_US)
        return (Duration){"under 1 s"};
    if (us > YEAR_US)
        return (Duration){"over a year"};
    int unit = 0;
    while (unit < SMALLEST_UNIT && us < 2 * UNITS[unit].us)
        unit++;
    unsigned count = (unsigned)((us + UNITS[unit].us / 2) / UNITS[unit].us);
    if (count > 15)
        count = (count + 5) / 10 * 10;
    Duration words;
    snprintf(words.text, sizeof words.text, "about %u %s", count, UNITS[unit].name);
    return words;
}

static const char *flag_of_tighter_limit(const maxtile_options *options)
{
    bool is_search = options->search_limit_ms &&
                     (!options->time_limit_ms || options->search_limit_ms < options->time_limit_ms);
    return is_search ? "--search-limit-ms" : "--time-limit-ms";
}

Advice advice_after_timeout(const maxtile_options *options, const maxtile_result *result)
{
    if (!result->remaining_nodes)
        return (Advice){
            "there is no telling yet how long a proof needs; try more time, or fewer moves"};
    uint64_t total_us = result->solve_us + result->remaining_us;
    Duration total = duration_in_words(total_us);
    Advice advice;
    if (total_us < HOUR_US) {
        uint64_t seconds = FORECAST_MARGIN * total_us / SECOND_US + 1;
        snprintf(advice.text, sizeof advice.text, "a proof needs %s in all; try %s %" PRIu64,
                 total.text, flag_of_tighter_limit(options), seconds * 1000);
    } else {
        bool can_split = !options->target && !options->min_tile && !options->first_moves;
        snprintf(advice.text, sizeof advice.text, "a proof needs %s here; lower --max-moves%s",
                 total.text, can_split ? ", or use many machines through 'maxtile split'" : "");
    }
    return advice;
}
