#include "format/text/text.h"

#include <strings.h>

bool span_has_only(Span span, const char *set)
{
    span_take_all(&span, set);
    return span_is_empty(span);
}

bool span_equals(Span a, Span b)
{
    return span_length(a) == span_length(b) && strncasecmp(a.start, b.start, span_length(a)) == 0;
}

bool span_equals_ignoring_case(Span span, const char *word)
{
    return span_equals(span, span_of(word));
}

bool span_is_among(Span span, const char *const *words)
{
    while (*words && !span_equals_ignoring_case(span, *words))
        words++;
    return *words != NULL;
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

Span span_take_all(Span *rest, const char *set)
{
    const char *start = rest->start;
    while (is_one_of(span_first(*rest), set))
        rest->start++;
    return (Span){start, rest->start};
}

Span span_take_word(Span *rest, const char *others)
{
    const char *start = rest->start;
    for (char c; c = span_first(*rest), is_digit(c) || is_letter(c) || is_one_of(c, others);)
        rest->start++;
    return (Span){start, rest->start};
}

void buffer_keep_only(Buffer *buffer, Span whole, Span kept)
{
    memset(buffer->bytes + (whole.start - buffer->bytes), ' ', (size_t)(kept.start - whole.start));
    memset(buffer->bytes + (kept.end - buffer->bytes), ' ', (size_t)(whole.end - kept.end));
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
