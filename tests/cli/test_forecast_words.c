#include "cli/forecast_words.h"
#include "support/suite.h"

static const struct {
    double seconds;
    const char *words;
} durations[] = {
    {0.2, "under 1 s"},       {1.4, "about 1 s"},         {12.6, "about 13 s"},
    {47, "about 50 s"},       {200, "about 3 min"},       {5000, "about 80 min"},
    {20000, "about 6 hours"}, {1000000, "about 12 days"}, {4e7, "over a year"},
};

START_TEST(a_duration_is_rounded)
{
    uint64_t us = (uint64_t)(durations[_i].seconds * 1e6);
    Duration words = duration_in_words(us);
    ck_assert_str_eq(words.text, durations[_i].words);
}
END_TEST

static const struct {
    maxtile_options options;
    uint64_t remaining_seconds;
    const char *advice;
} timeouts[] = {
    {{.time_limit_ms = 2000},
     0,
     "there is no telling yet how long a proof needs; try more time, or fewer moves"},
    {{.time_limit_ms = 2000}, 8, "a proof needs about 10 s in all; try --time-limit-ms 31000"},
    {{.time_limit_ms = 9000, .search_limit_ms = 2000},
     8,
     "a proof needs about 10 s in all; try --search-limit-ms 31000"},
    {{.time_limit_ms = 2000},
     18000,
     "a proof needs about 5 hours here; lower --max-moves, or use many machines through 'maxtile "
     "split'"},
    {{.time_limit_ms = 2000, .target = 64},
     18000,
     "a proof needs about 5 hours here; lower --max-moves"},
};

START_TEST(the_advice_fits_the_time_that_is_needed)
{
    uint64_t remaining_us = timeouts[_i].remaining_seconds * 1000000;
    maxtile_result result = {
        .solve_us = 2000000, .remaining_nodes = remaining_us, .remaining_us = remaining_us};
    Advice advice = advice_after_timeout(&timeouts[_i].options, &result);
    ck_assert_str_eq(advice.text, timeouts[_i].advice);
}
END_TEST

TEST_SUITE(forecast_words)
{
    tcase_add_loop_test(tests, a_duration_is_rounded, 0, sizeof durations / sizeof *durations);
    tcase_add_loop_test(tests, the_advice_fits_the_time_that_is_needed, 0,
                        sizeof timeouts / sizeof *timeouts);
}
