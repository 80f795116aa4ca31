/* Reads requests, in every form that docs/formats.md describes. Any thread may call.
 *
 * A reader that fails fills in the problem, returns false, and leaves nothing to free. While it
 * runs it takes under 64 KiB of stack and, of heap, at most 10 MiB for a tree and 10 times
 * the body for copies of its text. */
#ifndef FORMAT_REQUEST_H
#define FORMAT_REQUEST_H

#include "format/text/problem.h"
#include "format/text/warning.h"
#include "maxtile.h"

enum { BATCH_MAX_ITEMS = 1000, REPLAY_MAX_CELL_MOVES = 250000 };

/* Already percent-decoded. Neither part needs a final NUL, and `value` is NULL without an '='. */
typedef struct {
    const char *name;
    size_t name_length;
    const char *value;
    size_t value_length;
} QueryOption;

/* Whether some route takes an option of this name, in any spelling. `board` is no option. */
bool request_is_option(const char *name, size_t length);

/* Borrowed for the call. */
typedef struct {
    const char *body; /* any bytes; needs no final NUL */
    size_t length;
    const QueryOption *query;
    size_t query_count;
    bool from_http; /* a grid without a line end is then refused: `curl -d @FILE` strips them */
} RequestText;

typedef struct {
    int default_time_limit_ms; /* 0 for none; lowered to the maximum if above it */
    int max_time_limit_ms;
} RequestLimits;

typedef struct {
    maxtile_board *board;
    maxtile_options options;
    char *id;          /* NULL for none */
    bool id_is_number; /* then `id` is that number, as the JSON spelt it */
    Warnings warnings;
} SolveRequest;

bool request_read_solve(const RequestText *text, const RequestLimits *limits, SolveRequest *request,
                        Problem *problem);
void solve_request_free(SolveRequest *request);

/* Has the problem echo the request's id, if it has one. */
void solve_request_identify(const SolveRequest *request, Problem *problem);

typedef struct {
    maxtile_board *board;
    uint8_t *path; /* maxtile_direction values */
    size_t path_length;
    Warnings warnings;
} ReplayRequest;

/* The path is a member, or the query option `path`. */
bool request_read_replay(const RequestText *text, ReplayRequest *request, Problem *problem);

/* Holds a request that was put together by hand to REPLAY_MAX_CELL_MOVES. */
bool replay_check_length(const ReplayRequest *request, Problem *problem);
void replay_request_free(ReplayRequest *request);

/* A JSON array of solve requests, whose items are read one at a time. It holds 34 KiB at most,
 * and a decoded copy of the body. */
typedef struct Batch Batch;

/* Fails only for what spoils the whole: broken JSON, no array, too many items or a bad query. The
 * query's options are the defaults of every item. */
bool batch_read(const RequestText *text, const RequestLimits *limits, Batch **batch,
                Problem *problem);
size_t batch_count(const Batch *batch);

/* Several threads may read items at once. A problem's pointer begins with the item's index. */
bool batch_read_item(const Batch *batch, size_t index, SolveRequest *request, Problem *problem);
void batch_free(Batch *batch);

#endif
