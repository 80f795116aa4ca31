#include "format/read/reader.h"

#include <limits.h>
#include <stdlib.h>

#include "format/read/forms.h"
#include "format/read/plain.h"
#include "format/read/source.h"

/* A page sends pasted text as a string, and that may be a request whose board is a string. */
enum { MAX_STRING_DEPTH = 2 };

static bool read_only_board(Reader *reader, Members *members, Cells *cells, Problem *problem);

static void start(Reader *reader, Span bytes)
{
    decode(&reader->decoder, bytes, true, &reader->decoded);
    reader->text = (Text){buffer_from(&reader->decoded, 0), 1, 1};
    reader->next = reader->text.span.start;
    reader->ended = true;
}

static BoardScan scan_of(const Reader *reader, Problem *problem)
{
    return (BoardScan){{reader->text, problem},
                       {reader->next, reader->text.span.end},
                       .listed = reader->listed,
                       .size = reader->size,
                       .earlier = reader->earlier,
                       .earlier_gap = reader->earlier_gap,
                       .line = {reader->next, reader->next},
                       .declaration = span_of(""),
                       .above = span_of(""),
                       .below = span_of("")};
}

/* ---- A board in its surroundings ---- */

/* Without line ends, brackets still show the rows, unless a comment swallows some. */
static bool check_line_ends(const Reader *reader, const BoardScan *scan, const Cells *cells)
{
    Span text = reader->text.span;
    if (!reader->glued || scan->form == FORM_JSON)
        return true;
    bool squares = scan->form == FORM_LOOSE_LISTS && cells->rows > cells->columns &&
                   cells->rows % cells->columns == 0 && span_has(text, "][");
    bool brackets =
        is_bracketed(scan->form) || (is_letter(*scan->line.start) && span_has(scan->line, "["));
    if (brackets && !squares && !span_has(text, "#") && !span_has(text, "//"))
        return true;
    return refuse(&scan->reading, (Refusal){PROBLEM_LINE_ENDS_MISSING, .at = text.start},
                  "the body is not JSON and has no line end. 'curl -d @FILE' strips line ends and "
                  "glues the rows together: use --data-binary @FILE. End a single row with a line "
                  "end, or write it as [[2,2,4]]");
}

/* Only blank lines and prose show where bare rows begin and end. */
static bool check_bare_rows(const BoardScan *scan, const Cells *cells)
{
    const char *at = span_trim(scan->line).start;
    if (scan->size && (cells->rows != scan->size || cells->columns != scan->size))
        return refuse(&scan->reading, (Refusal){PROBLEM_SIZE_MISMATCH, .at = at},
                      "--size says %d, but the board that starts here is %d by %d", scan->size,
                      cells->rows, cells->columns);
    int side = cells->columns;
    bool square_below = side > 2 && cells->rows - scan->last_block == side &&
                        scan->last_block >= least_second_square(side);
    return !square_below || scan->widest_gap < GAP_OF_BLANK_LINE ||
           refuse(&scan->reading, (Refusal){PROBLEM_AMBIGUOUS_BOARD, "blank_lines", .at = at},
                  "the blank lines could separate boards, but not all of those are square; write "
                  "each board as JSON, such as [[2,0,2],[4,4,8]]");
}

/* Whether it is surely a whole board, even beside others. */
static bool is_whole(const BoardScan *scan, const Cells *cells)
{
    if (scan->form == FORM_JUDGE || scan->form == FORM_JSON || scan->form == FORM_LIST)
        return true;
    int least = scan->form == FORM_FLAT_LIST ? 3 : 2;
    return cells->rows == cells->columns && (cells->rows >= least || cells->rows == scan->size);
}

static bool refuse_part(BoardScan *scan, BoardForm neighbour)
{
    scan->earlier = neighbour;
    return refuse_sequel(
        scan, "part",
        "starts rows that could be a board or part of one, as other rows stand apart from them; "
        "complete the square, or write each board as JSON, such as [[2,0,2],[4,4,8]]");
}

