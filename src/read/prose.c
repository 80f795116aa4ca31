#include "read/prose.h"

#include "read/lines.h"
#include "read/word.h"

/* What a line is made of. */
typedef struct {
    int tokens;
    int cells;
    int words; /* labels included */
    int labels;
    int near_cells; /* it starts with a digit, repeats the token before, or is NaN */
    bool tiles_adjoin;
} LineMakeup;

static bool is_label(Span token)
{
    return !span_is_empty(token) && is_one_of(token.end[-1], ":=>");
}

/* A label, such as "answer:" or "->", ends its token. */
static Span take_token(Span *rest)
{
    static const char separators[] = " \t,;|\"'[](){}";
    span_take_all(rest, separators);
    Span token = {rest->start, rest->start};
    while (token.end < rest->end && !is_one_of(*token.end, separators) && !is_label(token))
        token.end++;
    rest->start = token.end;
    return token;
}

/* A slip of the hand gives one letter, and a word has more. '?' stands for an undecodable one. */
static bool is_word(Span token)
{
    int letters = 0;
    for (const char *c = token.start; c < token.end; c++)
        letters += is_letter(*c) || *c == '?' || (*c & 0x80);
    return letters > 1 || is_label(token);
}

/* Not as in "a[4][4]" or "64 (2 moves)". */
static bool separates_cells(Span between)
{
    return !span_is(between, "][") && !span_is(between, " (");
}

static LineMakeup makeup_of(Span line)
{
    LineMakeup makeup = {0};
    Span previous = span_of("");
    bool after_tile = false;
    for (Span token; !span_is_empty(token = take_token(&line)); previous = token) {
        double number = -1;
        bool numeric = is_digit(*token.start);
        bool cell = word_read_cell(token, &number);
        bool tile = numeric && cell && (number == 0 || is_tile(number));
        if (cell || ((numeric || *token.start == '_') && span_has_only(token, "0123456789.^*_")))
            makeup.cells++;
        else if (!is_label(token) &&
                 (numeric || span_equals(token, previous) || span_is(token, "NaN")))
            makeup.near_cells++;
        else
            makeup.words += is_word(token);
        makeup.labels += is_label(token);
        makeup.tokens++;
        makeup.tiles_adjoin |=
            tile && after_tile && separates_cells((Span){previous.end, token.start});
        after_tile = tile;
    }
    return makeup;
}

static bool is_item_number(Span line)
{
    return !span_is_empty(span_take_all(&line, "0123456789")) && span_is(line, ")");
}

bool is_prose(Span line)
{
    line = span_trim(line);
    if (is_digit(span_first(line)) && is_digit(line.end[-1]) && span_has_only(line, "0123456789 "))
        return false; /* the usual line, quickly */
    /* A quotation or a bullet is as good as a comment. */
    bool quoted = span_starts_with(line, "> ") || span_starts_with(line, "* ");
    bool closes = is_one_of(span_first(line), ")]}") && span_has_only(line, ")]};, ");
    if (quoted || closes || is_item_number(line) || take_comment(&(Span){line.start, line.end}))
        return true;
    LineMakeup makeup = makeup_of(line);
    return makeup.words > 0 ? !makeup.tiles_adjoin : makeup.cells == 0 && makeup.tokens > 0;
}

bool could_be_row(Span line, int rows, int columns)
{
    if (span_is_empty(line))
        return false;
    LineMakeup makeup = makeup_of(line);
    bool spaced = fields_of(line).separator == ' ';
    bool as_long = row_of(line).fields == columns;
    if (makeup.cells >= columns && columns > 1 && (makeup.words == 0 || rows != columns))
        return true;
    int cell_like = makeup.cells + makeup.near_cells;
    if (rows != columns || rows == 1) {
        Span first = take_token(&line);
        bool column_letters = span_is(first, "a");
        bool labelled = spaced && makeup.labels > 0 && !word_read_cell(first, &(double){0});
        return as_long && !labelled && (cell_like > 0 || (makeup.words == 0 && !column_letters));
    }
    /* A square is hardly short of a row, so "case 2" may stand above one that is 2 by 2. */
    bool mostly_cells =
        cell_like > makeup.words || (cell_like == makeup.words && makeup.near_cells > 0);
    return makeup.tokens == columns && (mostly_cells || (makeup.cells > 0 && as_long && !spaced));
}

bool announces_answer(Span line)
{
    static const char *const words[] = {"answer", "output", "expected", "result", NULL};
    if (makeup_of(line).labels > 0 && is_digit(line.end[-1])) /* it gives the answer itself */
        return false;
    for (Span rest = line, token; !span_is_empty(token = take_token(&rest));)
        if (span_is_among(span_take_word(&token, ""), words))
            return true;
    return span_has(line, "출력") || span_has(line, "답"); /* output and answer, on Baekjoon */
}

bool could_change_list(Span line)
{
    line = span_trim(line);
    if (span_starts_with(line, "print") || span_starts_with(line, "console.") || is_label(line))
        return false;
    Span name = span_take_word(&line, "_");
    bool method = span_first(line) == '.' && span_length(line) > 1 && is_letter(line.start[1]);
    if (method || is_one_of(span_first(line), span_is_empty(name) ? ")]" : "(["))
        return true;
    line = span_skip_space(line);
    bool updates = !span_is_empty(span_take_all(&line, "+-*"));
    return span_first(line) == '=' && !span_is_empty(name) &&
           (updates || is_letter(span_first(span_skip_space((Span){line.start + 1, line.end}))));
}

bool take_comment(Span *rest)
{
    if (span_starts_with(*rest, "/*")) {
        const char *close = memmem(rest->start + 2, span_length(*rest) - 2, "*/", 2);
        rest->start = close ? close + 2 : rest->end;
        return true;
    }
    if (span_first(*rest) != '#' && !span_starts_with(*rest, "//"))
        return false;
    rest->start = span_take_line(&(Span){rest->start, rest->end}).end;
    return true;
}

void erase_comment_marks(Buffer *text)
{
    for (Span rest = buffer_from(text, 0); !span_is_empty(rest);) {
        Span content = span_trim(span_take_line(&rest));
        Span kept = content;
        span_take_all(&kept, "#/*>");
        while (!span_is_empty(kept) && is_one_of(kept.end[-1], "#/*"))
            kept.end--;
        buffer_keep_only(text, content, kept);
    }
}
