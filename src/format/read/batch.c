/* A batch is cut into its items, and each is parsed alone: no tree ever holds the whole. */
#include <limits.h>
#include <stdlib.h>

#include "format/read/plain.h"
#include "format/read/reader.h"

struct Batch {
    Buffer decoded;
    Buffer items; /* of Text */
    bool from_http;
    Members defaults;
};

/* Finds where the item that starts the text ends. Broken JSON fails the batch, since nobody can
 * tell where its items end. An item that is only too large fails later, by itself. */
static bool measure_item(Text *item, Problem *problem)
{
    Members members;
    members_start(&members, &(RequestLimits){0, INT_MAX});
    Cells cells;
    Span rest = item->span;
    if (plain_take(&rest, false, &members, &cells)) {
        item->span.end = rest.start;
        return true;
    }
    Json json;
    bool sound = json_take(&(Reading){*item, .problem = problem}, rest.start, 1, &json);
    if (sound)
        json_free(&json);
    item->span.end = json.span.end;
    return sound || problem->kind == PROBLEM_LIMIT_EXCEEDED;
}

/* Takes the item that starts the text off it. */
static bool add_item(Batch *batch, Text *rest, Problem *problem)
{
    Text item = text_from(*rest, span_skip_space(rest->span).start);
    if (!measure_item(&item, problem))
        return false;
    if (batch_count(batch) == BATCH_MAX_ITEMS)
        return problem_set(problem, PROBLEM_LIMIT_EXCEEDED,
                           "a batch holds at most %d requests; split it", BATCH_MAX_ITEMS) ||
               problem_limit(problem, BATCH_MAX_ITEMS);
    *rest = text_from(*rest, item.span.end);
    buffer_add_bytes(&batch->items, &item, sizeof item);
    return !batch->items.failed || problem_out_of_memory(problem);
}

static bool take_mark(Text *rest, char mark)
{
    Span content = span_skip_space(rest->span);
    if (span_first(content) != mark)
        return false;
    *rest = text_from(*rest, content.start + 1);
    return true;
}

static bool refuse_other(Text text, Problem *problem)
{
    if (span_is_empty(span_trim(text.span)))
        return problem_set(problem, PROBLEM_EMPTY_INPUT, "there is no batch; give a JSON array");
    Text value = text;
    return measure_item(&value, problem) && json_check_end(text, value.span.end, problem) &&
           problem_set(problem, PROBLEM_INVALID_BATCH,
                       "a batch is a JSON array of requests, such as [{\"board\": [[2,2]]}]");
}

static bool split(Batch *batch, Text rest, Problem *problem)
{
    if (!take_mark(&rest, '['))
        return refuse_other(rest, problem);
    while (!take_mark(&rest, ']')) {
        if (batch_count(batch) > 0 && !take_mark(&rest, ','))
            return json_refuse(rest, rest.span.start, "put a comma between requests", problem);
        if (!add_item(batch, &rest, problem))
            return false;
    }
    return json_check_end(rest, rest.span.start, problem);
}

static bool fill(Batch *batch, const RequestText *text, const RequestLimits *limits,
                 Problem *problem)
{
    *batch = (Batch){.from_http = text->from_http};
    members_start(&batch->defaults, limits);
    if (!members_read_query(&batch->defaults, text, problem))
        return false;
    batch->defaults.given = 0; /* an item may give them again */
    decode(&(Decoder){0}, request_body(text), true, &batch->decoded);
    return batch->decoded.failed
               ? problem_out_of_memory(problem)
               : split(batch, (Text){buffer_from(&batch->decoded, 0), 1, 1}, problem);
}

bool batch_read(const RequestText *text, const RequestLimits *limits, Batch **batch,
                Problem *problem)
{
    *batch = malloc(sizeof **batch);
    if (!*batch)
        return problem_out_of_memory(problem);
    if (fill(*batch, text, limits, problem))
        return true;
    members_identify(&(*batch)->defaults, problem);
    batch_free(*batch);
    *batch = NULL;
    return false;
}

size_t batch_count(const Batch *batch)
{
    return batch->items.length / sizeof(Text);
}

bool batch_read_item(const Batch *batch, size_t index, SolveRequest *request, Problem *problem)
{
    Text item;
    memcpy(&item, batch->items.bytes + index * sizeof item, sizeof item);
    Draft draft;
    draft.members = batch->defaults;
    if (finish_solve(read_item(item, batch->from_http, &draft, problem), &draft, request, problem))
        return true;
    const Problem in_item = *problem;
    return problem_point(problem, "/%zu%s", index, in_item.pointer);
}

void batch_free(Batch *batch)
{
    if (!batch)
        return;
    buffer_free(&batch->decoded);
    buffer_free(&batch->items);
    free(batch);
}