/* ---- One board ---- */

static bool read_string(const Reader *outer, const BoardScan *scan, Members *members, Cells *cells)
{
    Problem *problem = scan->reading.problem;
    Reader reader = {.from_http = outer->from_http,
                     .string_depth = outer->string_depth + 1,
                     .listed = scan->form == FORM_STRINGS};
    members->nested = true;
    start(&reader, buffer_from(&scan->string, 0));
    bool read = reader.string_depth <= MAX_STRING_DEPTH
                    ? read_only_board(&reader, members, cells, problem)
                    : problem_set(problem, PROBLEM_INVALID_BOARD,
                                  "the board is a string inside strings; unquote it");
    reader_free(&reader);
    if (read)
        return true;
    problem->kind = problem->kind == PROBLEM_EMPTY_INPUT ? PROBLEM_INVALID_BOARD : problem->kind;
    if (!problem->pointer[0])
        problem_point(problem, "/board");
    /* A page shows the string itself, but an editor shows the file around it. */
    return (!outer->from_http || *scan->string_at != '"') &&
           text_blame(outer->text, scan->string_at, problem);
}

static bool read_form(const Reader *reader, BoardScan *scan, Members *members, Cells *cells)
{
    if (is_bracketed(scan->form) && span_is_empty(scan->declaration) && !reader->glued &&
        plain_take(&scan->rest, false, members, cells))
        return true;
    *cells = (Cells){scan->reading, .exponents = members->exponents};
    bool json = scan->form == FORM_JSON;
    bool read = check_line_ends(reader, scan, cells) &&
                (json                      ? object_read(scan, members, cells)
                 : scan->form == FORM_LIST ? list_read(scan, cells)
                                           : table_read(scan, cells));
    bool bare = scan->form == FORM_GRID || scan->form == FORM_LOOSE_LISTS;
    if (scan->string.failed)
        read = problem_out_of_memory(scan->reading.problem);
    else if (read && scan->string_at)
        read = read_string(reader, scan, members, cells);
    else if (read && bare)
        read = check_line_ends(reader, scan, cells) && check_bare_rows(scan, cells);
    buffer_free(&scan->string);
    scan->form = json ? FORM_JSON : scan->form; /* whatever kind of list its board was */
    return read;
}

/* Comments hold the board only if nothing else does: people keep an old one there. But a program
 * that reads its input holds no board in its code, whatever lists it has. */
static bool find_in_text(Reader *reader, BoardScan *scan)
{
    const BoardScan fresh = *scan;
    bool sound = find_board(scan);
    if (reader->earlier != FORM_NONE)
        return sound;
    bool program = is_program((Span){fresh.rest.start, scan->line.start});
    scan->ran_out |= program;
    if (!reader->ended)
        return sound;
    if (program && reads_input(fresh.rest)) {
        erase_code(&reader->decoded);
        *scan = fresh;
        sound = find_board(scan);
    }
    if (sound && scan->form == FORM_NONE) {
        erase_comment_marks(&reader->decoded);
        *scan = fresh;
        sound = find_board(scan);
    }
    if (!sound || scan->form != FORM_NONE)
        return sound;
    *scan = fresh;
    return find_board_anyway(scan);
}

static void move_past(Reader *reader, const BoardScan *scan)
{
    reader->next = scan->rest.start;
    reader->earlier = scan->form;
    reader->earlier_gap = scan->widest_gap;
}

/* What follows a board may show that it is wrong, and it then gets no answer. A whole board does
 * not wait for that, so that a program can converse with the command. */
