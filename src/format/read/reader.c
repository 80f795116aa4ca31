#include "format/read/reader.h"

#include <stdlib.h>

#include "format/read/advice.h"
#include "format/read/doubt.h"
#include "format/read/plain.h"
#include "format/read/source.h"

/* A page sends pasted text as a string, and that may be a request whose board is a string. */
enum { MAX_STRING_DEPTH = 2 };

static void start(Reader *reader, Span bytes)
{
    decode(&reader->decoder, bytes, true, &reader->decoded);
    reader->text = (Text){buffer_from(&reader->decoded, 0), 1, 1};
    reader->next = reader->text.span.start;
    reader->ended = true;
}

static BoardScan scan_of(const Reader *reader, Problem *problem, bool *ran_out)
{
    return scan_start((ScanSetting){{reader->text, problem, ran_out},
                                    reader->listed,
                                    reader->paused,
                                    reader->size,
                                    reader->earlier},
                      reader->next);
}

static EarlierBoard summary_of(const BoardScan *scan, const Cells *cells)
{
    return (EarlierBoard){scan->found.form, scan->found.widest_gap, cells->rows, cells->columns,
                          cells->sum};
}

/* ---- A board in its surroundings ---- */

/* Without line ends, brackets still show the rows, unless a comment swallows some. */
static bool check_line_ends(const Reader *reader, const BoardScan *scan, const Cells *cells)
{
    Span text = reader->text.span;
    if (!reader->glued || scan->found.form == FORM_JSON)
        return true;
    bool squares = scan->found.form == FORM_LOOSE_LISTS && cells->rows > cells->columns &&
                   cells->rows % cells->columns == 0 && span_has(text, "][");
    bool brackets = is_bracketed(scan->found.form) ||
                    (is_letter(*scan->found.line.start) && span_has(scan->found.line, "["));
    if (brackets && !squares && !span_has(text, "#") && !span_has(text, "//"))
        return true;
    return refuse(&scan->told.reading, (Refusal){PROBLEM_LINE_ENDS_MISSING, .at = text.start},
                  "the body is not JSON and has no line end. 'curl -d @FILE' strips line ends and "
                  "glues the rows together: use --data-binary @FILE. End a single row with a line "
                  "end, or write it as [[2,2,4]]");
}

static bool check_given_size(const BoardScan *scan, const Cells *cells)
{
    int size = scan->told.size;
    return size == 0 || (cells->rows == size && cells->columns == size) ||
           refuse(&scan->told.reading,
                  (Refusal){PROBLEM_SIZE_MISMATCH, .at = span_trim(scan->found.line).start},
                  "--size says %d, but the board that starts here is %d by %d", size, cells->rows,
                  cells->columns);
}

/* Whether it is surely a whole board, even beside others. */
static bool is_whole(const BoardScan *scan, const Cells *cells)
{
    if (scan->found.form == FORM_JUDGE || scan->found.form == FORM_JSON ||
        scan->found.form == FORM_LIST)
        return true;
    int least = scan->found.form == FORM_FLAT_LIST ? 3 : 2;
    return cells->rows == cells->columns &&
           (cells->rows >= least || cells->rows == scan->told.size);
}

/* `neighbour` is the form of the rows that stand apart, which decides the code. */
static bool refuse_part(BoardScan scan, BoardForm neighbour)
{
    scan.told.earlier.form = neighbour;
    return refuse_sequel(
        &scan, "part",
        "starts rows that could be a board or part of one, as other rows stand apart from them; "
        "complete the square, or give each board alone, as JSON such as [[2,0,2],[4,4,8]]");
}

/* What follows a board may show that it is wrong, and it then gets no answer. A whole board is
 * answered without a look past its last line, because a program that sent it may be waiting. Only a
 * declared one, as in "b = [[2]]", waits: it is source code, and the next line may change it.
 * That wait ends when the stream pauses. */
static bool check_sequel(const BoardScan *scan, const Cells *cells)
{
    const Findings *found = &scan->found;
    BoardForm earlier = scan->told.earlier.form;
    bool whole = is_whole(scan, cells);
    bool in_series = is_bracketed(found->form) && span_first(found->line) == '[' &&
                     (earlier == FORM_JSON || earlier == FORM_LIST);
    if (!whole && earlier != FORM_NONE && !in_series)
        return refuse_part(*scan, earlier);
    BoardScan next = scan_start(scan->told, scan->rest.start);
    next.told.earlier = summary_of(scan, cells);
    if (whole && (span_is_empty(found->declaration) || scan->told.paused))
        return !is_bracketed(found->form) || check_end_of_brackets(&next);
    return find_board(&next) &&
           (whole || next.found.form == FORM_NONE || refuse_part(*scan, found->form));
}

