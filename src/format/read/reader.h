/* The one way from bytes to boards, for the command, /solve, /replay and each item of /batch:
 *
 *   stream.c                    collects the command's bytes as they arrive
 *   decode.c                    turns bytes into plain text
 *   find.c                      skips prose up to a board, and detects its form
 *   table.c, list.c, object.c   each read one form
 *   cells.c                     checks tiles and limits
 *   doubt.c, advice.c           warn of a second reading, and improve a refusal
 *
 * A board is given as soon as its end is certain, and memory does not grow with their number. */
#ifndef FORMAT_READ_READER_H
#define FORMAT_READ_READER_H

#include "format/read/decode.h"
#include "format/read/forms.h"
#include "format/read/members.h"

enum { READER_MAX_BOARD_MIB = 4 };

/* Start from {0}. The first three members are the caller's to set. */
typedef struct {
    int size;        /* cuts rows that have no size line into squares of this side */
    bool keep_going; /* a bad JSON request does not end the stream */
    bool paused;     /* no bytes have come for a while, since the last were fed */

    Decoder decoder;
    Buffer undecoded; /* an unfinished line */
    Buffer decoded;
    Text text;        /* the end of `decoded`, from a place whose line is known */
    const char *next; /* in that, where the last board ended */
    EarlierBoard earlier;
    bool ended;
    bool from_http;
    bool glued;       /* it has no line end, so curl may have stripped them */
    bool listed;      /* its lines were a list of strings */
    bool by_requests; /* under keep_going: the stream is JSON requests, each read by itself */
    int string_depth; /* of the text, within a request */

    /* While the next board is incomplete: */
    int passes;      /* how many have run out of text */
    size_t seen;     /* how much of the text has been looked at */
    bool only_prose; /* no board starts in that much */
} Reader;

typedef enum {
    READ_DONE,
    READ_WANTS_MORE,
    READ_END,
    READ_SKIPPED, /* with a problem, under keep_going */
    READ_FAILED
} ReadOutcome;

/* ---- Streams ---- */

/* Adds bytes from the stream. A length of 0 ends it. */
void reader_feed(Reader *reader, const char *bytes, size_t length);

/* The most bytes to feed now, so that a board meets its limit at the same place however they are
 * cut. It is above 0 after READ_WANTS_MORE. */
size_t reader_room(const Reader *reader);

/* A stream without a board fails. Unless the request says otherwise, it has no time limit, and its
 * cells are as `exponents` says. The caller frees it. At READ_END it holds only warnings, about the
 * prose after the last board. */
ReadOutcome reader_next(Reader *reader, bool exponents, SolveRequest *request, Problem *problem);

/* For a stream that is not read as boards. The line lasts until the next call. */
ReadOutcome reader_next_line(Reader *reader, Span *line, Problem *problem);

void reader_free(Reader *reader);

/* ---- For this folder's own use ---- */

/* A request while it is being read. The caller starts only the members. */
typedef struct {
    Members members;
    Cells cells;
    Warnings warnings;
} Draft;

static inline Span request_body(const RequestText *request)
{
    return request->length ? (Span){request->body, request->body + request->length} : span_of("");
}

/* Makes one pass over the reader's text, for its next board. */
ReadOutcome read_board(Reader *reader, Draft *draft, Problem *problem);

/* Each reads a text that must hold one board: the reader's, any bytes, or a decoded JSON value. */
bool read_only_board(Reader *reader, Draft *draft, Problem *problem);
bool read_body(const RequestText *request, Draft *draft, Problem *problem);
bool read_item(Text item, bool from_http, Draft *draft, Problem *problem);

/* Makes the request if all was read, and otherwise has the problem echo the id. */
bool finish_solve(bool read, const Draft *draft, SolveRequest *request, Problem *problem);

#endif
