/* Writes JSON, each value on one line with no line end. A failure shows in out->failed. */
#ifndef FORMAT_WRITE_REPLY_H
#define FORMAT_WRITE_REPLY_H

#include "format/request.h"
#include "format/text/buffer.h"
#include "format/text/problem.h"
#include "maxtile.h"

/* The third figure, solve_us, is the result's. */
typedef struct {
    uint64_t queue_us;
    uint64_t total_us;
} Timing;

/* The reply to /solve. It reads the request's options, id and warnings, and not its board. */
void reply_add_solve(Buffer *out, const SolveRequest *request, const maxtile_result *result,
                     Timing timing);

/* RFC 9457. */
void reply_add_problem(Buffer *out, const Problem *problem);

/* The reply to /replay, which takes at most reply_replay_bound() bytes. */
void reply_add_replay(Buffer *out, const ReplayRequest *request);
size_t reply_replay_bound(const ReplayRequest *request);

/* Writes that reply a move at a time. Start from {.request = request}. */
typedef struct {
    const ReplayRequest *request;
    maxtile_board *board;
    size_t played;
    uint64_t score;
    bool outcome_written;
} ReplayWriter;

/* True once the reply is whole, or has failed. */
bool replay_writer_step(ReplayWriter *writer, Buffer *out);
void replay_writer_free(ReplayWriter *writer);

/* 5, or "unlimited" */
void reply_add_moves(Buffer *out, int max_moves);

/* [[2,0],[4,4]] */
void reply_add_board(Buffer *out, const maxtile_board *board);

/* ["left","up"] */
void reply_add_path(Buffer *out, const uint8_t *path, size_t length);

#endif
