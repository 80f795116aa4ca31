/* Views of decoded text, and places in it. Nothing here ends in a NUL. */
#ifndef FORMAT_TEXT_TEXT_H
#define FORMAT_TEXT_TEXT_H

#include <stdbool.h>
#include <string.h>

#include "format/text/buffer.h"
#include "format/text/problem.h"

typedef struct {
    const char *start;
    const char *end;
} Span;

/* A span that knows where in its file or body it starts. */
typedef struct {
    Span span;
    size_t line;
    size_t column;
} Text;

static inline bool is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\t';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c);
}

static inline Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(Span span)
{
    return span.start == span.end;
}

/* NUL for an empty span. */
static inline char span_first(Span span)
{
    return span_is_empty(span) ? '\0' : *span.start;
}

static inline bool span_starts_with(Span span, const char *prefix)
{
    return span_length(span) >= strlen(prefix) && memcmp(span.start, prefix, strlen(prefix)) == 0;
}

static inline bool span_ends_with(Span span, const char *suffix)
{
    size_t length = strlen(suffix);
    return span_length(span) >= length && memcmp(span.end - length, suffix, length) == 0;
}

static inline bool span_has(Span span, const char *part)
{
    const char *first = memchr(span.start, part[0], span_length(span)); /* faster than memmem */
    return first && (!part[1] || memmem(first, (size_t)(span.end - first), part, strlen(part)));
}

static inline Excerpt span_excerpt(Span span)
{
    return excerpt(span.start, span_length(span));
}

bool span_has_only(Span span, const char *set);

/* These three ignore case. NULL ends a list of words. */
bool span_equals_ignoring_case(Span span, const char *word);
bool span_is_among(Span span, const char *const *words);
bool span_equals(Span a, Span b);

/* Whether the span spells the name, ignoring case, underscores and hyphens: "maxMoves" names
 * "max_moves". */
bool span_names(Span span, const char *name);

Span span_skip_space(Span span);
Span span_trim(Span span);

/* Takes the first line off `rest`, and returns it without its line end. */
Span span_take_line(Span *rest);

/* Each takes a run off the start of `rest`: of the set, or of letters, digits and `others`. */
Span span_take_all(Span *rest, const char *set);
Span span_take_word(Span *rest, const char *others);

/* The buffer's bytes from an offset on. */
static inline Span buffer_from(const Buffer *buffer, size_t offset)
{
    return buffer->bytes ? (Span){buffer->bytes + offset, buffer->bytes + buffer->length}
                         : span_of("");
}

/* Overwrites `whole` with spaces, except for its part `kept`. Both lie in the buffer. */
void buffer_keep_only(Buffer *buffer, Span whole, Span kept);

/* The part of the text that starts at `at`. */
Text text_from(Text text, const char *at);

/* Gives the problem the line and column of `at`, and returns false. */
bool text_blame(Text text, const char *at, Problem *problem);

#endif
