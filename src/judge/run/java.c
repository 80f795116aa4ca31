#include "judge/run/java.h"

#include <stdio.h>

#include "judge/run/tokens.h"

enum { MAX_NESTING = 3 };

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
    JavaNames names = {"Main", "Main", false};
    Span package = span_of("");
    Span types[MAX_NESTING] = {package, package, package};
    Span before = package;
    int depth = 0;
    bool is_public = false; /* the outermost class in hand */
    bool is_settled = false;
    for (Span token = token_next(source); !span_is_empty(token); token = token_next(token.end)) {
        bool is_name = token_is_name(token);
        if (token_is(token, "{")) {
            depth++;
        } else if (token_is(token, "}") && depth > 0) {
            is_public &= --depth > 0 || token_is(token_next(token.end), ")");
        } else if (depth == 0 && token_is(token, "public")) {
            is_public = true;
        } else if (depth == 0 && is_name && token_is(before, "package")) {
            package = token;
        } else if (depth < MAX_NESTING && is_name && starts_type(before)) {
            types[depth] = token;
            names.has_public_class |= depth == 0 && is_public;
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
