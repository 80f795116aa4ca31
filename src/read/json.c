#include "read/json.h"

#include <stdalign.h>
#include <stdlib.h>

/* Later versions of cJSON borrow room for a copy of each number. */
enum { ALIGNMENT = alignof(cJSON), SCRATCH_BYTES = 256, MAX_STRINGS = 2 * JSON_MAX_VALUES };

typedef struct {
    char *next;
    char *end;
    char *latest;
} Arena;

/* cJSON's hooks take no context. Outside our parse this is NULL, and they are malloc and free. */
static _Thread_local Arena *arena;

static void *allocate(size_t size)
{
    if (!arena)
        return malloc(size);
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > (size_t)(arena->end - arena->next))
        return NULL;
    arena->latest = arena->next;
    arena->next += size;
    return arena->latest;
}

static void release(void *memory)
{
    if (!arena)
        free(memory);
    else if (memory == arena->latest)
        arena->next = arena->latest;
}

/* Before main, because setting them is not safe once threads run. */
__attribute__((constructor)) static void set_hooks(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, release});
}

static size_t tree_bytes(size_t values, size_t strings, size_t string_bytes)
{
    return values * sizeof(cJSON) + strings * ALIGNMENT + string_bytes + SCRATCH_BYTES;
}

bool json_parse(Text text, Json *json, Problem *problem)
{
    JsonExtent extent;
    if (!json_measure(text, text.span.start, 0, &extent, problem) ||
        !json_check_end(text, extent.span.end, problem))
        return false;
    if (extent.values > JSON_MAX_VALUES || extent.strings > MAX_STRINGS)
        return problem_set(problem, PROBLEM_LIMIT_EXCEEDED,
                           "a request holds at most %d values; a board has at most 64 rows and 64 "
                           "columns, and a long path can be a string of letters",
                           JSON_MAX_VALUES);
    size_t size = tree_bytes(extent.values, extent.strings, extent.string_bytes);
    bool fits = size <= sizeof json->room;
    json->memory = fits ? NULL : malloc(size);
    char *memory = fits ? (char *)json->room : json->memory;
    if (!memory)
        return problem_out_of_memory(problem);

    const char *stop = extent.span.start;
    Arena own = {memory, memory + size, memory};
    arena = &own;
    cJSON *root = cJSON_ParseWithLengthOpts(stop, span_length(extent.span), &stop, false);
    arena = NULL;
    if (!root || stop != extent.span.end) {
        json_free(json);
        return json_refuse(text, stop, "check the commas, colons, quotes and brackets", problem);
    }
    json->text = text;
    json->root = root;
    return true;
}

void json_free(Json *json)
{
    free(json->memory);
}

/* Walks `node` and its text together, until `value` is next in `rest`. */
static bool seek(const cJSON *node, const cJSON *value, Span *rest)
{
    if (node == value)
        return true;
    json_take_token(rest);
    if (!cJSON_IsArray(node) && !cJSON_IsObject(node))
        return false;
    for (const cJSON *child = node->child; child; child = child->next) {
        if (cJSON_IsObject(node)) {
            json_take_token(rest); /* the name */
            json_take_token(rest); /* the colon */
        }
        if (seek(child, value, rest))
            return true;
        if (child->next)
            json_take_token(rest);
    }
    json_take_token(rest);
    return false;
}

const char *json_place(const Json *json, const cJSON *value)
{
    Span rest = json->text.span;
    seek(json->root, value, &rest);
    return span_skip_space(rest).start;
}

bool json_blame(const Json *json, const cJSON *value, Problem *problem)
{
    return text_blame(json->text, json_place(json, value), problem);
}