/* ---- One board ---- */

/* A page shows the string itself, so places are counted in that. But an editor shows the file
 * around it, so for the command everything in the string is blamed on its start. */
static bool read_string(const Reader *outer, BoardScan *scan, Draft *draft)
{
    Findings *found = &scan->found;
    Problem *problem = scan->told.reading.problem;
    Reader reader = {.from_http = outer->from_http,
                     .string_depth = outer->string_depth + 1,
                     .listed = found->form == FORM_STRINGS};
    draft->members.nested = true;
    start(&reader, buffer_from(&found->string, 0));
    bool read = reader.string_depth <= MAX_STRING_DEPTH
                    ? read_only_board(&reader, draft, problem)
                    : problem_set(problem, PROBLEM_INVALID_BOARD,
                                  "the board is a string inside strings; unquote it");
    reader_free(&reader);
    bool blames_start = !outer->from_http || *found->string_at != '"';
    if (read) {
        found->warnings = draft->warnings;
        if (blames_start)
            warnings_move(&found->warnings, text_from(outer->text, found->string_at));
        return true;
    }
    problem->kind = problem->kind == PROBLEM_EMPTY_INPUT ? PROBLEM_INVALID_BOARD : problem->kind;
    if (!problem->pointer[0])
        problem_point(problem, "/board");
    return blames_start && text_blame(outer->text, found->string_at, problem);
}

static bool read_form(const Reader *reader, BoardScan *scan, Draft *draft)
{
    Findings *found = &scan->found;
    Cells *cells = &draft->cells;
    if (is_bracketed(found->form) && span_is_empty(found->declaration) && !reader->glued &&
        plain_take(&scan->rest, false, &draft->members, cells))
        return true;
    *cells = (Cells){scan->told.reading, .exponents = draft->members.exponents};
    bool json = found->form == FORM_JSON;
    bool read = check_line_ends(reader, scan, cells) &&
                (json                       ? object_read(scan, &draft->members, cells)
                 : found->form == FORM_LIST ? list_read(scan, cells)
                                            : table_read(scan, cells));
    if (found->string.failed)
        read = problem_out_of_memory(scan->told.reading.problem);
    else if (!read)
        advise_on_left_out_cells(scan);
    else if (found->string_at)
        read = read_string(reader, scan, draft);
    else if (is_bare(found->form))
        read = check_line_ends(reader, scan, cells) && check_given_size(scan, cells) &&
               check_gaps(scan, cells);
    buffer_free(&found->string);
    found->form = json ? FORM_JSON : found->form; /* whatever kind of list its board was */
    if (!read || found->string_at)
        return read;
    warn_of_shape(scan, cells);
    return members_check_size(&draft->members, cells, span_trim(found->line).start);
}

/* The option `exponents` is offered only after a trial shows that it gives a board beyond doubt. */
static bool read_form_or_advise(const Reader *reader, BoardScan *scan, Draft *draft)
{
    BoardScan trial = *scan;
    unsigned given = draft->members.given;
    bool nested = draft->members.nested;
    if (read_form(reader, scan, draft))
        return true;
    Problem *problem = scan->told.reading.problem;
    if (!could_be_exponent(problem))
        return false;
    trial.told.reading.problem = &(Problem){0};
    draft->members.given = given;
    draft->members.nested = nested;
    draft->members.exponents = true;
    const Warning *warnings = trial.found.warnings.of;
    if (read_form(reader, &trial, draft) && !warnings[WARNING_NOT_SQUARE].line &&
        !warnings[WARNING_AMBIGUOUS_LAYOUT].line)
        advise_on_exponents(&draft->cells, problem);
    return false;
}

/* Comments hold the board only if nothing else does: people keep an old one there. But a program
 * that reads its input holds no board in its code, whatever lists it has. */
static bool find_in_text(Reader *reader, BoardScan *scan)
{
    const BoardScan fresh = *scan;
    bool sound = find_board(scan);
    if (reader->earlier.form != FORM_NONE)
        return sound;
    Lines lines = scan_lines(scan, fresh.rest.start);
    bool has_no_board = is_program((Span){fresh.rest.start, scan->found.line.start}) &&
                        reads_input(lines_take_all(&lines));
    if (!reader->ended)
        return sound;
    if (has_no_board) {
        erase_code(&reader->decoded);
        *scan = fresh;
        sound = find_board(scan);
    }
    if (sound && scan->found.form == FORM_NONE) {
        erase_comment_marks(&reader->decoded);
        *scan = fresh;
        sound = find_board(scan);
    }
    if (!sound || scan->found.form != FORM_NONE)
        return sound;
    *scan = fresh;
    return find_board_anyway(scan);
}

