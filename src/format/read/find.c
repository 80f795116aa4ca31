/* Finds a board among the lines, and detects its form. */
#include "format/read/forms.h"

#include "format/read/json.h"
#include "format/read/literal.h"
#include "format/read/prose.h"
#include "format/read/source.h"
#include "format/read/word.h"

enum { MAX_LABELS = 4, PACKED_DIGITS = 16 };

/* The row under the board's first line; one without fields if there is none. */
static Row second_row(const BoardScan *scan)
{
    Lines lines = scan_lines(scan, scan->found.line.end);
    Span line;
    return lines_next(&lines, &line) && !is_prose(line) ? row_of(line) : (Row){0};
}

/* ---- Brackets ---- */

/* A brace that holds lists, numbers or strings opens a C literal. */
static bool starts_object(const BoardScan *scan, const char *at)
{
    Span rest = {at, scan->rest.end};
    if (span_first(rest) != '{')
        return false;
    rest.start++;
    char second = span_first(json_next_token(&scan->told.reading, &rest));
    if (second == '\0' || second == '}')
        return true;
    char third = span_first(json_next_token(&scan->told.reading, &rest));
    return second == '"' ? third != ',' && third != '}'
                         : second != '{' && third == ':' && span_first(rest) != ':';
}

/* Takes `int board[4][4] =`. C++ may leave out the `=`. */
static Span take_declaration(Span *line)
{
    Span rest = *line;
    bool named = is_letter(span_first(*line)) || is_one_of(span_first(*line), "$=");
    Span declaration = span_take_word(&rest, named ? "$_.,:<>[] \t" : "");
    if (!named || !is_one_of(span_first(rest), "={"))
        return span_of("");
    line->start = rest.start + (*rest.start == '=');
    return declaration;
}

/* A list or an object may follow a declaration, a label such as "Input:", and a quote. */
static bool detect_brackets(BoardScan *scan, Span line)
{
    for (int labels = 0; labels <= MAX_LABELS && !span_is_empty(line); labels++) {
        Span rest = line = span_skip_space(line);
        Span declaration = take_declaration(&rest);
        rest = span_skip_space(rest);
        rest.start += is_one_of(span_first(rest), "'\"") && span_length(rest) > 1 &&
                      is_one_of(rest.start[1], "[{");
        bool object =
            starts_object(scan, rest.start) ||
            (!span_is_empty(declaration) && span_first(rest) == '"' && span_has(rest, "\\n"));
        const Literal list = {&scan->told.reading, .rest = {rest.start, scan->rest.end}};
        if (object || (starts_list(rest) && !opens_block(list))) {
            bool split = is_letter(span_first(scan->found.above)) &&
                         (span_ends_with(scan->found.above, "=") || *line.start == '=' ||
                          *line.start == '{');
            scan->found.declaration =
                split && span_is_empty(declaration) ? scan->found.above : declaration;
            scan->found.form = object ? FORM_JSON : FORM_LIST;
            scan->rest.start = rest.start;
            return true;
        }
        while (line.start < line.end && !is_one_of(*line.start++, ":>\t"))
            continue;
    }
    return false;
}

/* A number or a few words in brackets, such as "[3]" or "[test 2, hard]", are a title if a table
 * follows. */
static bool is_bracketed_title(const BoardScan *scan, Span line)
{
    Span inside = {line.start + 1, line.end};
    if (!is_one_of(*line.start, "[(") || is_one_of(span_first(span_skip_space(inside)), "[({\"'") ||
        !span_has(inside, *line.start == '[' ? "]" : ")"))
        return false;
    int fields = row_of(line).fields;
    if (span_has(line, ",") ? fields > 2 || !is_prose(line) : fields > 1)
        return false;
    Row below = second_row(scan);
    return below.fields > 0 && is_digit(span_first(below.first));
}

/* Whether no board comes before the line, and nothing at all after it. */
static bool is_all(const BoardScan *scan, Span line)
{
    return scan->told.earlier.form == FORM_NONE &&
           span_is_empty(json_next_token(&scan->told.reading, &(Span){line.end, scan->rest.end}));
}

