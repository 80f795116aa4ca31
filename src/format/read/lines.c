#include "format/read/lines.h"

#include <sys/param.h>

#include "format/read/word.h"
#include "maxtile.h"

/* Each gap that is wider than all before it has the rows above it examined again. So that this
 * happens only so often, all gaps past this one count as equal. */
enum { MAX_GAP = 16 * GAP_OF_BLANK_LINE };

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
    Fields fields = {line, .separator = '\t'};
    for (Span field; fields_next(&fields, &field);)
        if (span_has(field, " ") && !word_read_local_tile(field, &(double){0}))
            return false;
    return true;
}

static char separator_of(Span line)
{
    Span rest = line;
    while (is_digit(span_first(rest)) || span_first(rest) == ' ') /* the usual line, quickly */
        rest.start++;
    if (span_is_empty(rest))
        return ' ';
    if (span_has(line, "|"))
        return '|';
    if (span_has(line, ";"))
        return ';';
    return commas_separate(span_trim(line)) ? ',' : tabs_separate(line) ? '\t' : ' ';
}

Fields fields_of(Span line)
{
    Span content = span_trim(line);
    if (span_length(content) < 2 || *content.start != '|' || content.end[-1] != '|')
        return (Fields){line, .separator = separator_of(line)};
    Span inside = {content.start + 1, content.end - 1};
    bool one_cell =
        span_is_empty(span_trim(inside)) || word_read_local_tile(span_trim(inside), &(double){0});
    return (Fields){inside, one_cell ? '|' : separator_of(inside), .framed = true};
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
    while (at < fields->rest.end && is_digit(*at)) /* the usual field, quickly */
        at++;
    *field = (Span){fields->rest.start, at};
    for (bool quoted = false; at < fields->rest.end; at++) {
        quoted ^= *at == '"';
        if (!quoted && (by_gaps ? is_space(*at) : *at == fields->separator))
            break;
    }
    if (at > field->end)
        *field = unquote(span_trim((Span){fields->rest.start, at}));
    fields->ended = at == fields->rest.end;
    fields->rest.start = fields->ended ? at : at + 1;
    return true;
}

Row row_of(Span line)
{
    Row row = {line, .first = {line.start, line.start}};
    Fields fields = fields_of(line);
    for (Span field; fields_next(&fields, &field);) {
        if (row.fields++ == 0)
            row.first = field;
        if (span_is_empty(field))
            continue;
        if (row.filled++ == 0)
            row.leading = row.fields - 1;
        row.reach = row.fields;
    }
    return row;
}

/* Whether the line only frames a drawn table. A lone - or _ is an empty cell. */
static bool is_rule(Span line)
{
    if (span_length(line) > 2 && span_has_only(line, "_"))
        return true;
    if (!span_has_only(line, "-=+|: \t"))
        return false;
    if (span_has(line, "+"))
        return span_has(line, "-") || span_has(line, "=");
    if (span_has(line, "|"))
        return span_has(line, "--") || span_has(line, "==") || span_has(line, ":");
    return span_has(line, "---") || span_has(line, "===");
}

bool lines_next(Lines *lines, Span *line)
{
    for (lines->gap = 0; !span_is_empty(lines->rest);) {
        *line = span_take_line(&lines->rest);
        Span content = span_trim(*line);
        if (span_is_empty(content) &&
            (!lines->tab_fields || row_of(*line).fields != lines->tab_fields))
            lines->gap = MIN(lines->gap + GAP_OF_BLANK_LINE, MAX_GAP);
        else if (is_rule(content) || (lines->skips_spacers && span_has_only(content, "| ") &&
                                      fields_of(content).framed && row_of(content).fields == 1))
            lines->gap = MIN(lines->gap + GAP_OF_RULE, MAX_GAP);
        else
            return true;
    }
    reading_runs_out(lines->reading);
    return false;
}

int lines_gap_ahead(Lines lines)
{
    lines.reading = &(Reading){.ran_out = NULL};
    lines_next(&lines, &(Span){0});
    return lines.gap;
}

Span lines_take_all(Lines *lines)
{
    Span all = lines->rest;
    lines->rest.start = all.end;
    reading_runs_out(lines->reading);
    return all;
}

int side_in(Span word)
{
    double number = 0;
    bool valid = word_read_number(word, &number) && is_whole_between(number, 1, MAXTILE_MAX_SIDE);
    return valid ? (int)number : 0;
}

bool is_one_number(Span line)
{
    Row row = row_of(span_trim(line));
    return row.fields == 1 && word_read_number(row.first, &(double){0});
}

int side_of_size_line(Span line)
{
    return is_one_number(line) ? side_in(row_of(span_trim(line)).first) : 0;
}
