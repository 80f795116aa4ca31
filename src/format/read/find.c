/* Finds a board among the lines, and detects its form. */
#include "format/read/forms.h"

#include "format/read/json.h"
#include "format/read/prose.h"
#include "format/read/source.h"
#include "format/read/word.h"

enum { MAX_LABELS = 4, PACKED_DIGITS = 16 };

/* ---- Brackets ---- */

/* A brace that holds lists, numbers or strings opens a C literal. */
static bool starts_object(BoardScan *scan, const char *at)
{
    Span rest = {at, scan->rest.end};
    if (span_first(rest) != '{')
        return false;
    rest.start++;
    char second = span_first(json_take_token(&rest));
    char third = span_first(json_take_token(&rest));
    scan->ran_out |= third == '\0' && second != '}';
    return second == '"' ? third != ',' && third != '}'
                         : second == '\0' || second == '}' || (second != '{' && third == ':');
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
        if (object || starts_list(rest)) {
            bool split =
                is_letter(span_first(scan->above)) &&
                (span_ends_with(scan->above, "=") || *line.start == '=' || *line.start == '{');
            scan->declaration = split && span_is_empty(declaration) ? scan->above : declaration;
            scan->form = object ? FORM_JSON : FORM_LIST;
            scan->rest.start = rest.start;
            return true;
        }
        while (line.start < line.end && !is_one_of(*line.start++, ":>\t"))
            continue;
    }
    return false;
}

static bool is_all(BoardScan *scan, Span line)
{
    bool all =
        scan->earlier == FORM_NONE && span_is_empty(span_trim((Span){line.end, scan->rest.end}));
    scan->ran_out |= all;
    return all;
}

/* Quotes around less than the whole text belong to a field of a table. */
static bool detect_string(BoardScan *scan, Span line)
{
    Span rest = line;
    if (*json_take_token(&rest).start != '"' || !span_is_empty(rest) ||
        !span_is_empty(scan->above) || !is_all(scan, line))
        return false;
    scan->form = FORM_JSON;
    scan->rest.start = line.start;
    return true;
}

/* ---- Tables ---- */

/* The row under the board's first line; one without fields if there is none. */
static Row second_row(BoardScan *scan)
{
    Lines lines = {.rest = {scan->line.end, scan->rest.end}};
    Span line;
    scan->ran_out |= !lines_next(&lines, &line);
    return scan->ran_out || is_prose(line) ? (Row){0} : row_of(line);
}

/* A number above single cells may be a tile of a column. From a spreadsheet, a tile and tabs may be
 * the first row of a grid. And in "1, 3, rows" the 1 may count the boards. */
static bool is_size_line(BoardScan *scan, Row first)
{
    int side = side_of_size_line(first.line);
    if (side == 0 || scan->size == 1)
        return false;
    Row second = second_row(scan);
    if (second.fields == 1)
        return side == 1 && (side_in(second.first) == 0 || is_tile(side_in(second.first)) ||
                             scan->earlier != FORM_NONE);
    return first.fields == 1 || (second.fields > 0 && first.fields != second.fields) ||
           scan->earlier == FORM_JUDGE;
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
    Span content = span_trim(scan->line);
    if (span_is_among(content, nothing) && is_all(scan, content))
        return refuse_quoting(&scan->reading,
                              (Refusal){PROBLEM_INVALID_BOARD, "game_over", .quoted = content},
                              "is no board. " GAME_IS_GONE);
    if (is_packed(content))
        return refuse_quoting(
            &scan->reading, (Refusal){PROBLEM_INVALID_TILE, "packed", .quoted = content},
            "looks like 4 by 4 exponents, packed as hexadecimal digits; write them as four "
            "rows of decimal numbers, and give the option exponents");
    scan->form = is_size_line(scan, row_of(scan->line)) ? FORM_JUDGE : FORM_GRID;
    return true;
}

/* ---- What follows a board ---- */

bool refuse_sequel(const BoardScan *scan, const char *reason, const char *complaint)
{
    ProblemKind kind = scan->earlier == FORM_JSON    ? PROBLEM_INVALID_JSON
                       : is_bracketed(scan->earlier) ? PROBLEM_UNREADABLE_BOARD
                       : scan->earlier == FORM_JUDGE ? PROBLEM_SIZE_MISMATCH
                                                     : PROBLEM_AMBIGUOUS_BOARD;
    return refuse_quoting(&scan->reading,
                          (Refusal){kind, reason, .quoted = span_trim(scan->line),
                                    .pointer = is_bracketed(scan->earlier) ? NULL : "/board"},
                          complaint);
}