/* Quotes around less than the whole text belong to a field of a table. */
static bool detect_string(BoardScan *scan, Span line)
{
    Span rest = line;
    if (*json_take_token(&rest).start != '"' || !span_is_empty(rest) ||
        !span_is_empty(scan->found.above) || !is_all(scan, line))
        return false;
    scan->found.form = FORM_JSON;
    scan->rest.start = line.start;
    return true;
}

/* ---- Tables ---- */

/* A number above single cells may be a tile of a column. From a spreadsheet, a tile and tabs may be
 * the first row of a grid. And in "1, 3, rows" the 1 may count the boards. */
static bool is_size_line(BoardScan *scan, Row first)
{
    int side = side_of_size_line(first.line);
    if (side == 0 || scan->told.size == 1)
        return false;
    Row second = second_row(scan);
    if (second.fields == 1)
        return side == 1 && (side_in(second.first) == 0 || is_tile(side_in(second.first)) ||
                             scan->told.earlier.form != FORM_NONE);
    return first.fields == 1 || (second.fields > 0 && first.fields != second.fields) ||
           scan->told.earlier.form == FORM_JUDGE;
}

static bool is_packed(Span word)
{
    word.start += span_starts_with(word, "0x") ? 2 : 0;
    return span_length(span_take_all(&word, "0123456789abcdefABCDEF")) == PACKED_DIGITS &&
           span_has_only(word, "ULul");
}

static bool detect_table(BoardScan *scan)
{
    static const char *const nothing[] = {"null", "undefined", "None", NULL};
    Span content = span_trim(scan->found.line);
    if (span_is_among(content, nothing) && is_all(scan, content))
        return refuse_quoting(&scan->told.reading,
                              (Refusal){PROBLEM_INVALID_BOARD, "game_over", .quoted = content},
                              "is no board. " GAME_IS_GONE);
    if (is_packed(content))
        return refuse_quoting(
            &scan->told.reading, (Refusal){PROBLEM_INVALID_TILE, "packed", .quoted = content},
            "looks like 4 by 4 exponents, packed as hexadecimal digits; write them as four "
            "rows of decimal numbers, and give the option exponents");
    scan->found.form = is_size_line(scan, row_of(scan->found.line)) ? FORM_JUDGE : FORM_GRID;
    return true;
}

/* ---- What follows a board ---- */

bool refuse_sequel(const BoardScan *scan, const char *reason, const char *complaint)
{
    ProblemKind kind = scan->told.earlier.form == FORM_JSON    ? PROBLEM_INVALID_JSON
                       : is_bracketed(scan->told.earlier.form) ? PROBLEM_UNREADABLE_BOARD
                       : scan->told.earlier.form == FORM_JUDGE ? PROBLEM_SIZE_MISMATCH
                                                               : PROBLEM_AMBIGUOUS_BOARD;
    return refuse_quoting(
        &scan->told.reading,
        (Refusal){kind, reason, .quoted = span_trim(scan->found.line),
                  .pointer = is_bracketed(scan->told.earlier.form) ? NULL : "/board"},
        complaint);
}

/* On the line of a closing bracket, only a comment or a label such as "=> 32" may follow. */
bool check_end_of_brackets(BoardScan *scan)
{
    span_take_all(&scan->rest, "'\";, \t");
    Span ahead = scan->found.line = span_take_line(&(Span){scan->rest.start, scan->rest.end});
    span_take_word(&ahead, "- ");
    bool label = is_one_of(span_first(ahead), ":=") || span_starts_with(scan->found.line, "->") ||
                 span_starts_with(scan->found.line, "→");
    if (span_is_empty(scan->found.line) || (label && !span_has(scan->found.line, "[[")) ||
        take_comment(&(Span){scan->found.line.start, scan->found.line.end}))
        return true;
    return refuse_sequel(scan, "trailing",
                         "follows the board on its line; nothing after a board is run, so give the "
                         "board alone, with the values as they should be, and remove what follows");
}

