/* The one way from bytes to boards, for the command, /solve, /replay and each item of /batch:
 *
 *   decode.c                    bytes to plain text
 *   find.c                      passes over prose to a board, and detects its form
 *   table.c, list.c, object.c   one reader a form
 *   cells.c                     tiles and limits
 *
 * A board is given as soon as its end is certain, and memory does not grow with their number. */
#ifndef FORMAT_READ_READER_H
#define FORMAT_READ_READER_H

#include "format/read/decode.h"
#include "format/read/forms.h"
#include "format/read/members.h"

enum { READER_MAX_BOARD_MIB = 4 };

/* Start from {0}, and set the first two members as wanted. */
typedef struct {
    int size;        /* cuts rows that have no size line into squares of this side */
    bool keep_going; /* a bad line of JSON does not end the stream */

    Decoder decoder;
    Buffer undecoded; /* an unfinished line */
    Buffer decoded;
    Text text;        /* the end of `decoded`, from a place whose line is known */
    const char *next; /* in that, where the last board ended */
    bool ended;
    bool from_http;
    bool glued;       /* it has no line end, so curl may have stripped them */
    bool listed;      /* its lines were a list of strings */
    bool by_lines;    /* each line is a request, under keep_going */
    int string_depth; /* of the text, within a request */
    BoardForm earlier;
    int earlier_gap;
} Reader;

typedef enum {
    READ_DONE,
    READ_WANTS_MORE,
    READ_END,
    READ_SKIPPED, /* with a problem, under keep_going */
    READ_FAILED
} ReadOutcome;

/* Adds bytes from the stream. A length of 0 ends it. */
void reader_feed(Reader *reader, const char *bytes, size_t length);

/* A stream without a board fails. Unless the request says otherwise, it has no time limit, and its
 * cells are as `exponents` says. The caller frees it. */
ReadOutcome reader_next(Reader *reader, bool exponents, SolveRequest *request, Problem *problem);

/* For a stream that is not read as boards. The line lasts until the next call. */
ReadOutcome reader_next_line(Reader *reader, Span *line, Problem *problem);

void reader_free(Reader *reader);

static inline Span request_body(const RequestText *request)
{
    return request->length ? (Span){request->body, request->body + request->length} : span_of("");
}

/* Each reads a text that must hold one board: any bytes, or a JSON value that is decoded already.
 */
bool read_body(const RequestText *request, Members *members, Cells *cells, Problem *problem);
bool read_item(Text item, bool from_http, Members *members, Cells *cells, Problem *problem);

/* Makes the request if all was read, and otherwise has the problem echo the id. */
bool finish_solve(bool read, const Members *members, const Cells *cells, SolveRequest *request,
                  Problem *problem);

#endif
