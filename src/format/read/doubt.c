#include "format/read/doubt.h"

#include "format/read/prose.h"
#include "format/read/word.h"

static void warn(BoardScan *scan, WarningKind kind, const char *at, Warning warning)
{
    Warning *first = &scan->found.warnings.of[kind];
    if (first->line)
        return;
    Text place = text_from(scan->told.reading.text, at);
    *first = warning;
    first->line = place.line;
    first->column = place.column;
}

static void warn_of_board(BoardScan *scan, const Cells *cells, WarningKind kind, Doubt doubt)
{
    warn(scan, kind, span_trim(scan->found.line).start,
         (Warning){.doubt = doubt, .rows = cells->rows, .columns = cells->columns});
}

void warn_of_layout(BoardScan *scan, const Cells *cells, Doubt doubt)
{
    if (doubt != DOUBT_NONE)
        warn_of_board(scan, cells, WARNING_AMBIGUOUS_LAYOUT, doubt);
}

void warn_of_shape(BoardScan *scan, const Cells *cells)
{
    if (is_bare(scan->found.form) && cells->rows != cells->columns)
        warn_of_board(scan, cells, WARNING_NOT_SQUARE, DOUBT_NONE);
}

void warnings_move(Warnings *warnings, Text place)
{
    for (Warning *warning = warnings->of; warning < warnings->of + WARNING_KINDS; warning++) {
        if (warning->line) {
            warning->line = place.line;
            warning->column = place.column;
        }
    }
}

/* ---- Skipped lines ---- */

/* What a line of prose holds. */
typedef struct {
    int tiles;  /* zeros too, and a spreadsheet's errors, such as #REF! */
    int blanks; /* what may stand for an empty cell, such as x */
    int words;  /* other numbers too */
    bool other_size;
} Contents;

static Span take_digits(Span *rest)
{
    return span_take_all(rest, "0123456789");
}

/* Takes the rest of "4x4", "4 by 4" or "4 rows x 4", and returns the second number, or else 0. */
static int take_second_side(Span *rest)
{
    Span ahead = *rest;
    ahead.start += span_starts_with(ahead, " rows") ? strlen(" rows") : 0;
    size_t before = span_length(span_take_all(&ahead, " "));
    bool two_bytes = span_starts_with(ahead, "×") || span_starts_with(ahead, "by");
    size_t sign = two_bytes ? 2 : is_one_of(span_first(ahead), "xX");
    ahead.start += sign;
    size_t after = span_length(span_take_all(&ahead, " "));
    int side = sign && before == after ? side_in(take_digits(&ahead)) : 0;
    if (side > 0)
        *rest = ahead;
    return side;
}

/* Takes the rest of "N = 4" or "size: 4", and returns the number, or else 0. */
static int take_stated_size(Span word, Span *rest)
{
    static const char *const labels[] = {"n", "size", "side", NULL};
    if (!span_is_among(word, labels))
        return 0;
    Span ahead = *rest;
    span_take_all(&ahead, " \t:=,");
    int side = side_in(take_digits(&ahead));
    if (side == 0 || take_second_side(&ahead) > 0)
        return 0;
    *rest = ahead;
    return side;
}

static void count_number(Contents *contents, Span *rest, EarlierBoard board)
{
    Span digits = take_digits(rest);
    double number = -1;
    word_read_number(digits, &number);
    int columns = side_in(digits) > 0 ? take_second_side(rest) : 0;
    bool fits = (number == board.rows && columns == board.columns) ||
                (number == board.columns && columns == board.rows);
    contents->other_size |= columns > 0 && !fits;
    if (columns == 0 && (number == 0 || (number > 1 && is_tile(number))))
        contents->tiles++;
    else
        contents->words++;
}

static void count_word(Contents *contents, Span *rest, EarlierBoard board)
{
    Span word = span_take_word(rest, "");
    int side = take_stated_size(word, rest);
    contents->other_size |= side > 0 && (side != board.rows || side != board.columns);
    if (names_empty_cell(word) || (span_length(word) == 1 && is_one_of(*word.start, "xXoO")))
        contents->blanks++;
    else
        contents->words++;
}

static Contents contents_of(Span line, EarlierBoard board)
{
    Contents contents = {0};
    while (!span_is_empty(line)) {
        Span error = {line.start + 1, line.end};
        if (*line.start == '#' && !span_is_empty(span_take_word(&error, "/")) &&
            (is_one_of(span_first(error), "!?") || span_starts_with(line, "#N/A"))) {
            contents.tiles++;
            line = error;
        } else if (is_digit(*line.start)) {
            count_number(&contents, &line, board);
        } else if (is_letter(*line.start)) {
            count_word(&contents, &line, board);
        } else { /* one character beyond ASCII may be a separator, and more are a word */
            const char *start = line.start++;
            while ((*start & 0x80) && (span_first(line) & 0x80))
                line.start++;
            contents.words += line.start - start > 3;
        }
    }
    return contents;
}

/* Titles have numbers too, so beside a sure board it takes a line of mostly cells. */
static bool holds_row(Span line, Contents contents, EarlierBoard board)
{
    int cells = contents.tiles + contents.blanks;
    if (contents.tiles == 0)
        return is_bare(board.form) && contents.words == 0 && marks_omission(line);
    Row row = row_of(line);
    bool mostly_empty = row.fields == board.columns && row.filled < row.fields; /* ",,#REF!" */
    if (contents.words == 0 && (cells > 1 || mostly_empty))
        return true;
    if (is_bare(board.form) && board.rows != board.columns && !is_caption(line))
        return cells >= contents.words;
    return cells > 2 && cells > contents.words;
}

/* Whether the line is an option's name and one value, as in "moves: 10". A second -d makes curl
 * append "&max_moves=10" to the body, and a third adds another &. */
static bool holds_option(Span line)
{
    static const char *const also[] = {"exponents", "moves", "max moves", "depth", "k", NULL};
    span_take_all(&line, "#/*\"'-&? ");
    Span name = {line.start, line.start};
    while (is_letter(span_first(line)) || is_one_of(span_first(line), "_- "))
        name.end = ++line.start;
    name = span_trim(name);
    span_take_all(&line, "\"':=, \t");
    bool value = !span_is_empty(span_take_word(&line, "")) &&
                 (span_has_only(line, "\"';, \t") || *line.start == '&');
    return value && (names_solve_option(name) || span_is_among(name, also));
}

void warn_of_prose(BoardScan *scan, Span skipped, EarlierBoard board, bool is_own)
{
    while (!span_is_empty(skipped) && !scan->found.warnings.of[WARNING_SKIPPED_LINE].line) {
        Span line = span_trim(span_take_line(&skipped));
        if (span_is_empty(line))
            continue;
        Contents contents = contents_of(line, board);
        Doubt doubt = holds_row(line, contents, board) ? DOUBT_ROW
                      : is_own && contents.other_size  ? DOUBT_SIZE
                      : is_own && holds_option(line)   ? DOUBT_OPTION
                                                       : DOUBT_NONE;
        if (doubt != DOUBT_NONE)
            warn(scan, WARNING_SKIPPED_LINE, line.start,
                 (Warning){.doubt = doubt, board.rows, board.columns, span_excerpt(line)});
    }
}
