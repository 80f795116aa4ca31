/* The one reader behind every request: it tells the body's form from its content, and gathers the
 * board, the options and the path. */
#ifndef READ_READER_H
#define READ_READER_H

#include "read/grid.h"
#include "read/request.h"
#include "text/buffer.h"

typedef struct {
    Problem *problem;
    bool from_http;
    int max_time_limit_ms;
    maxtile_options options; /* the defaults, until the request gives its own */
    Buffer *path;            /* receives a replay's moves; NULL for a solve request */

    bool has_id;
    char id[ID_MAX_BYTES + 1];

    unsigned given; /* a bit for each Member */
    bool nested;    /* now inside the member `board` */
    int string_depth;
    Grid grid;
} Reader;

void reader_start(Reader *reader, bool from_http, const RequestLimits *limits, Problem *problem);
bool reader_read_query(Reader *reader, const RequestText *request);

/* Each reads decoded text: any form, or JSON alone. On success the grid holds the board. */
bool reader_read_text(Reader *reader, Text text);
bool reader_read_json(Reader *reader, Text text);

/* Quickly reads the usual request, as either of those would. On any other, and on any fault, it
 * leaves the reader as it was. */
bool reader_take_shortcut(Reader *reader, Text text);

/* Makes the solve request from what was read. */
bool reader_finish(const Reader *reader, SolveRequest *request);

/* Decodes the body. The text may view `copy`, which the caller frees in any case. */
bool reader_decode(const RequestText *request, Buffer *copy, Text *text, Problem *problem);

#endif
