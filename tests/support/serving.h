/* What the tests of the service share, with or without a socket. */
#ifndef SUPPORT_SERVING_H
#define SUPPORT_SERVING_H

#include <check.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/clock.h"

#define EASY_REQUEST "{\"board\":[[2,2,2],[4,4,4],[8,8,8]]}"
#define EASY_ANSWER "{\"max_tile\":16,\"path\":[\"left\"],\"status\":\"optimal\""

/* Longer than any test waits, so a test that passes did not sit such a search out. */
enum { FOREVER_MS = 600000 };

/* These return text that lasts until their next call. */

/* A full random 20x20 board. */
const char *request_for(int max_moves, int time_limit_ms);

/* One that no search finishes. */
const char *hard_request(int time_limit_ms);

/* A JSON array of `count` copies of the item. */
const char *array_of(const char *item, int count);

/* The number after the first `prefix`, which must be there. */
uint64_t number_after(const char *text, const char *prefix);

/* The value of a series in Prometheus text, such as `queue_depth`, or 0 if it is absent. */
uint64_t metric_in(const char *text, const char *series);

int count_of(const char *text, const char *part);

void assert_contains(const char *text, const char *part);

/* A result for a hard request: not proven, but better than the board as it stands. */
void assert_best_so_far(const char *text);

/* Rests a moment. False if `since_us` is so long ago that the wait has failed. */
bool is_worth_waiting(uint64_t since_us);

#define AWAIT(condition)                                                                           \
    for (uint64_t since_us = clock_now_us(); !(condition);)                                        \
    ck_assert_msg(is_worth_waiting(since_us), "never came true: %s", #condition)

#endif
