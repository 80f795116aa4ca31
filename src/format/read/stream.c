/* Reads boards from bytes that arrive in pieces, as the command does. How the bytes were cut into
 * pieces changes nothing, because a pass that runs out of text has no effect: it is made again when
 * there is more. */
#include <limits.h>

#include "format/read/reader.h"
#include "format/read/source.h"

enum {
    MAX_PENDING_BYTES = READER_MAX_BOARD_MIB << 20,
    EAGER_PASSES = MAXTILE_MAX_SIDE + 4 /* enough for the largest board, a line at a time */
};

/* ---- Bytes ---- */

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

size_t reader_room(const Reader *reader)
{
    size_t pending = span_length(reader->text.span) + reader->undecoded.length;
    return pending > MAX_PENDING_BYTES ? 0 : MAX_PENDING_BYTES + 1 - pending;
}

void reader_feed(Reader *reader, const char *bytes, size_t length)
{
    forget_what_is_read(reader);
    drop_front(&reader->decoded, reader->decoded.length - span_length(reader->text.span));
    reader->ended = length == 0;
    reader->paused = false;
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

static ReadOutcome want_more(const Reader *reader, Problem *problem)
{
    if (reader_room(reader) > 0)
        return READ_WANTS_MORE;
    refuse(&(Reading){reader->text, .problem = problem},
           (Refusal){PROBLEM_BODY_TOO_LARGE, .at = reader->next, .limit = MAX_PENDING_BYTES},
           "no board is certain within %d MiB of here; give the boards alone, with no count above "
           "them",
           READER_MAX_BOARD_MIB);
    return READ_FAILED;
}

/* ---- Lines ---- */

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

/* ---- Going on after a bad request ---- */

/* Takes the lines of the request that starts `rest`, up to the one that closes its brackets. False
 * if they stay open: the text ends first, or a line starts another request. */
static bool take_bracketed_lines(const Reading *reading, Span *rest)
{
    int open = 0;
    for (char last = ','; open <= JSON_MAX_DEPTH;) {
        Span token = json_next_token(reading, rest);
        char first = span_first(token);
        bool opens = first == '[' || first == '{';
        if (span_is_empty(token) || (opens && !is_one_of(last, ",:[") && token.start[-1] == '\n'))
            return false;
        open += opens - (first == ']' || first == '}');
        last = first;
        if (open <= 0) {
            span_take_line(rest);
            return true;
        }
    }
    return false;
}

/* Whether the next line is indented or closes a bracket, and opens no object of its own. */
static bool continues_request(Span rest)
{
    Span line = span_take_line(&rest);
    return is_one_of(span_first(line), " \t]}") && span_first(span_trim(line)) != '{';
}

/* Takes one request. One whose brackets stay open is its first line, and any that are indented
 * under it, so that a row of its board is not solved as a board. */
static Span take_request(const Reading *reading, Span *rest)
{
    const Span whole = *rest;
    if (is_one_of(span_first(span_skip_space(whole)), "{[") &&
        !take_bracketed_lines(reading, rest)) {
        *rest = whole;
        do
            span_take_line(rest);
        while (continues_request(*rest));
        json_next_token(reading, &(Span){rest->start, rest->end}); /* more may be indented */
    } else if (rest->start == whole.start) {
        span_take_line(rest);
    }
    return (Span){whole.start, rest->start - (rest->start[-1] == '\n')};
}

/* Each request gets its one outcome, so that the answers stay in line with the requests. */
static ReadOutcome read_request(Reader *reader, Draft *draft, Problem *problem)
{
    Span content;
    do {
        ReadOutcome outcome = reader_next_line(reader, &content, problem);
        if (outcome != READ_DONE)
            return outcome;
        content = span_trim(content);
        take_comment(&content);
    } while (span_is_empty(content));

    bool ran_out = false;
    reader->only_prose = false;
    Span rest = reader->text.span;
    Span lines = take_request(&(Reading){.ran_out = &ran_out}, &rest);
    /* A program that falls silent after one line has sent all of its request, and is waiting. */
    bool all_sent = reader->paused && reader->undecoded.length == 0 && span_is_empty(rest) &&
                    !span_has(lines, "\n");
    bool waits = ran_out && !all_sent && !reader->ended && reader_room(reader) > 0;
    reader->next = waits ? lines.start : rest.start;
    if (waits)
        return READ_WANTS_MORE;
    Reader one = {.text = {lines, reader->text.line, 1}, .next = lines.start, .ended = true};
    bool read = is_one_of(span_first(span_trim(lines)), "{[\"")
                    ? read_only_board(&one, draft, problem)
                    : json_refuse(one.text, lines.start, "give one request on each line", problem);
    return read ? READ_DONE : READ_SKIPPED;
}

/* The first line that is the whole of a request, or looks meant to be; NULL if there is none. */
static const char *first_json_line(Span text)
{
    while (!span_is_empty(text)) {
        Span line = span_take_line(&text);
        if ((span_first(line) == '{' && span_has(line, "\":")) ||
            (span_starts_with(line, "[[") && span_ends_with(span_trim(line), "]]")))
            return line.start;
    }
    return NULL;
}

/* A stream is one of requests if its first board is JSON, or if a line of JSON comes before any
 * board is complete. False if the text does not show that yet. */
static bool choose_how_to_go_on(Reader *reader, Draft draft)
{
    const char *json = first_json_line(reader->text.span);
    Reader trial = *reader;
    if (json) {
        trial.text.span.end = json;
        trial.ended = trial.paused = false;
    }
    ReadOutcome outcome = read_board(&trial, &draft, &(Problem){0});
    reader->only_prose = trial.only_prose && !json;
    reader->by_requests = trial.earlier.form == FORM_JSON || (json && outcome != READ_DONE);
    return reader->by_requests || outcome == READ_DONE || reader->ended || reader_room(reader) == 0;
}

/* ---- Boards ---- */

static bool holds_only_prose(Span text)
{
    BoardScan scan =
        scan_start((ScanSetting){.reading = {{text, 1, 1}, .problem = &(Problem){0}}}, text.start);
    return find_board(&scan) && scan.found.form == FORM_NONE;
}

/* A pass for each line that arrives would take quadratic time. So prose after prose gets no pass.
 * And once a board has had many passes, the next waits until the text doubles or the stream pauses.
 */
static bool is_worth_a_pass(Reader *reader)
{
    Span fresh = {reader->text.span.start + reader->seen, reader->text.span.end};
    if (reader->passes == 0 || reader->ended || reader_room(reader) == 0)
        return true;
    reader->only_prose = reader->only_prose && holds_only_prose(fresh);
    if (reader->only_prose) {
        reader->seen += span_length(fresh);
        return false;
    }
    size_t enough = reader->passes < EAGER_PASSES ? 1 : reader->seen;
    return reader->paused || span_length(fresh) >= enough;
}

static ReadOutcome make_pass(Reader *reader, bool exponents, Draft *draft, Problem *problem)
{
    members_start(&draft->members, &(RequestLimits){0, INT_MAX});
    draft->members.exponents = exponents;
    draft->warnings = (Warnings){0};
    bool is_first = !reader->by_requests && reader->earlier.form == FORM_NONE;
    if (reader->keep_going && is_first && !choose_how_to_go_on(reader, *draft))
        return READ_WANTS_MORE;
    if (reader->by_requests)
        return read_request(reader, draft, problem);
    bool after_list = reader->earlier.form == FORM_LIST;
    ReadOutcome outcome = read_board(reader, draft, problem);
    /* A list of rows that spans lines may also start a stream of requests. */
    reader->by_requests = outcome == READ_FAILED && reader->keep_going && after_list;
    return reader->by_requests ? make_pass(reader, exponents, draft, problem) : outcome;
}

ReadOutcome reader_next(Reader *reader, bool exponents, SolveRequest *request, Problem *problem)
{
    *request = (SolveRequest){0};
    forget_what_is_read(reader);
    if (reader->decoded.failed) {
        problem_out_of_memory(problem);
        return READ_FAILED;
    }
    if (!is_worth_a_pass(reader))
        return READ_WANTS_MORE;
    Draft draft;
    ReadOutcome outcome = make_pass(reader, exponents, &draft, problem);
    if (outcome == READ_WANTS_MORE) {
        forget_what_is_read(reader);
        reader->seen = span_length(reader->text.span);
        reader->passes = reader->seen > 0 ? reader->passes + 1 : 0;
        return want_more(reader, problem);
    }
    reader->seen = 0;
    reader->passes = 0;
    if (outcome == READ_END) {
        request->warnings = draft.warnings;
        return READ_END;
    }
    if (finish_solve(outcome == READ_DONE, &draft, request, problem))
        return READ_DONE;
    return outcome == READ_SKIPPED ? READ_SKIPPED : READ_FAILED;
}
