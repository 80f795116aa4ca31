/* What every fuzz target defines and uses. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

#include "format/text/text.h"
#include "format/text/utf8.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *promise)
{
    if (holds)
        return;
    fprintf(stderr, "broken promise: %s\n", promise);
    abort();
}

static inline Span span_of_input(const uint8_t *data, size_t size)
{
    return (Span){(const char *)data, (const char *)data + size};
}

static inline void require_clean_json(const char *bytes, size_t length)
{
    for (size_t at = 0, size = 0; at < length; at += size) {
        uint32_t character = 0;
        size = utf8_read(bytes + at, length - at, &character);
        require(size > 0, "a reply is UTF-8");
        require(!is_control_character(character) || (character == '\n' && at + 1 == length),
                "a reply is one line without control characters");
    }
    cJSON *parsed = cJSON_ParseWithLength(bytes, length);
    require(parsed, "a reply is JSON");
    cJSON_Delete(parsed);
}

#endif
