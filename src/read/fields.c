#include "read/fields.h"

#include "maxtile.h"
#include "read/word.h"

/* In "1,024 2" the comma belongs to a number. In "2,128" it may separate. */
static bool commas_separate(Span content)
{
    if (!span_has(content, ","))
        return false;
    for (const char *c = content.start; c < content.end; c++)
        if (*c == ',' && !is_thousands_comma(content, c))
            return true;
    return !span_has(content, " ") && !span_has(content, "\t");
}

/* In "\t2 2" and "2 2\t4" a tab is just a gap. */
static bool tabs_separate(Span line)
{
    if (!span_has(line, "\t"))
        return false;
    Fields fields = {line, '\t', false};
    for (Span field; fields_next(&fields, &field);)
        if (span_has(field, " ") && !word_read_local_tile(field, &(double){0}))
            return false;
    return true;
}

bool is_rule(Span line)
{
    for (const char *c = line.start; c < line.end; c++)
        if (is_digit(*c) || !is_one_of(*c, "-=+|: \t"))
            return false;
    if (span_has(line, "+"))
        return span_has(line, "-") || span_has(line, "=");
    return span_has(line, "|") &&
           (span_has(line, "--") || span_has(line, "==") || span_has(line, ":"));
}

static Span inside_frame(Span line)
{
    Span content = span_trim(line);
    if (span_length(content) > 1 && *content.start == '|' && content.end[-1] == '|')
        return (Span){content.start + 1, content.end - 1};
    return line;
}

static bool has_only_digits_and_spaces(Span line)
{
    for (const char *c = line.start; c < line.end; c++)
        if (!is_digit(*c) && *c != ' ')
            return false;
    return true;
}

Fields fields_of(Span line)
{
    Fields fields = {line, ' ', false};
    if (has_only_digits_and_spaces(line))
        return fields;
    if (span_has(line, "|"))
        fields = (Fields){inside_frame(line), '|', false};
    else if (span_has(line, ";"))
        fields.separator = ';';
    else if (commas_separate(span_trim(line)))
        fields.separator = ',';
    else if (tabs_separate(line))
        fields.separator = '\t';
    return fields;
}

static Span unquote(Span field)
{
    char quote = span_first(field);
    if ((quote == '"' || quote == '\'') && span_length(field) > 1 && field.end[-1] == quote)
        return span_trim((Span){field.start + 1, field.end - 1});
    return field;
}

bool fields_next(Fields *fields, Span *field)
{
    bool by_gaps = fields->separator == ' ';
    if (by_gaps)
        fields->rest = span_skip_space(fields->rest);
    if (fields->ended || (by_gaps && span_is_empty(fields->rest)))
        return false;
    const char *at = fields->rest.start;
    for (bool quoted = false; at < fields->rest.end; at++) {
        quoted ^= *at == '"';
        if (!quoted && (by_gaps ? is_space(*at) : *at == fields->separator))
            break;
    }
    *field = unquote(span_trim((Span){fields->rest.start, at}));
    fields->ended = at == fields->rest.end;
    fields->rest.start = fields->ended ? at : at + 1;
    return true;
}

FieldCount fields_count(Fields fields)
{
    FieldCount count = {0};
    for (Span field; fields_next(&fields, &field);) {
        count.fields++;
        if (!span_is_empty(field)) {
            count.filled++;
            count.last_filled = count.fields;
        }
    }
    return count;
}

int side_in(Span word)
{
    double number = 0;
    bool valid = word_read_number(word, &number) && is_whole_between(number, 1, MAXTILE_MAX_SIDE);
    return valid ? (int)number : 0;
}
