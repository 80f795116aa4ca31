/* cJSON, made strict and bounded, with the place of each value in its text. */
#ifndef FORMAT_READ_JSON_H
#define FORMAT_READ_JSON_H

#include <cJSON.h>

#include "format/read/refusal.h"

/* A saved game of 64 by 64 has about 20,600 values. */
enum { JSON_MAX_VALUES = 65536, JSON_MAX_DEPTH = 16 };

/* Takes a string, a punctuation mark or a run of anything else off `rest`. Empty at the end. */
Span json_take_token(Span *rest);

/* As json_take_token, in a text that may be only the start of a stream. */
Span json_next_token(const Reading *reading, Span *rest);

/* Takes a whole value off JSON that is known to be sound. */
Span json_take_value(Span *rest);

/* Just past the quote that closes the string that starts `rest`, or NULL if its line has none. */
const char *end_of_string(Span rest);

/* Adds what is between a string's quotes, single or double, with any escapes undone. The string
 * holds cells, so its look-alike characters are folded. */
void json_add_unquoted(Buffer *out, Span string);

/* Sets a problem that quotes what stands at `at`, and returns false. */
bool json_refuse(Text text, const char *at, const char *advice, Problem *problem);

/* Refuses anything but space from `at` on. */
bool json_check_end(Text text, const char *at, Problem *problem);

typedef struct {
    Text text;
    Span span; /* of the root; after a failure, as far as it was measured */
    cJSON *root;
} Json;

/* Parse a text that is one value, or the value that starts at `at` inside `depth` arrays or
 * objects. The text must outlast the tree. Call json_free after a success. */
bool json_parse(Text text, Json *json, Problem *problem);
bool json_take(const Reading *reading, const char *at, int depth, Json *json);
void json_free(Json *json);

/* Where the value starts in the text. It walks the tree up to there. */
const char *json_place(const Json *json, const cJSON *value);

/* Gives the problem the value's line and column, and returns false. */
bool json_blame(const Json *json, const cJSON *value, Problem *problem);

#endif
