#include "format/text/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "format/text/utf8.h"

/* Clients depend on these codes: add to them, and never rename one. */
static const struct {
    int status;
    const char *code;
} kinds[PROBLEM_KINDS] = {
    [PROBLEM_EMPTY_INPUT] = {400, "empty_input"},
    [PROBLEM_INVALID_JSON] = {400, "invalid_json"},
    [PROBLEM_UNREADABLE_BOARD] = {400, "unreadable_board"},
    [PROBLEM_AMBIGUOUS_BOARD] = {400, "ambiguous_board"},
    [PROBLEM_LINE_ENDS_MISSING] = {400, "line_ends_missing"},
    [PROBLEM_BAD_REQUEST] = {400, "bad_request"},
    [PROBLEM_NOT_FOUND] = {404, "not_found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "method_not_allowed"},
    [PROBLEM_BODY_TOO_LARGE] = {413, "body_too_large"},
    [PROBLEM_URL_TOO_LONG] = {414, "url_too_long"},
    [PROBLEM_HEADERS_TOO_LARGE] = {431, "headers_too_large"},
    [PROBLEM_UNSUPPORTED_ENCODING] = {415, "unsupported_encoding"},
    [PROBLEM_MISSING_MEMBER] = {422, "missing_member"},
    [PROBLEM_UNKNOWN_OPTION] = {422, "unknown_option"},
    [PROBLEM_REPEATED_OPTION] = {422, "repeated_option"},
    [PROBLEM_INVALID_OPTION] = {422, "invalid_option"},
    [PROBLEM_INVALID_BOARD] = {422, "invalid_board"},
    [PROBLEM_RAGGED_ROWS] = {422, "ragged_rows"},
    [PROBLEM_SIZE_MISMATCH] = {422, "size_mismatch"},
    [PROBLEM_INVALID_TILE] = {422, "invalid_tile"},
    [PROBLEM_INVALID_PATH] = {422, "invalid_path"},
    [PROBLEM_INVALID_BATCH] = {422, "invalid_batch"},
    [PROBLEM_LIMIT_EXCEEDED] = {422, "limit_exceeded"},
    [PROBLEM_OVERLOADED] = {503, "overloaded"},
    [PROBLEM_DRAINING] = {503, "draining"},
    [PROBLEM_OUT_OF_MEMORY] = {503, "out_of_memory"},
};

bool problem_set(Problem *problem, ProblemKind kind, const char *format, ...)
{
    *problem = (Problem){.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool problem_out_of_memory(Problem *problem)
{
    return problem_set(problem, PROBLEM_OUT_OF_MEMORY, "memory ran out; try again");
}

void problem_advise(Problem *problem, const char *format, ...)
{
    char advice[sizeof problem->detail] = ". ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(advice + strlen(advice), sizeof advice - strlen(advice), format, arguments);
    va_end(arguments);
    size_t used = strlen(problem->detail);
    if (used + strlen(advice) < sizeof problem->detail) /* half a sentence would mislead */
        memcpy(problem->detail + used, advice, strlen(advice) + 1);
}

bool problem_point(Problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(problem->pointer, sizeof problem->pointer, format, arguments);
    va_end(arguments);
    if ((size_t)length >= sizeof problem->pointer) /* half a pointer would mislead */
        problem->pointer[0] = '\0';
    return false;
}

bool problem_limit(Problem *problem, uint64_t limit)
{
    problem->limit = limit;
    return false;
}

bool problem_identify(Problem *problem, const char *id)
{
    problem->has_id = id != NULL;
    snprintf(problem->id, sizeof problem->id, "%s", id ? id : "");
    return false;
}

int problem_status(ProblemKind kind)
{
    return kinds[kind].status;
}

const char *problem_code(ProblemKind kind)
{
    return kinds[kind].code;
}

/* With the type "about:blank", RFC 9457 wants the status's own phrase. */
const char *problem_title(ProblemKind kind)
{
    switch (kinds[kind].status) {
    case 400: return "Bad Request";
    case 404: return "Not Found";
    case 405: return "Method Not Allowed";
    case 413: return "Content Too Large";
    case 414: return "URI Too Long";
    case 415: return "Unsupported Media Type";
    case 422: return "Unprocessable Content";
    case 431: return "Request Header Fields Too Large";
    case 503: return "Service Unavailable";
    default: return "Internal Server Error";
    }
}

Excerpt excerpt(const char *bytes, size_t length)
{
    Excerpt quoted = {""};
    size_t used = 0;
    size_t at = 0;
    while (at < length && used + UTF8_MAX_BYTES + sizeof "..." <= sizeof quoted.text) {
        uint32_t character = 0;
        size_t size = utf8_read(bytes + at, length - at, &character);
        bool printable = size > 0 && !is_control_character(character);
        memcpy(quoted.text + used, printable ? bytes + at : "?", printable ? size : 1);
        used += printable ? size : 1;
        at += size ? size : 1;
    }
    if (at < length)
        memcpy(quoted.text + used, "...", sizeof "...");
    return quoted;
}
