#include "service/http/form.h"

#include <errno.h>
#include <stdio.h>
#include <strings.h>

#include "service/http/media.h"

enum {
    MAX_BOUNDARY_BYTES = 256, /* RFC 2046 allows 70 */
    MAX_PART_HEADER_BYTES = 2048,
    /* More than a request has members, so only a form with a fault is refused for its count. */
    MAX_PARTS = REQUEST_MAX_QUERY
};

/* The numbers are offsets into the form's `text`, which moves as it grows. */
typedef struct {
    size_t name;
    size_t value; /* where the name ends */
    size_t end;
    bool is_file;
} Part;

typedef struct {
    Buffer text; /* each part's name, then its value */
    Part parts[MAX_PARTS];
    int count;
    Problem *problem;
    bool refused; /* a part has set the problem */
} Form;

static Span name_of(const Form *form, const Part *part)
{
    const char *text = buffer_from(&form->text, 0).start;
    return (Span){text + part->name, text + part->value};
}

static Span value_of(const Form *form, const Part *part)
{
    const char *text = buffer_from(&form->text, 0).start;
    return (Span){text + part->value, text + part->end};
}

/* ---- From the body to its parts ---- */

static int count_ignoring_case(Span text, const char *wanted)
{
    size_t length = strlen(wanted);
    int count = 0;
    for (; span_length(text) >= length; text.start++)
        count += strncasecmp(text.start, wanted, length) == 0;
    return count;
}

static bool begin_part(Form *form, const char *name, const char *filename, const char *encoding)
{
    static const char *const unencoded[] = {"7bit", "8bit", "binary", NULL};
    if (form->count == MAX_PARTS) {
        problem_set(form->problem, PROBLEM_LIMIT_EXCEEDED,
                    "the form has more than %d fields; send one board, and each option once",
                    MAX_PARTS);
        return problem_limit(form->problem, MAX_PARTS);
    }
    if (encoding && !span_is_among(span_trim(span_of(encoding)), unencoded))
        return problem_set(form->problem, PROBLEM_UNSUPPORTED_ENCODING,
                           "a field of the form is encoded as '%s'; send it as it is, with no "
                           "Content-Transfer-Encoding",
                           span_excerpt(span_of(encoding)).text);
    Part *part = &form->parts[form->count++];
    *part = (Part){.name = form->text.length, .is_file = filename != NULL};
    buffer_add(&form->text, name ? name : "");
    part->value = form->text.length;
    return true;
}

/* The post processor calls this for each piece of a part's value. */
static enum MHD_Result add_piece(void *context, enum MHD_ValueKind kind, const char *name,
                                 const char *filename, const char *type, const char *encoding,
                                 const char *bytes, uint64_t offset, size_t size)
{
    (void)kind, (void)type;
    Form *form = context;
    form->refused = offset == 0 && !begin_part(form, name, filename, encoding);
    if (form->refused)
        return MHD_NO;
    buffer_add_bytes(&form->text, bytes, size);
    form->parts[form->count - 1].end = form->text.length;
    return MHD_YES;
}

/* The lines of a body that begin with "--" and the boundary. */
typedef struct {
    size_t count;
    Span enclosed;  /* from the first of them to the end of the last */
    bool is_closed; /* the last has a further "--", which ends a form */
} Delimiters;

static Delimiters find_delimiters(Span body, Span boundary)
{
    char delimiter[sizeof "--" + MAX_BOUNDARY_BYTES];
    snprintf(delimiter, sizeof delimiter, "--%.*s", (int)span_length(boundary), boundary.start);
    Delimiters found = {0};
    while (!span_is_empty(body)) {
        Span line = span_take_line(&body);
        if (!span_starts_with(line, delimiter))
            continue;
        if (found.count++ == 0)
            found.enclosed.start = line.start;
        line.start += strlen(delimiter);
        found.is_closed = span_starts_with(line, "--");
        found.enclosed.end = found.is_closed ? line.start + 2 : line.start;
    }
    return found;
}