/* On the line of a closing bracket, only a comment or a label such as "=> 32" may follow. */
static bool pass_end_of_brackets(BoardScan *scan)
{
    span_take_all(&scan->rest, "'\";, \t");
    Span ahead = scan->line = span_take_line(&(Span){scan->rest.start, scan->rest.end});
    span_take_word(&ahead, "- ");
    bool label = is_one_of(span_first(ahead), ":=") || span_starts_with(scan->line, "->") ||
                 span_starts_with(scan->line, "→");
    if (span_is_empty(scan->line) || (label && !span_has(scan->line, "[[")) ||
        take_comment(&(Span){scan->line.start, scan->line.end}))
        return true;
    return refuse_sequel(scan, "trailing",
                         "follows the board on its line; nothing after a board is run, so give the "
                         "values as they should be, and remove what follows");
}

static bool is_lone_number(BoardScan *scan)
{
    Span content = span_trim(scan->line);
    if (scan->earlier == FORM_NONE || scan->size == 1 || !is_one_number(content))
        return false;
    int side = side_of_size_line(content);
    if (side == 0)
        return true;
    int fields = second_row(scan).fields;
    return fields < (side > 1 ? 2 : 1) || (fields != side && announces_answer(scan->above));
}

/* A row that is no further from a judge's board than its own rows are shows a wrong size line. */
static bool check_distance(BoardScan *scan)
{
    if (scan->earlier != FORM_JUDGE || scan->form != FORM_GRID || !span_is_empty(scan->above) ||
        scan->gap_above > scan->earlier_gap)
        return true;
    return refuse_sequel(
        scan, "extra_row",
        "is a row more than the size line says; correct the size, "
        "or give the next board a size line of its own. Write no count of boards at the top");
}

/* Prose that would change the answer is not passed over. */
static bool check_prose(BoardScan *scan, Span content)
{
    if (scan->earlier == FORM_JSON && is_one_of(*content.start, ",\"]}"))
        return refuse_sequel(scan, "trailing", "follows the end of the JSON; check the brackets");
    span_take_all(&content, "\"', ");
    Span name = span_take_word(&content, "_");
    return !(span_names(name, "max_moves") || span_names(name, "exponents")) ||
           refuse_quoting(
               &scan->reading,
               (Refusal){PROBLEM_UNREADABLE_BOARD, "option", .quoted = span_trim(scan->line)},
               "would be skipped as a note; give it as an option, and remove this line");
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
    if (scan->earlier == FORM_NONE && span_starts_with(scan->rest, "PK\3\4"))
        return refuse(&scan->reading, (Refusal){PROBLEM_UNREADABLE_BOARD, .reason = "workbook"},
                      "this is a workbook or a zip file; save the board as CSV");
    if (is_bracketed(scan->earlier) && !pass_end_of_brackets(scan))
        return false;
    for (Lines lines = {.rest = scan->rest}; lines_next(&lines, &scan->line);
         scan->rest = lines.rest) {
        Span content = span_trim(scan->line);
        Span rest = {content.start, scan->rest.end};
        scan->gap_above = lines.gap;
        if (take_comment(&rest)) {
            content.end = rest.start < content.end ? rest.start : content.end;
            lines.rest = past_comments(rest);
        } else if (detect_string(scan, content) || detect_brackets(scan, content)) {
            return true;
        } else if (scan->earlier >= FORM_LIST && could_change_list(content)) {
            return refuse_sequel(
                scan, "code",
                "is code that could change the board; give the values as they should be");
        } else if (is_prose(content) ||
                   (is_bracketed(scan->earlier) && span_equals_ignoring_case(content, ";"))) {
            if (!check_prose(scan, content))
                return false;
        } else if (!is_lone_number(scan)) {
            return detect_table(scan) && check_distance(scan);
        } else if (!announces_answer(scan->above)) {
            return refuse_sequel(scan, "lone_number", LONE_NUMBER);
        }
        scan->above = content;
    }
    scan->ran_out = true;
    return true;
}

bool find_board_anyway(BoardScan *scan)
{
    Lines lines = {.rest = scan->rest};
    if (!lines_next(&lines, &scan->line))
        return span_is_empty(span_trim(scan->rest))
                   ? problem_set(scan->reading.problem, PROBLEM_EMPTY_INPUT,
                                 "there is no board; give one such as [[2,0],[4,4]]")
                   : refuse(&scan->reading,
                            (Refusal){PROBLEM_UNREADABLE_BOARD, .at = scan->rest.start},
                            "the table has a frame but no rows");
    if (!is_one_of(span_first(span_trim(scan->line)), "[{("))
        return detect_table(scan);
    scan->form = FORM_LIST;
    return true;
}
