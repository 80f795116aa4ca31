#include "judge/run/java.h"

#include <stdio.h>

#include "format/text/text.h"

enum { MAX_NESTING = 3 };

static bool is_name_part(char c)
{
    return is_letter(c) || is_digit(c) || is_one_of(c, "_$.") || (unsigned char)c >= 0x80;
}

static const char *past(const char *text, const char *closing)
{
    const char *found = strstr(text, closing);
    return found ? found + strlen(closing) : text + strlen(text);
}

static const char *past_literal(const char *text)
{
    size_t quotes = strncmp(text, "\"\"\"", 3) == 0 ? 3 : 1;
    const char *at = text + quotes;
    while (*at && strncmp(at, text, quotes) != 0)
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + quotes : at;
}

/* The next dotted name or single sign, outside comments and literals. Empty at the end. */
static Span next_token(const char *at)
{
    for (;;) {
        if (strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\r\n");
        else if (strncmp(at, "/*", 2) == 0)
            at = past(at + 2, "*/");
        else if (is_one_of(*at, "\"'"))
            at = past_literal(at);
        else if (is_one_of(*at, " \t\r\n\f"))
            at++;
        else
            break;
    }
    const char *end = at;
    while (is_name_part(*end))
        end++;
    return (Span){at, end == at && *at ? at + 1 : end};
}

static bool token_is(Span token, const char *word)
{
    return span_length(token) == strlen(word) && span_starts_with(token, word);
}

static bool starts_type(Span token)
{
    return token_is(token, "class") || token_is(token, "interface") || token_is(token, "enum") ||
           token_is(token, "record");
}

static void append_name(char *text, size_t size, Span name, const char *after)
{
    size_t length = strlen(text);
    snprintf(text + length, size - length, "%.*s%s", (int)span_length(name), name.start, after);
}

/* `types` are the classes around the main method, the outermost first. */
static void name_main_class(JavaNames *names, Span package, const Span *types, int count)
{
    names->main_class[0] = '\0';
    if (!span_is_empty(package))
        append_name(names->main_class, sizeof names->main_class, package, ".");
    for (int i = 0; i < count; i++)
        append_name(names->main_class, sizeof names->main_class, types[i],
                    i + 1 < count ? "$" : "");
}

JavaNames java_names(const char *source)
{
    JavaNames names = {"Main", "Main"};
    Span package = span_of("");
    Span types[MAX_NESTING] = {package, package, package};
    Span before = package;
    int depth = 0;
    bool is_public = false; /* the outermost class in hand */
    bool is_settled = false;
    for (Span token = next_token(source); !span_is_empty(token); token = next_token(token.end)) {
        bool is_name = is_name_part(*token.start);
        if (token_is(token, "{")) {
            depth++;
        } else if (token_is(token, "}") && depth > 0) {
            is_public &= --depth > 0 || token_is(next_token(token.end), ")");
        } else if (depth == 0 && token_is(token, "public")) {
            is_public = true;
        } else if (depth == 0 && is_name && token_is(before, "package")) {
            package = token;
        } else if (depth < MAX_NESTING && is_name && starts_type(before)) {
            types[depth] = token;
            if (depth == 0 && is_public)
                snprintf(names.file, sizeof names.file, "%.*s", (int)span_length(token),
                         token.start);
        } else if (depth > 0 && depth <= MAX_NESTING && !is_settled && token_is(token, "main") &&
                   token_is(before, "void")) {
            name_main_class(&names, package, types, depth);
            is_settled = depth == 1 && (is_public || token_is(types[0], "Main"));
        }
        before = token;
    }
    return names;
}