ReadOutcome read_board(Reader *reader, Draft *draft, Problem *problem)
{
    bool ran_out = false;
    BoardScan scan = scan_of(reader, problem, &ran_out);
    const Findings *found = &scan.found;
    bool read = find_in_text(reader, &scan) &&
                (found->form == FORM_NONE ||
                 (read_form_or_advise(reader, &scan, draft) && check_sequel(&scan, &draft->cells)));
    reader->only_prose = read && found->form == FORM_NONE;
    if (ran_out && !reader->ended)
        return READ_WANTS_MORE;
    if (!read) {
        reader->earlier.form = found->form; /* tells keep_going what sort of stream this is */
        return READ_FAILED;
    }
    if (found->form == FORM_NONE) {
        warn_of_prose(&scan, (Span){reader->next, scan.rest.end}, reader->earlier, true);
    } else {
        reader->earlier = summary_of(&scan, &draft->cells);
        warn_of_prose(&scan, (Span){reader->next, found->line.start}, reader->earlier, true);
        warn_of_prose(&scan, found->below, reader->earlier, false);
        reader->next = scan.rest.start;
    }
    draft->warnings = found->warnings;
    return found->form == FORM_NONE ? READ_END : READ_DONE;
}

bool read_only_board(Reader *reader, Draft *draft, Problem *problem)
{
    if (reader->decoded.failed)
        return problem_out_of_memory(problem);
    const bool all_are_exponents = draft->members.exponents;
    if (read_board(reader, draft, problem) != READ_DONE)
        return false;
    BoardScan next = scan_of(reader, problem, NULL);
    const Span after = next.rest;
    if (span_is_empty(span_skip_space(after)))
        return true;
    if (find_board(&next) && next.found.form == FORM_NONE) {
        next.found.warnings = draft->warnings;
        warn_of_prose(&next, after, reader->earlier, true);
        draft->warnings = next.found.warnings;
        return true;
    }
    /* What follows is read without the first request's own members, as the command reads it. */
    const Members own = draft->members;
    draft->members.exponents = all_are_exponents;
    draft->members.given = 0;
    draft->members.size = 0;
    draft->members.nested = reader->string_depth > 0;
    if (read_board(reader, draft, problem) == READ_DONE)
        refuse_sequel(&next, "several_boards",
                      "starts a second board, and a request holds one; send several to /batch "
                      "as a JSON array, or give them to the command maxtile solve");
    draft->members = own;
    return false;
}

/* ---- Whole texts ---- */

bool read_body(const RequestText *request, Draft *draft, Problem *problem)
{
    Span body = request_body(request);
    draft->warnings = (Warnings){0};
    if (plain_take(&body, true, &draft->members, &draft->cells))
        return true;
    Reader reader = {.from_http = request->from_http};
    start(&reader, body);
    reader.glued = request->from_http && !span_has(reader.text.span, "\n");
    bool read = read_only_board(&reader, draft, problem);
    reader_free(&reader);
    return read;
}

bool read_item(Text item, bool from_http, Draft *draft, Problem *problem)
{
    draft->warnings = (Warnings){0};
    if (plain_take(&item.span, true, &draft->members, &draft->cells))
        return true;
    Reader reader = {.text = item, .next = item.span.start, .ended = true, .from_http = from_http};
    if (span_first(item.span) == '[')
        return read_only_board(&reader, draft, problem);
    BoardScan scan = scan_of(&reader, problem, NULL);
    scan.found.form = FORM_JSON; /* a number too: [2,2,4,4] is no batch of four boards */
    bool read = read_form_or_advise(&reader, &scan, draft);
    draft->warnings = scan.found.warnings;
    return read;
}

bool finish_solve(bool read, const Draft *draft, SolveRequest *request, Problem *problem)
{
    const Members *members = &draft->members;
    if (read) {
        /* Not a compound literal, which would clear the warnings only to overwrite them. */
        request->options = members->options;
        request->id = members->has_id ? strdup(members->id) : NULL;
        request->id_is_number = members->has_id && members->id_is_number;
        request->warnings = draft->warnings;
        if (members->has_id && !request->id)
            problem_out_of_memory(problem);
        else if (cells_to_board(&draft->cells, &request->board, problem))
            return true;
        free(request->id);
    }
    *request = (SolveRequest){0};
    return members_identify(members, problem);
}