static bool read_parts(struct MHD_Connection *connection, const Delimiters *delimiters, Form *form)
{
    Span body = delimiters->enclosed;
    if (!delimiters->is_closed)
        return problem_set(
            form->problem, PROBLEM_BAD_REQUEST,
            "the form has no closing boundary, and may be cut short; send all of it");
    /* This is refused before the post processor sees it, as older versions leak memory on it. */
    if (count_ignoring_case(body, "Content-Type: multipart/mixed") > 0)
        return problem_set(
            form->problem, PROBLEM_BAD_REQUEST,
            "a field of the form is multipart/mixed, a list of files; send one file");
    errno = 0;
    struct MHD_PostProcessor *processor =
        MHD_create_post_processor(connection, MAX_PART_HEADER_BYTES, add_piece, form);
    if (!processor && errno == ENOMEM)
        return problem_out_of_memory(form->problem);
    if (!processor)
        return problem_set(form->problem, PROBLEM_BAD_REQUEST,
                           "libmicrohttpd cannot use the form's boundary; write boundary= in lower "
                           "case, with two characters or more");
    bool read = MHD_post_process(processor, body.start, span_length(body)) == MHD_YES;
    read &= MHD_destroy_post_processor(processor) == MHD_YES;
    if (form->refused)
        return false;
    if (form->text.failed)
        return problem_out_of_memory(form->problem);
    /* The post processor takes a delimiter that follows no CR LF for text, and so loses a part. */
    if (read && (size_t)form->count + 1 == delimiters->count)
        return true;
    return problem_set(form->problem, PROBLEM_BAD_REQUEST,
                       "the form is malformed; each part is a boundary line, header lines of under "
                       "%d bytes, an empty line and a value, and each of these ends in CR LF",
                       MAX_PART_HEADER_BYTES);
}

/* ---- From the parts to a request ---- */

/* A browser sends the button that was pressed as a field. Any other unknown name is refused, as it
 * could be a mistyped option. */
static void drop_button(Form *form)
{
    int kept = 0;
    for (const Part *part = form->parts; part < form->parts + form->count; part++)
        if (part->is_file || form->count == 1 || !span_names(name_of(form, part), "submit"))
            form->parts[kept++] = *part;
    form->count = kept;
}

static bool is_named_board(const Form *form, const Part *part)
{
    return span_names(name_of(form, part), "board");
}

/* Beside other parts, a file that has an option's name is that option, because Python's `files=`
 * makes a file of each value. */
static bool is_for_board(const Form *form, const Part *part)
{
    Span name = name_of(form, part);
    if (request_is_option(name.start, span_length(name)))
        return part->is_file && form->count == 1;
    return is_named_board(form, part) || part->is_file || form->count == 1;
}

static bool refuse_two_boards(const Form *form, const Part *first, const Part *second)
{
    if (is_named_board(form, first) && is_named_board(form, second)) {
        problem_set(form->problem, PROBLEM_REPEATED_OPTION, "'board' is given twice; keep one");
        form->problem->quoted = span_excerpt(span_of("board"));
    } else {
        problem_set(form->problem, PROBLEM_AMBIGUOUS_BOARD,
                    "the form's fields '%s' and '%s' could each be the board; send one file, or "
                    "the field 'board' alone",
                    span_excerpt(name_of(form, first)).text,
                    span_excerpt(name_of(form, second)).text);
        form->problem->reason = "several_boards";
    }
    return false;
}

