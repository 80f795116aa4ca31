#include "format/read/json.h"

#include <errno.h>

#include "format/read/fold.h"
#include "format/read/word.h"

/* ---- Tokens, and the faults that cJSON lets through ---- */

static bool is_punctuation(char c)
{
    return c == ',' || c == '[' || c == ']' || c == ':' || c == '{' || c == '}';
}

const char *end_of_string(Span rest)
{
    for (const char *at = rest.start + 1; at < rest.end && *at != '\n'; at++) {
        if (*at == *rest.start)
            return at + 1;
        at += *at == '\\' && at + 1 < rest.end && at[1] != '\n';
    }
    return NULL;
}

Span json_take_token(Span *rest)
{
    const char *at = rest->start;
    while (at < rest->end && is_space(*at))
        at++;
    Span token = {at, rest->end};
    if (at < rest->end && *at == '"') {
        at = end_of_string(token);
        token.end = at ? at : span_take_line(&(Span){token.start, rest->end}).end;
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

Span json_next_token(const Reading *reading, Span *rest)
{
    Span token = json_take_token(rest);
    if (span_is_empty(token))
        reading_runs_out(reading);
    return token;
}

Span json_take_value(Span *rest)
{
    Span value = span_skip_space(*rest);
    int open = 0;
    do {
        char first = span_first(json_take_token(rest));
        open += (first == '[' || first == '{') - (first == ']' || first == '}');
    } while (open > 0);
    return (Span){value.start, rest->start};
}

bool json_refuse(Text text, const char *at, const char *advice, Problem *problem)
{
    Span rest = {at, text.span.end};
    Span token = json_take_token(&rest);
    const Reading reading = {text, .problem = problem};
    const Refusal refusal = {PROBLEM_INVALID_JSON, .quoted = token};
    if (span_is_empty(token))
        return refuse(&reading, refusal,
                      "the JSON ends before its brackets are closed; is it cut short?");
    return refuse(&reading, refusal, "the JSON is broken at '%s'; %s", span_excerpt(token).text,
                  advice);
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
        return "close the string, and write a line end in it as \\n";
    for (const char *at = token.start; at < token.end; at++) {
        if ((unsigned char)*at < ' ')
            return "write a tab in a string as \\t, and escape other control characters";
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
    if (number_length(token) == span_length(token) || span_equals_ignoring_case(token, "null") ||
        span_equals_ignoring_case(token, "true") || span_equals_ignoring_case(token, "false"))
        return NULL;
    bool is_numeric = is_digit(*token.start) || is_one_of(*token.start, "+-.") ||
                      span_equals_ignoring_case(token, "NaN") ||
                      span_equals_ignoring_case(token, "Infinity");
    return is_numeric ? "write a number such as 0, 2 or 1024"
                      : "put names and text in double quotes";
}

/* Finds the end of the value, and counts at least as many values as cJSON would build. */
static bool measure(const Reading *reading, Json *json, int depth, size_t *values)
{
    Problem *problem = reading->problem;
    Span rest = json->span;
    int open = 0;
    do {
        Span token = json_next_token(reading, &rest);
        json->span.end = rest.start;
        if (span_is_empty(token))
            return json_refuse(json->text, token.start, "", problem);
        const char *advice = NULL;
        switch (*token.start) {
        case '[':
        case '{':
            ++*values;
            if (depth + ++open > JSON_MAX_DEPTH)
                advice = "nest values at most 16 deep";
            break;
        case ']':
        case '}': advice = --open < 0 ? "a value is missing" : NULL; break;
        case ',':
        case ':':
            *values += *token.start == ',';
            advice = open == 0 ? "a value is missing" : NULL;
            break;
        case '"': advice = check_string(token); break;
        default: advice = check_word(token);
        }
        if (advice)
            return json_refuse(json->text, token.start, advice, problem);
    } while (open > 0);
    return true;
}

/* ---- Trees ---- */

bool json_take(const Reading *reading, const char *at, int depth, Json *json)
{
    Text text = reading->text;
    Problem *problem = reading->problem;
    *json = (Json){text, .span = span_skip_space((Span){at, text.span.end})};
    size_t values = 1;
    if (!measure(reading, json, depth, &values))
        return false;
    if (values > JSON_MAX_VALUES)
        return refuse(
            reading, (Refusal){PROBLEM_LIMIT_EXCEEDED, "too_many_values", .limit = JSON_MAX_VALUES},
            "a request holds at most %d values; a board has at most 64 rows and 64 "
            "columns, and a long path can be a string of letters",
            JSON_MAX_VALUES);
    const char *stop = json->span.start;
    errno = 0;
    json->root = cJSON_ParseWithLengthOpts(stop, span_length(json->span), &stop, false);
    if (json->root && stop == json->span.end)
        return true;
    bool no_memory = !json->root && errno == ENOMEM;
    json_free(json);
    return no_memory
               ? problem_out_of_memory(problem)
               : json_refuse(text, stop, "check the commas, colons, quotes and brackets", problem);
}

bool json_parse(Text text, Json *json, Problem *problem)
{
    if (!json_take(&(Reading){text, .problem = problem}, text.span.start, 0, json))
        return false;
    if (json_check_end(text, json->span.end, problem))
        return true;
    json_free(json);
    return false;
}

void json_free(Json *json)
{
    cJSON_Delete(json->root);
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
    Span rest = {json->span.start, json->text.span.end};
    seek(json->root, value, &rest);
    return span_skip_space(rest).start;
}

bool json_blame(const Json *json, const cJSON *value, Problem *problem)
{
    return text_blame(json->text, json_place(json, value), problem);
}

void json_add_unquoted(Buffer *out, Span string)
{
    size_t start = out->length;
    Span inside = {string.start + 1, string.end - 1};
    Json json;
    Problem problem = {0};
    bool escaped = span_has(inside, "\\");
    if (escaped)
        buffer_printf(out, "\"%.*s\"", (int)span_length(inside), inside.start);
    bool parsed = escaped && json_parse((Text){buffer_from(out, start), 1, 1}, &json, &problem);
    out->length = start;
    out->failed |= problem.kind == PROBLEM_OUT_OF_MEMORY;
    inside = parsed ? span_of(json.root->valuestring) : inside;
    fold_add(out, inside);
    if (parsed)
        json_free(&json);
}
