#include "read/json_scan.h"

#include "read/word.h"

static bool is_punctuation(char c)
{
    return c == ',' || c == '[' || c == ']' || c == ':' || c == '{' || c == '}';
}

/* Just past the closing quote, or NULL if there is none. */
static const char *end_of_string(Span rest)
{
    for (const char *at = rest.start + 1; at < rest.end; at++) {
        if (*at == '"')
            return at + 1;
        at += *at == '\\' && at + 1 < rest.end;
    }
    return NULL;
}

static inline Span take_token(Span *rest)
{
    const char *at = rest->start;
    while (at < rest->end && is_space(*at))
        at++;
    Span token = {at, rest->end};
    if (at < rest->end && *at == '"') {
        at = end_of_string(token);
        token.end = at ? at : rest->end;
    } else if (at < rest->end && is_punctuation(*at)) {
        token.end = at + 1;
    } else {
        while (at < rest->end && !is_punctuation(*at) && !is_space(*at) && *at != '"')
            at++;
        token.end = at;
    }
    rest->start = token.end;
    return token;
}

Span json_take_token(Span *rest)
{
    return take_token(rest);
}

bool json_refuse(Text text, const char *at, const char *advice, Problem *problem)
{
    Span rest = {at, text.span.end};
    Span token = take_token(&rest);
    if (span_is_empty(token))
        problem_set(problem, PROBLEM_INVALID_JSON,
                    "the JSON ends before its brackets are closed; is it cut short?");
    else
        problem_set(problem, PROBLEM_INVALID_JSON, "the JSON is broken at '%s'; %s",
                    span_excerpt(token).text, advice);
    return text_blame(text, token.start, problem);
}

bool json_check_end(Text text, const char *at, Problem *problem)
{
    return span_is_empty(span_trim((Span){at, text.span.end})) ||
           json_refuse(text, at, "remove what follows the first value", problem);
}

/* Each returns advice, or NULL if the token is sound. */

static const char *check_string(Span token)
{
    if (!end_of_string(token))
        return "close the string";
    for (const char *at = token.start; at < token.end; at++) {
        if ((unsigned char)*at < ' ')
            return "close the string, and write a line end in it as \\n and a tab as \\t";
        if (*at != '\\' || *++at != 'u')
            continue;
        /* cJSON reads bad digits as zero, and ends the string there. */
        Span code = {at + 1, token.end};
        for (size_t i = 0; i < 4; i++)
            if (!is_one_of(code.start[i], "0123456789abcdefABCDEF")) /* the quote stops this */
                return "write four hexadecimal digits after \\u";
        if (span_starts_with(code, "0000"))
            return "remove \\u0000";
    }
    return NULL;
}

static const char *check_word(Span token)
{
    if (number_length(token) == span_length(token) || span_is(token, "null") ||
        span_is(token, "true") || span_is(token, "false"))
        return NULL;
    bool is_numeric = is_digit(*token.start) || is_one_of(*token.start, "+-.") ||
                      span_is(token, "NaN") || span_is(token, "Infinity");
    return is_numeric ? "write a number such as 0, 2 or 1024"
                      : "put names and text in double quotes";
}

bool json_measure(Text text, const char *at, int depth, JsonExtent *extent, Problem *problem)
{
    Span rest = span_skip_space((Span){at, text.span.end});
    *extent = (JsonExtent){.span = rest, .values = 1};
    int open = 0;
    do {
        Span token = take_token(&rest);
        if (span_is_empty(token))
            return json_refuse(text, token.start, "", problem);
        const char *advice = NULL;
        switch (*token.start) {
        case '[':
        case '{':
            extent->values++;
            if (depth + ++open > JSON_MAX_DEPTH)
                advice = "nest values at most 16 deep";
            break;
        case ']':
        case '}': advice = --open < 0 ? "a value is missing" : NULL; break;
        case ',':
        case ':':
            extent->values += *token.start == ',';
            advice = open == 0 ? "a value is missing" : NULL;
            break;
        case '"':
            extent->strings++;
            extent->string_bytes += span_length(token);
            advice = check_string(token);
            break;
        default: advice = check_word(token);
        }
        if (advice)
            return json_refuse(text, token.start, advice, problem);
    } while (open > 0);
    extent->span.end = rest.start;
    return true;
}