/* A browser also sends the inputs that were left empty, so an empty part yields to any other. */
static bool find_board(const Form *form, Span *board)
{
    const Part *found = NULL;
    for (const Part *part = form->parts; part < form->parts + form->count; part++) {
        if (!is_for_board(form, part))
            continue;
        if (!found || span_is_empty(value_of(form, found)))
            found = part;
        else if (!span_is_empty(value_of(form, part)))
            return refuse_two_boards(form, found, part);
    }
    if (!found) {
        problem_set(form->problem, PROBLEM_MISSING_MEMBER,
                    "the form has no field 'board' and no file for it; add one, as with "
                    "curl -F board=@FILE");
        return problem_point(form->problem, "/board");
    }
    *board = value_of(form, found);
    return true;
}

static bool check_names(const Form *form)
{
    for (int i = 0; i < form->count; i++)
        if (span_is_empty(name_of(form, &form->parts[i])) && !is_for_board(form, &form->parts[i]))
            return problem_set(form->problem, PROBLEM_BAD_REQUEST,
                               "field %d of the form has no name in quotes; give it a header such "
                               "as Content-Disposition: form-data; name=\"board\"",
                               i + 1);
    return true;
}

/* Fields that do not fit are left out. None is lost in silence: a full query has more entries than
 * there are options, so the reader refuses it for an unknown or repeated one. */
static void add_options(const Form *form, Request *request)
{
    for (const Part *part = form->parts; part < form->parts + form->count; part++) {
        Span name = name_of(form, part);
        Span value = value_of(form, part);
        if (!is_for_board(form, part) && request->query_count < REQUEST_MAX_QUERY)
            request->query[request->query_count++] =
                (QueryOption){name.start, span_length(name), value.start, span_length(value)};
    }
}

static bool unpack(struct MHD_Connection *connection, const Delimiters *delimiters,
                   Exchange *exchange, Problem *problem)
{
    Form form = {.problem = problem};
    Span board = {0};
    bool read = read_parts(connection, delimiters, &form);
    drop_button(&form);
    if (!read || !check_names(&form) || !find_board(&form, &board)) {
        buffer_free(&form.text);
        return false;
    }
    add_options(&form, &exchange->request);
    exchange->request.form_board = board.start;
    exchange->request.form_board_length = span_length(board);
    exchange_drop_input(exchange);
    exchange->input = form.text;
    return exchange_charge(exchange, form.text.length, problem);
}

/* ---- Whether the body is a form ---- */

static bool find_boundary(Span type, Span *boundary)
{
    if (!media_find_parameter(type, "boundary", boundary))
        return false;
    /* The post processor takes all the rest of the header for the boundary, but Java's clients add
     * "; charset=UTF-8". So the header, which is in the connection's buffer, is cut short here. */
    *(char *)boundary->end = '\0';
    if (span_first(*boundary) == '"')
        *boundary = (Span){boundary->start + 1, boundary->end - 1};
    return boundary->start < boundary->end && span_length(*boundary) <= MAX_BOUNDARY_BYTES;
}

/* Whether reading the body as a bare board would pass over the fields of a form. If Content-Type
 * does not claim a form, one field is let through: the reader finds the board in it. */
static bool has_fields(Span body, bool claims_form)
{
    if (!claims_form && !span_starts_with(body, "--"))
        return false;
    return count_ignoring_case(body, "\nContent-Disposition:") > (claims_form ? 0 : 1);
}

bool form_unpack(struct MHD_Connection *connection, Exchange *exchange, Problem *problem)
{
    const char *header = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Type");
    Span type = span_of(header ? header : "");
    Span body = buffer_from(&exchange->input, 0);
    bool claims_form = media_is(type, "multipart/form-data");
    Span boundary;
    if (claims_form && find_boundary(type, &boundary)) {
        Delimiters delimiters = find_delimiters(body, boundary);
        if (delimiters.count > 0)
            return unpack(connection, &delimiters, exchange, problem);
    }
    if (!has_fields(body, claims_form))
        return true;
    return problem_set(problem, PROBLEM_BAD_REQUEST,
                       "the body is a form, but Content-Type is not multipart/form-data with its "
                       "boundary; do not set that header by hand, as the client writes it itself");
}
