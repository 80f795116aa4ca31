#include "format/read/result.h"

#include <stdlib.h>

#include "format/read/json.h"

static const cJSON *member(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static bool is_word(const cJSON *value, const char *word)
{
    return cJSON_IsString(value) && strcmp(value->valuestring, word) == 0;
}

static bool read_whole(const cJSON *value, uint64_t max, uint64_t *number)
{
    if (!cJSON_IsNumber(value) || !(value->valuedouble >= 0 && value->valuedouble <= (double)max))
        return false;
    *number = (uint64_t)value->valuedouble;
    return (double)*number == value->valuedouble;
}

static bool read_tile(const cJSON *value, uint64_t *tile)
{
    return read_whole(value, MAXTILE_MAX_SUM, tile) && (*tile & (*tile - 1)) == 0;
}

/* Statistics prove nothing, so one that is absent counts as 0. */
static uint64_t statistic(const cJSON *value, uint64_t max)
{
    uint64_t number = 0;
    return read_whole(value, max, &number) ? number : 0;
}

static bool read_status(const cJSON *value, maxtile_status *status)
{
    for (*status = MAXTILE_OPTIMAL; *status <= MAXTILE_UNREACHABLE; ++*status)
        if (is_word(value, maxtile_status_name(*status)))
            return true;
    return false;
}

static bool read_budget(const cJSON *value, int *max_moves)
{
    uint64_t number = 0;
    bool is_number = read_whole(value, MAXTILE_MAX_MOVES, &number);
    *max_moves = is_number ? (int)number : MAXTILE_UNLIMITED;
    return is_number || !value || is_word(value, "unlimited");
}

static bool read_moves(const cJSON *array, uint8_t *path)
{
    for (const cJSON *move = array->child; move; move = move->next, path++)
        for (*path = 0; !is_word(move, maxtile_direction_name(*path));)
            if (++*path == MAXTILE_DIRECTIONS)
                return false;
    return true;
}

static bool read_members(const Json *json, SolveReply *reply, Problem *problem)
{
    const cJSON *root = json->root;
    const char *detail = cJSON_GetStringValue(member(root, "detail"));
    if (detail)
        return problem_set(problem, PROBLEM_BAD_REQUEST, "the request failed: %s", detail);

    maxtile_result *result = &reply->result;
    const cJSON *moves = member(root, "path");
    const cJSON *id = member(root, "id");
    result->path_length = (size_t)cJSON_GetArraySize(moves);
    uint8_t *path = malloc(result->path_length + 1);
    result->path = path;
    bool has_id = cJSON_IsString(id) || cJSON_IsNumber(id);
    if (has_id) {
        Span text = cJSON_IsString(id)
                        ? span_of(id->valuestring)
                        : json_take_token(&(Span){json_place(json, id), json->span.end});
        reply->id = strndup(text.start, span_length(text));
    }
    if (!path || (has_id && !reply->id))
        return problem_out_of_memory(problem);
    if (!cJSON_IsArray(moves) || !read_moves(moves, path) ||
        !read_tile(member(root, "max_tile"), &result->max_tile) ||
        !read_tile(member(root, "upper_bound"), &result->upper_bound) ||
        !read_status(member(root, "status"), &result->status) ||
        !read_budget(member(root, "max_moves"), &reply->max_moves))
        return problem_set(problem, PROBLEM_INVALID_JSON,
                           "this is no reply of /solve or 'maxtile solve --json'");

    const uint64_t largest_exact = UINT64_C(1) << 53;
    const cJSON *stats = member(root, "stats");
    result->solve_us = statistic(member(member(root, "timing"), "solve_us"), largest_exact);
    result->nodes = statistic(member(stats, "nodes"), largest_exact);
    result->threads = (int)statistic(member(stats, "threads"), MAXTILE_MAX_THREADS);
    result->depth = (int)statistic(member(stats, "depth"), MAXTILE_MAX_MOVES);
    return true;
}

bool result_read(Span json, SolveReply *reply, Problem *problem)
{
    *reply = (SolveReply){0};
    if (span_first(json) == '[')
        return problem_set(problem, PROBLEM_INVALID_BATCH,
                           "this is an array; put each reply on a line, as jq -c '.[]' does");
    Json tree;
    if (!json_parse((Text){json, 1, 1}, &tree, problem))
        return problem->kind != PROBLEM_OUT_OF_MEMORY &&
               problem_set(problem, PROBLEM_INVALID_JSON, "this is cut off, or is no line of JSON");
    bool ok = read_members(&tree, reply, problem);
    json_free(&tree);
    if (!ok)
        solve_reply_free(reply);
    return ok;
}

void solve_reply_free(SolveReply *reply)
{
    free(reply->id);
    free((void *)reply->result.path);
    *reply = (SolveReply){0};
}
