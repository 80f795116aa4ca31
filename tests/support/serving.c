#include "support/serving.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "format/text/buffer.h"
#include "support/random.h"

static const char *as_text(Buffer *buffer)
{
    buffer_add_bytes(buffer, "", 1);
    ck_assert(!buffer->failed);
    return buffer->bytes;
}

const char *request_for(int max_moves, int time_limit_ms)
{
    enum { SIDE = 20 };
    static Buffer json;
    json.length = 0;
    uint64_t seed = 1;
    buffer_printf(&json, "{\"max_moves\":%d,\"time_limit_ms\":%d,\"board\":[", max_moves,
                  time_limit_ms);
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        buffer_printf(&json, "%s%d", cell ? "," : "", 1 << random_between(&seed, 1, 10));
    buffer_add(&json, "]}");
    return as_text(&json);
}

const char *hard_request(int time_limit_ms)
{
    return request_for(40, time_limit_ms);
}

const char *array_of(const char *item, int count)
{
    static Buffer json;
    json.length = 0;
    buffer_add(&json, "[");
    for (int i = 0; i < count; i++)
        buffer_printf(&json, "%s%s", i ? "," : "", item);
    buffer_add(&json, "]");
    return as_text(&json);
}

uint64_t number_after(const char *text, const char *prefix)
{
    assert_contains(text, prefix);
    return strtoull(strstr(text, prefix) + strlen(prefix), NULL, 10);
}

uint64_t metric_in(const char *text, const char *series)
{
    char prefix[200];
    snprintf(prefix, sizeof prefix, "\nmaxtile_%s ", series);
    return strstr(text, prefix) ? number_after(text, prefix) : 0;
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

void assert_contains(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no '%s' in: %.1000s", part, text);
}

void assert_best_so_far(const char *text)
{
    ck_assert_msg(strstr(text, "\"time_limit\"") || strstr(text, "\"shortest\":false"),
                  "proven: %.1000s", text);
    ck_assert_uint_gt(number_after(text, "\"max_tile\":"), 1024);
}

bool is_worth_waiting(uint64_t since_us)
{
    usleep(2000);
    return clock_now_us() - since_us < 60000000;
}
