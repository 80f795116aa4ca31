#include "read/splitter.h"

#include "read/fields.h"
#include "read/json_scan.h"

static Span contents(const Buffer *buffer, size_t from)
{
    return buffer->bytes ? (Span){buffer->bytes + from, buffer->bytes + buffer->length}
                         : span_of("");
}

static void drop_front(Buffer *buffer, size_t count)
{
    if (count == 0)
        return;
    buffer->length -= count;
    memmove(buffer->bytes, buffer->bytes + count, buffer->length);
}

void splitter_feed(Splitter *splitter, const char *bytes, size_t length)
{
    drop_front(&splitter->text, splitter->start);
    splitter->scanned -= splitter->start;
    splitter->start = 0;
    splitter->ended = length == 0;
    buffer_add_bytes(&splitter->undecoded, bytes, length);
    size_t used = decode_piece(&splitter->decoder, contents(&splitter->undecoded, 0),
                               splitter->ended, &splitter->text);
    drop_front(&splitter->undecoded, used);
}

void splitter_free(Splitter *splitter)
{
    buffer_free(&splitter->undecoded);
    buffer_free(&splitter->text);
}

static StreamForm form_starting(Span content)
{
    if (side_in(content))
        return FORM_JUDGE;
    return is_one_of(*content.start, "[{") ? FORM_JSON : FORM_OTHER;
}

/* False if the first row shows that this may be a single column instead. */
static bool scan_judge_row(BoardProgress *board, Span line)
{
    FieldCount count = fields_count(fields_of(line));
    if (board->rows == 0 && count.fields == 1 && board->side > 1)
        return false;
    board->rows++;
    board->numbers += count.filled;
    board->complete = board->rows == board->side || board->numbers == board->side * board->side;
    return true;
}

/* From a spreadsheet, a tile and tabs may be the first row of a grid, and not a size. */
static bool may_be_grid(const Splitter *splitter, Span second_line)
{
    const BoardProgress *board = &splitter->board;
    return splitter->earlier_form == FORM_UNSEEN && board->rows == 0 && board->first_fields > 1 &&
           board->first_fields == fields_count(fields_of(second_line)).fields;
}

static void scan_json_line(BoardProgress *board, Span line)
{
    char last = '\0';
    for (Span token; !span_is_empty(token = json_take_token(&line));) {
        last = *token.start;
        board->open_brackets += (last == '[' || last == '{') - (last == ']' || last == '}');
        board->nests |= board->open_brackets > 1 || last == ':';
        if (last == '#' || last == '/') { /* source code, whose comments may hold anything */
            board->form = FORM_OTHER;
            return;
        }
    }
    board->complete = board->nests && board->open_brackets <= 0;
}

/* A row after a judge's board shows that its size line is wrong, so that board should get no
 * answer. Only what has arrived already can be looked at. */
static bool stray_line_follows(const Splitter *splitter)
{
    Span rest = span_skip_space(contents(&splitter->text, splitter->scanned));
    return splitter->board.form == FORM_JUDGE && !span_is_empty(rest) &&
           !side_in(span_trim(span_take_line(&rest)));
}

static void start_next_board(Splitter *splitter)
{
    splitter->start = splitter->scanned;
    splitter->lines_before = splitter->lines_scanned;
    splitter->board = (BoardProgress){0};
}

static bool blame_line(size_t line, Problem *problem)
{
    problem->line = line;
    problem->column = 1;
    return false;
}

static bool refuse(const Splitter *splitter, Span content, Problem *problem)
{
    problem_set(problem, PROBLEM_UNREADABLE_BOARD, "'%s' does not start another board; %s",
                span_excerpt(content).text,
                splitter->earlier_form == FORM_JUDGE
                    ? "check the size line above it, or give it a size line of its own"
                    : "remove it, or write it as JSON like the one before");
    return blame_line(splitter->lines_scanned, problem);
}

