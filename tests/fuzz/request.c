/* The readers of solve, replay and batch requests. A first line that starts with '?' is a query. */
#include "fuzz/fuzz.h"

#include "format/write/reply.h"

enum { MAX_QUERY = 4, LONGEST_WRITTEN_REPLAY = 20000 };

static const RequestLimits limits = {2000, 60000};

static void check_problem(const Problem *problem)
{
    require(problem->detail[0], "a problem says what to change");
    require(problem->kind != PROBLEM_OUT_OF_MEMORY, "a tree fits the room measured for it");
    require((problem->line == 0) == (problem->column == 0), "a place has a line and a column");
    Buffer out = {0};
    reply_add_problem(&out, problem);
    require_clean_json(out.bytes, out.length);
    buffer_free(&out);
}

static void check_solve(bool read, SolveRequest *request, const Problem *problem)
{
    if (!read) {
        require(!request->board && !request->id, "a failure leaves nothing to free");
        check_problem(problem);
        return;
    }
    const maxtile_options *options = &request->options;
    require(options->max_moves >= MAXTILE_UNLIMITED && options->max_moves <= MAXTILE_MAX_MOVES &&
                options->time_limit_ms >= 1 && options->time_limit_ms <= limits.max_time_limit_ms &&
                options->target <= MAXTILE_MAX_SUM,
            "options are within their limits");
    solve_request_free(request);
}

static void try_solve(const RequestText *text)
{
    SolveRequest request;
    Problem problem;
    check_solve(request_read_solve(text, &limits, &request, &problem), &request, &problem);
}

static void try_replay(const RequestText *text)
{
    ReplayRequest request;
    Problem problem;
    if (!request_read_replay(text, &request, &problem)) {
        check_problem(&problem);
        return;
    }
    if (reply_replay_bound(&request) <= LONGEST_WRITTEN_REPLAY) {
        Buffer out = {0};
        reply_add_replay(&out, &request);
        require(out.length <= reply_replay_bound(&request), "a replay keeps to its bound");
        require_clean_json(out.bytes, out.length);
        buffer_free(&out);
    }
    replay_request_free(&request);
}

static void try_batch(const RequestText *text)
{
    Batch *batch = NULL;
    Problem problem;
    if (!batch_read(text, &limits, &batch, &problem))
        check_problem(&problem);
    for (size_t i = 0; batch && i < batch_count(batch); i++) {
        SolveRequest request;
        check_solve(batch_read_item(batch, i, &request, &problem), &request, &problem);
    }
    batch_free(batch);
}

static size_t split_query(Span line, QueryOption *query)
{
    size_t count = 0;
    for (const char *at = line.start; at < line.end && count < MAX_QUERY; count++) {
        const char *name = at + 1;
        const char *ampersand = memchr(name, '&', (size_t)(line.end - name));
        at = ampersand ? ampersand : line.end;
        const char *equals = memchr(name, '=', (size_t)(at - name));
        query[count] = equals ? (QueryOption){name, (size_t)(equals - name), equals + 1,
                                              (size_t)(at - equals - 1)}
                              : (QueryOption){name, (size_t)(at - name), NULL, 0};
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span input = span_of_input(data, size);
    QueryOption query[MAX_QUERY];
    size_t count = span_first(input) == '?' ? split_query(span_take_line(&input), query) : 0;
    const RequestText text = {input.start, span_length(input), query, count, .from_http = true};
    try_solve(&text);
    try_replay(&text);
    try_batch(&text);
    return 0;
}