static bool check_sequel(const Reader *reader, BoardScan *scan, const Cells *cells)
{
    bool whole = is_whole(scan, cells);
    bool in_series = is_bracketed(scan->form) && span_first(scan->line) == '[' &&
                     (reader->earlier == FORM_JSON || reader->earlier == FORM_LIST);
    if (!whole && reader->earlier != FORM_NONE && !in_series)
        return refuse_part(scan, reader->earlier);
    if (reader->ended && span_is_empty(span_skip_space(scan->rest)))
        return true;
    Reader past = *reader;
    move_past(&past, scan);
    BoardScan next = scan_of(&past, scan->reading.problem);
    bool sound = find_board(&next);
    if (whole)
        return sound || (next.ran_out && !reader->ended);
    scan->ran_out |= next.ran_out;
    return sound && (next.form == FORM_NONE || refuse_part(scan, scan->form));
}

static ReadOutcome want_more(const Reader *reader, Problem *problem)
{
    size_t limit = (size_t)READER_MAX_BOARD_MIB << 20;
    if (span_length(reader->text.span) + reader->undecoded.length <= limit)
        return READ_WANTS_MORE;
    refuse(&(Reading){reader->text, problem},
           (Refusal){PROBLEM_BODY_TOO_LARGE, .at = reader->next, .limit = limit},
           "no board ends within %d MiB of here", READER_MAX_BOARD_MIB);
    return READ_FAILED;
}

static ReadOutcome read_board(Reader *reader, Members *members, Cells *cells, Problem *problem)
{
    BoardScan scan = scan_of(reader, problem);
    bool read = find_in_text(reader, &scan) &&
                (scan.form == FORM_NONE ||
                 (read_form(reader, &scan, members, cells) && check_sequel(reader, &scan, cells)));
    if (scan.ran_out && !reader->ended)
        return want_more(reader, problem);
    if (scan.form == FORM_NONE)
        return read ? READ_END : READ_FAILED;
    move_past(reader, &scan);
    return read ? READ_DONE : READ_FAILED;
}

static bool read_only_board(Reader *reader, Members *members, Cells *cells, Problem *problem)
{
    if (reader->decoded.failed)
        return problem_out_of_memory(problem);
    if (read_board(reader, members, cells, problem) != READ_DONE)
        return false;
    BoardScan next = scan_of(reader, problem);
    if (span_is_empty(span_skip_space(next.rest)) || (find_board(&next) && next.form == FORM_NONE))
        return true;
    Members others = *members;
    others.given = 0;
    others.nested = reader->string_depth > 0;
    return read_board(reader, &others, cells, problem) == READ_DONE &&
           refuse_sequel(&next, "several_boards",
                         "starts a second board, and a request holds one; send several to /batch "
                         "as a JSON array, or give them to the command maxtile solve");
}

/* ---- Whole texts ---- */

bool read_body(const RequestText *request, Members *members, Cells *cells, Problem *problem)
{
    Span body = request_body(request);
    if (plain_take(&body, true, members, cells))
        return true;
    Reader reader = {.from_http = request->from_http};
    start(&reader, body);
    reader.glued = request->from_http && !span_has(reader.text.span, "\n");
    bool read = read_only_board(&reader, members, cells, problem);
    reader_free(&reader);
    return read;
}

bool read_item(Text item, bool from_http, Members *members, Cells *cells, Problem *problem)
{
    if (plain_take(&item.span, true, members, cells))
        return true;
    Reader reader = {.text = item, .next = item.span.start, .ended = true, .from_http = from_http};
    if (span_first(item.span) == '[')
        return read_only_board(&reader, members, cells, problem);
    BoardScan scan = scan_of(&reader, problem);
    scan.form = FORM_JSON; /* a number too: [2,2,4,4] is no batch of four boards */
    return read_form(&reader, &scan, members, cells);
}

bool finish_solve(bool read, const Members *members, const Cells *cells, SolveRequest *request,
                  Problem *problem)
{
    const char *id = members->has_id ? members->id : NULL;
    *request = (SolveRequest){.options = members->options, .id = read && id ? strdup(id) : NULL};
    if (read && (!id || request->id || problem_out_of_memory(problem)) &&
        cells_to_board(cells, &request->board, problem))
        return true;
    free(request->id);
    *request = (SolveRequest){0};
    return problem_identify(problem, id);
}