static bool scan_first_line(Splitter *splitter, Span line, Problem *problem)
{
    BoardProgress *board = &splitter->board;
    Span content = span_trim(line);
    bool follows_board = splitter->earlier_form != FORM_UNSEEN;
    bool comment = span_first(content) == '#' || span_starts_with(content, "//");
    if (span_is_empty(content) || (splitter->earlier_form == FORM_JSON && comment)) {
        if (follows_board)
            start_next_board(splitter);
        return true;
    }
    board->form = form_starting(content);
    board->side = side_in(content);
    board->first_fields = fields_count(fields_of(line)).fields;
    if (follows_board && (board->form != splitter->earlier_form || board->form == FORM_OTHER))
        return refuse(splitter, content, problem);
    if (board->form == FORM_JSON)
        scan_json_line(board, content);
    return true;
}

/* After a judge's board, a column of numbers is a board that was cut short. */
static bool read_to_end(Splitter *splitter, Problem *problem)
{
    splitter->board.form = FORM_OTHER;
    if (splitter->earlier_form == FORM_UNSEEN)
        return true;
    problem_set(problem, PROBLEM_SIZE_MISMATCH,
                "the size line says %d, but this row has 1 cell; correct one of them",
                splitter->board.side);
    return blame_line(splitter->lines_scanned, problem);
}

static bool scan_line(Splitter *splitter, Span line, Problem *problem)
{
    BoardProgress *board = &splitter->board;
    Span content = span_trim(line);
    if (board->form == FORM_UNSEEN)
        return scan_first_line(splitter, line, problem);
    if (board->form == FORM_JUDGE && may_be_grid(splitter, line))
        board->form = FORM_OTHER;
    if (span_is_empty(content))
        return true;
    /* A frame may go on past the last row. A stray line is for the reader to refuse. */
    if (board->form == FORM_JUDGE && (board->complete || is_rule(content)))
        board->form = FORM_OTHER;
    else if (board->form == FORM_JSON)
        scan_json_line(board, content);
    else if (board->form == FORM_JUDGE && !scan_judge_row(board, line))
        return read_to_end(splitter, problem);
    return true;
}

static SplitOutcome give_board(Splitter *splitter, RequestText *text)
{
    *text = (RequestText){.body = contents(&splitter->text, splitter->start).start,
                          .length = splitter->scanned - splitter->start,
                          .lines_before = splitter->lines_before};
    splitter->earlier_form =
        splitter->board.form == FORM_UNSEEN ? FORM_OTHER : splitter->board.form;
    start_next_board(splitter);
    return SPLIT_BOARD;
}

SplitOutcome splitter_next(Splitter *splitter, RequestText *text, Problem *problem)
{
    if (splitter->text.failed || splitter->undecoded.failed) {
        problem_out_of_memory(problem);
        return SPLIT_FAILED;
    }
    for (Span rest = contents(&splitter->text, splitter->scanned); !span_is_empty(rest);) {
        Span line = span_take_line(&rest);
        if (line.end == rest.end && !splitter->ended)
            break;
        splitter->scanned += (size_t)(rest.start - line.start);
        splitter->lines_scanned++;
        bool was_complete = splitter->board.complete;
        if (!scan_line(splitter, line, problem))
            return SPLIT_FAILED;
        if (was_complete ? splitter->board.form == FORM_OTHER
                         : splitter->board.complete && !stray_line_follows(splitter))
            return give_board(splitter, text);
    }
    if (splitter->ended) {
        bool begun = splitter->board.form != FORM_UNSEEN;
        return begun || splitter->earlier_form == FORM_UNSEEN ? give_board(splitter, text)
                                                              : SPLIT_END;
    }
    if (splitter->text.length - splitter->start <= (size_t)SPLITTER_MAX_BOARD_MIB << 20)
        return SPLIT_WANTS_MORE;
    problem_set(problem, PROBLEM_BODY_TOO_LARGE,
                "no board ends within %d MiB of here; give each board a size line",
                SPLITTER_MAX_BOARD_MIB);
    blame_line(splitter->lines_before + 1, problem);
    return SPLIT_FAILED;
}
