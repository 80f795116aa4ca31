#include "format/read/reading.h"

#include <check.h>

const RequestLimits server_limits = {.default_time_limit_ms = 2000, .max_time_limit_ms = 60000};

static Buffer words;

RequestText http_text(const char *body, const char *query)
{
    static QueryOption options[8];
    RequestText text = {.body = body, .length = strlen(body), .query = options, .from_http = true};
    while (query && *query) {
        size_t length = strcspn(query, "&");
        size_t name_length = strcspn(query, "=&");
        QueryOption *option = &options[text.query_count++];
        *option = (QueryOption){.name = query, .name_length = name_length};
        if (name_length < length) {
            option->value = query + name_length + 1;
            option->value_length = length - name_length - 1;
        }
        query += length + (query[length] == '&');
    }
    return text;
}

const char *text_of(Buffer *buffer)
{
    ck_assert(buffer_reserve(buffer, 1));
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes;
}

const char *describe_problem(const Problem *problem)
{
    words.length = 0;
    buffer_add(&words, problem_code(problem->kind));
    if (problem->line)
        buffer_printf(&words, " %zu:%zu", problem->line, problem->column);
    if (problem->pointer[0])
        buffer_printf(&words, " %s", problem->pointer);
    return text_of(&words);
}

const char *describe_warnings(const Warnings *warnings)
{
    words.length = 0;
    for (WarningKind kind = 0; kind < WARNING_KINDS; kind++) {
        const Warning *warning = &warnings->of[kind];
        const char *reason = warning_reason(warning);
        if (warning->line)
            buffer_printf(&words, "%s%s%s %zu:%zu;", warning_code(kind), reason ? "/" : "",
                          reason ? reason : "", warning->line, warning->column);
    }
    return text_of(&words);
}

const char *describe_board(const maxtile_board *board)
{
    words.length = 0;
    reply_add_board(&words, board);
    return text_of(&words);
}

const char *describe_reading(RequestText text)
{
    SolveRequest request;
    Problem problem;
    if (!request_read_solve(&text, &server_limits, &request, &problem))
        return describe_problem(&problem);
    const char *board = describe_board(request.board);
    solve_request_free(&request);
    return board;
}

void add_repeated(Buffer *buffer, const char *text, int count)
{
    for (int i = 0; i < count; i++)
        buffer_add(buffer, text);
}