static bool is_lone_number(BoardScan *scan)
{
    Span content = span_trim(scan->found.line);
    if (scan->told.earlier.form == FORM_NONE || scan->told.size == 1 || !is_one_number(content))
        return false;
    int side = side_of_size_line(content);
    if (side == 0)
        return true;
    int fields = second_row(scan).fields;
    return fields < (side > 1 ? 2 : 1) || (fields != side && announces_answer(scan->found.above));
}

/* The number that starts the line; 0 if that is no whole number. */
static uint64_t whole_number_on(Span line)
{
    double number = 0;
    word_read_number(row_of(span_trim(line)).first, &number);
    return is_whole_between(number, 0, MAXTILE_MAX_SUM) ? (uint64_t)number : 0;
}

/* A size line shows where its board ends, so a number after that board is no part of it. But one
 * that is no tile and could be a size is a board cut short, and under a 1 by 1 board, any number
 * but its tile could continue a column. */
static bool is_bare_answer(const BoardScan *scan)
{
    const EarlierBoard *earlier = &scan->told.earlier;
    uint64_t number = whole_number_on(scan->found.line);
    if (earlier->form != FORM_JUDGE)
        return false;
    return earlier->rows == 1 ? number == earlier->sum
                              : number == 0 || is_tile((double)number) || number > MAXTILE_MAX_SIDE;
}

/* A row that is no further from a judge's board than its own rows are shows a wrong size line. */
static bool check_distance(BoardScan *scan)
{
    if (scan->told.earlier.form != FORM_JUDGE || scan->found.form != FORM_GRID ||
        !span_is_empty(scan->found.above) || scan->found.gap_above > scan->told.earlier.widest_gap)
        return true;
    return refuse_sequel(scan, "extra_row",
                         "is a row more than the size line says; correct the size, "
                         "or give the next board a size line of its own");
}

/* Prose that would change the answer is not passed over. */
static bool check_prose(BoardScan *scan, Span content)
{
    if (scan->told.earlier.form == FORM_JSON && is_one_of(*content.start, ",\"]}"))
        return refuse_sequel(scan, "trailing", "follows the end of the JSON; check the brackets");
    span_take_all(&content, "\"', ");
    Span name = span_take_word(&content, "_");
    return !(span_names(name, "max_moves") || span_names(name, "exponents")) ||
           refuse_quoting(
               &scan->told.reading,
               (Refusal){PROBLEM_UNREADABLE_BOARD, "option", .quoted = span_trim(scan->found.line)},
               "would be skipped as a note; give it as an option, and remove this line");
}

/* ---- A count of boards ---- */

/* Steps over a size line and its rows, and describes that board without reading its tiles. False
 * unless the rows are all there. */
static bool skip_sized_board(BoardScan *scan, EarlierBoard *board)
{
    int side = side_of_size_line(scan->found.line);
    Lines lines = scan_lines(scan, scan->found.line.end);
    Span line = scan->found.line;
    for (int i = 0; i < side; i++)
        if (!lines_next(&lines, &line) || row_of(line).fields < side || row_of(line).filled > side)
            return false;
    *board = (EarlierBoard){FORM_JUDGE, .rows = side, .sum = side == 1 ? whole_number_on(line) : 0};
    scan->rest = lines.rest;
    return true;
}

/* "1" above "2" could be a count above a size, but it is also a whole board. It is taken for that
 * if a wider gap follows, or if the stream pauses there. */
static bool ends_like_one_cell(const BoardScan *scan, Lines after_second)
{
    int gap_within = after_second.gap - GAP_OF_BLANK_LINE; /* less the first line's own end */
    return lines_gap_ahead(after_second) > gap_within ||
           (scan->told.paused && span_is_empty(span_skip_space(after_second.rest)));
}