/* ---- Streams ---- */

static void drop_front(Buffer *buffer, size_t count)
{
    buffer->length -= count;
    if (count > 0)
        memmove(buffer->bytes, buffer->bytes + count, buffer->length);
}

static void forget_what_is_read(Reader *reader)
{
    reader->text = reader->next ? text_from(reader->text, reader->next) : (Text){span_of(""), 1, 1};
    reader->next = reader->text.span.start;
}

void reader_feed(Reader *reader, const char *bytes, size_t length)
{
    forget_what_is_read(reader);
    drop_front(&reader->decoded, reader->decoded.length - span_length(reader->text.span));
    reader->ended = length == 0;
    buffer_add_bytes(&reader->undecoded, bytes, length);
    drop_front(&reader->undecoded, decode(&reader->decoder, buffer_from(&reader->undecoded, 0),
                                          reader->ended, &reader->decoded));
    reader->decoded.failed |= reader->undecoded.failed;
    reader->text.span = buffer_from(&reader->decoded, 0);
    reader->next = reader->text.span.start;
}

void reader_free(Reader *reader)
{
    buffer_free(&reader->undecoded);
    buffer_free(&reader->decoded);
}

ReadOutcome reader_next_line(Reader *reader, Span *line, Problem *problem)
{
    forget_what_is_read(reader);
    Span rest = reader->text.span;
    if (reader->decoded.failed) {
        problem_out_of_memory(problem);
        return READ_FAILED;
    }
    if (span_is_empty(rest))
        return reader->ended ? READ_END : want_more(reader, problem);
    *line = span_take_line(&rest);
    reader->next = rest.start;
    return READ_DONE;
}

/* Whether some line is the whole of a request, or looks meant to be. */
static bool has_json_line(Span text)
{
    while (!span_is_empty(text)) {
        Span line = span_take_line(&text);
        if ((span_first(line) == '{' && span_has(line, "\":")) ||
            (span_starts_with(line, "[[") && span_ends_with(span_trim(line), "]]")))
            return true;
    }
    return false;
}

/* Each line that is not blank or a comment gets its one outcome, so that none slips out of line. */
static ReadOutcome read_line(Reader *reader, Members *members, Cells *cells, Problem *problem)
{
    Span line;
    Span content;
    do {
        ReadOutcome outcome = reader_next_line(reader, &line, problem);
        if (outcome != READ_DONE)
            return outcome;
        content = span_trim(line);
        take_comment(&content);
    } while (span_is_empty(content));
    Reader one = {.text = {line, reader->text.line, 1}, .next = line.start, .ended = true};
    bool read = is_one_of(span_first(span_trim(line)), "{[\"")
                    ? read_only_board(&one, members, cells, problem)
                    : json_refuse(one.text, line.start, "give one request on each line", problem);
    return read ? READ_DONE : READ_SKIPPED;
}

ReadOutcome reader_next(Reader *reader, bool exponents, SolveRequest *request, Problem *problem)
{
    Members members;
    members_start(&members, &(RequestLimits){0, INT_MAX});
    members.exponents = exponents;
    Cells cells;
    forget_what_is_read(reader);
    if (reader->keep_going && !reader->by_lines && reader->earlier == FORM_NONE)
        reader->by_lines = has_json_line(reader->text.span);
    ReadOutcome outcome = READ_FAILED;
    if (reader->decoded.failed)
        problem_out_of_memory(problem);
    else
        outcome = (reader->by_lines ? read_line : read_board)(reader, &members, &cells, problem);
    *request = (SolveRequest){0};
    if (outcome == READ_WANTS_MORE || outcome == READ_END)
        return outcome;
    if (finish_solve(outcome == READ_DONE, &members, &cells, request, problem))
        return READ_DONE;
    return outcome == READ_SKIPPED ? READ_SKIPPED : READ_FAILED;
}
