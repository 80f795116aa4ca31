/* Finds the extent of JSON values without parsing them, and the faults that cJSON lets through. */
#ifndef READ_JSON_SCAN_H
#define READ_JSON_SCAN_H

#include "text/text.h"

enum { JSON_MAX_DEPTH = 16 };

/* Takes a string, a punctuation mark or a run of anything else off `rest`. Empty at the end. */
Span json_take_token(Span *rest);

typedef struct {
    Span span;
    size_t values;  /* at least as many as cJSON would build */
    size_t strings; /* names included */
    size_t string_bytes;
} JsonExtent;

/* Measures the value that starts at `at`, inside `depth` arrays or objects. */
bool json_measure(Text text, const char *at, int depth, JsonExtent *extent, Problem *problem);

/* Sets a problem that quotes what stands at `at`, and returns false. */
bool json_refuse(Text text, const char *at, const char *advice, Problem *problem);

/* Refuses anything but space from `at` on. */
bool json_check_end(Text text, const char *at, Problem *problem);

#endif