/* Whether the first line is a number above exactly that many boards, each with a size line. */
static bool counts_boards(const BoardScan *scan)
{
    if (scan->told.earlier.form != FORM_NONE || scan->told.size == 1 ||
        row_of(scan->found.line).fields != 1)
        return false;
    uint64_t count = whole_number_on(scan->found.line);
    Lines lines = scan_lines(scan, scan->found.line.end);
    Span second;
    if (count == 0 || !lines_next(&lines, &second) ||
        (side_of_size_line(second) == 0 && !is_prose(second)) ||
        (count == 1 && ends_like_one_cell(scan, lines)))
        return false;

    ScanSetting told = scan->told;
    told.earlier = (EarlierBoard){FORM_JUDGE, .rows = 1, .sum = UINT64_MAX}; /* takes no answer */
    bool one_column = true; /* boards that are all 1 by 1 are also one column of tiles */
    BoardScan next = scan_start(told, scan->found.line.end);
    for (uint64_t boards = 0; boards <= count && find_board(&next); boards++) {
        if (next.found.form == FORM_NONE)
            return boards == count && !one_column;
        if (next.found.form != FORM_JUDGE || !skip_sized_board(&next, &told.earlier))
            break;
        one_column &= told.earlier.rows == 1;
        next = scan_start(told, next.rest.start);
    }
    return false;
}

/* ---- The search ---- */

/* From the end of a comment to what else its line holds, or to the next line. */
static Span past_comments(Span rest)
{
    do
        span_take_all(&rest, " \t");
    while (take_comment(&rest));
    rest.start += span_first(rest) == '\n';
    return rest;
}

bool find_board(BoardScan *scan)
{
    if (scan->told.earlier.form == FORM_NONE && span_starts_with(scan->rest, "PK\3\4"))
        return refuse(&scan->told.reading,
                      (Refusal){PROBLEM_UNREADABLE_BOARD, .reason = "workbook"},
                      "this is a workbook or a zip file; save the board as CSV");
    if (is_bracketed(scan->told.earlier.form) && !check_end_of_brackets(scan))
        return false;
    bool answered = false;
    for (Lines lines = scan_lines(scan, scan->rest.start); lines_next(&lines, &scan->found.line);
         scan->rest = lines.rest) {
        Span content = span_trim(scan->found.line);
        Span rest = {content.start, scan->rest.end};
        scan->found.gap_above = lines.gap;
        if (take_comment(&rest)) {
            content.end = rest.start < content.end ? rest.start : content.end;
            lines.rest = past_comments(rest);
        } else if (is_bracketed_title(scan, content)) {
            /* is skipped */
        } else if (detect_string(scan, content) || detect_brackets(scan, content)) {
            return true;
        } else if (scan->told.earlier.form >= FORM_LIST && could_change_list(content)) {
            return refuse_sequel(
                scan, "code",
                "is code that could change the board; give the values as they should be");
        } else if (is_prose(content) || (is_bracketed(scan->told.earlier.form) &&
                                         span_equals_ignoring_case(content, ";"))) {
            if (!check_prose(scan, content))
                return false;
        } else if (is_lone_number(scan)) {
            if (!announces_answer(scan->found.above) && (answered || !is_bare_answer(scan)))
                return refuse_sequel(scan, "lone_number", LONE_NUMBER);
            answered = true;
        } else if (!counts_boards(scan)) {
            return detect_table(scan) && check_distance(scan);
        }
        scan->found.above = content;
    }
    return true;
}

bool find_board_anyway(BoardScan *scan)
{
    Lines lines = scan_lines(scan, scan->rest.start);
    if (!lines_next(&lines, &scan->found.line))
        return span_is_empty(span_trim(scan->rest))
                   ? problem_set(scan->told.reading.problem, PROBLEM_EMPTY_INPUT,
                                 "there is no board; give one such as [[2,0],[4,4]]")
                   : refuse(&scan->told.reading,
                            (Refusal){PROBLEM_UNREADABLE_BOARD, .at = scan->rest.start},
                            "the table has a frame but no rows");
    if (!is_one_of(span_first(span_trim(scan->found.line)), "[{("))
        return detect_table(scan);
    scan->found.form = FORM_LIST;
    return true;
}
