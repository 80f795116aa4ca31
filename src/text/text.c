#include "text/text.h"

#include <strings.h>

bool span_is(Span span, const char *word)
{
    return span_length(span) == strlen(word) && strncasecmp(span.start, word, strlen(word)) == 0;
}

static char lower(char c)
{
    return is_letter(c) ? (char)(c | 0x20) : c;
}

bool span_names(Span span, const char *name)
{
    for (const char *c = span.start; c < span.end; c++) {
        if (*c == '_' || *c == '-')
            continue;
        name += *name == '_';
        if (*name == '\0' || lower(*c) != *name++)
            return false;
    }
    return *name == '\0';
}

Span span_skip_space(Span span)
{
    while (span.start < span.end && is_space(*span.start))
        span.start++;
    return span;
}

Span span_trim(Span span)
{
    span = span_skip_space(span);
    while (span.start < span.end && is_space(span.end[-1]))
        span.end--;
    return span;
}

Span span_take_line(Span *rest)
{
    const char *line_end = memchr(rest->start, '\n', span_length(*rest));
    Span line = {rest->start, line_end ? line_end : rest->end};
    rest->start = line_end ? line_end + 1 : rest->end;
    return line;
}

Text text_from(Text text, const char *at)
{
    for (; text.span.start < at; text.span.start++) {
        if (*text.span.start == '\n') {
            text.line++;
            text.column = 1;
        } else if ((*text.span.start & 0xC0) != 0x80) { /* not inside a character */
            text.column++;
        }
    }
    return text;
}

bool text_blame(Text text, const char *at, Problem *problem)
{
    Text place = text_from(text, at);
    problem->line = place.line;
    problem->column = place.column;
    return false;
}
