#include "format/read/word.h"

#include <stdlib.h>

#include "format/read/fold.h"
#include "maxtile.h"

enum { MAX_NUMBER_LENGTH = 63, MAX_EXACT_DIGITS = 15, GROUP_LENGTH = sizeof ",024" - 1 };

static const char *skip_digits(const char *at, const char *end)
{
    while (at < end && is_digit(*at))
        at++;
    return at;
}

size_t number_length(Span span)
{
    const char *digits = span.start + (span_first(span) == '-');
    const char *at = skip_digits(digits, span.end);
    if (at == digits)
        return 0;
    if (*digits == '0')
        at = digits + 1;
    if (span.end - at > 1 && *at == '.' && is_digit(at[1]))
        at = skip_digits(at + 1, span.end);
    if (span.end - at > 1 && (*at == 'e' || *at == 'E')) {
        const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');
        if (exponent < span.end && is_digit(*exponent))
            at = skip_digits(exponent, span.end);
    }
    return (size_t)(at - span.start);
}

bool is_thousands_comma(Span span, const char *comma)
{
    return comma > span.start && comma < span.end && *comma == ',' && is_digit(comma[-1]) &&
           skip_digits(comma + 1, span.end) == comma + GROUP_LENGTH;
}

static bool read_short_integer(Span word, double *number)
{
    if (span_is_empty(word) || span_length(word) > MAX_EXACT_DIGITS ||
        (*word.start == '0' && span_length(word) > 1))
        return false;
    int64_t value = 0;
    for (const char *c = word.start; c < word.end; c++) {
        if (!is_digit(*c))
            return false;
        value = value * 10 + (*c - '0');
    }
    *number = (double)value;
    return true;
}

/* Copies the word as JSON would spell it, and returns the copy's length. */
static size_t respell(Span word, char *copy)
{
    word.start += span_first(word) == '+';
    while (!span_is_empty(word) && is_one_of(word.end[-1], "lLuUfF"))
        word.end--;
    size_t length = 0;
    for (const char *c = word.start; c < word.end; c++) {
        bool bare_point = *c == '.' && c > word.start && is_digit(c[-1]) &&
                          (c + 1 == word.end || c[1] == 'e'); /* NumPy's 2. and 2.e+00 */
        if (!bare_point && !is_thousands_comma(word, c))
            copy[length++] = *c;
    }
    copy[length] = '\0';
    return length;
}

bool word_read_number(Span word, double *number)
{
    if (read_short_integer(word, number))
        return true;
    FoldedWord folded;
    word = fold_word(word, &folded);
    if (span_length(word) > MAX_NUMBER_LENGTH)
        return false;
    char copy[MAX_NUMBER_LENGTH + 1];
    size_t length = respell(word, copy);
    if (length == 0 || number_length((Span){copy, copy + length}) != length)
        return false;
    *number = strtod(copy, NULL);
    return true;
}

bool word_read_cell(Span word, double *number)
{
    if (read_short_integer(word, number))
        return true;
    FoldedWord folded;
    word = fold_word(word, &folded);
    *number = 0;
    while (span_first(word) == '_')
        word.start++;
    while (span_ends_with(word, "_"))
        word.end--;
    return word_read_number(word, number) || span_is_empty(word) ||
           span_equals_ignoring_case(word, ".") || span_equals_ignoring_case(word, "-") ||
           span_equals_ignoring_case(word, "null") || span_equals_ignoring_case(word, "none");
}

bool word_read_local_tile(Span word, double *number)
{
    if (span_length(word) <= GROUP_LENGTH)
        return false;
    FoldedWord folded;
    word = fold_word(word, &folded);
    char copy[MAX_NUMBER_LENGTH];
    size_t length = span_length(word);
    if (length <= GROUP_LENGTH || length > sizeof copy ||
        !is_one_of(word.end[-GROUP_LENGTH], ". '"))
        return false;
    for (size_t i = 0; i < length; i++)
        copy[i] = word.start[i] == word.end[-GROUP_LENGTH] ? ',' : word.start[i];
    Span tile = grouped_tile_at((Span){copy, copy + length});
    return span_length(tile) == length && word_read_number(tile, number);
}

Span grouped_tile_at(Span rest)
{
    Span word = {rest.start, skip_digits(rest.start, rest.end)};
    while (is_thousands_comma(rest, word.end) && span_length(word) < MAX_EXACT_DIGITS + 1) {
        word.end += GROUP_LENGTH;
        double number = 0;
        if (word_read_number(word, &number) && is_tile(number))
            return word;
    }
    return (Span){rest.start, rest.start};
}

bool marks_omission(Span word)
{
    static const char *const marks[] = {"<repeats", "..", "…", "⋯", "⋮", NULL};
    Span dots = word;
    span_take_all(&dots, "0123456789");
    return span_is_among(word, marks) || span_starts_with(dots, "...");
}

bool is_whole_between(double number, uint64_t min, uint64_t max)
{
    return number >= (double)min && number <= (double)max && number == (double)(uint64_t)number;
}

bool is_tile(double number)
{
    return is_whole_between(number, 1, MAXTILE_MAX_SUM) &&
           ((uint64_t)number & ((uint64_t)number - 1)) == 0;
}
