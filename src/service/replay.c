/* POST /replay */
#include <stdlib.h>

#include "format/write/reply.h"
#include "service/handlers.h"

enum {
    BYTES_PER_US = 256,            /* about how fast a reply is written */
    SHORT_REPLY_BYTES = 256 << 10, /* such a replay is finished even when it is stopped */
    STEPS_PER_LOOK = 8 /* on a small board, a step is quicker than a look at the clock */
};

typedef struct {
    ReplayRequest request;
    ReplayWriter writer;
    size_t bound; /* on the reply's size */
} ReplayWork;

static bool write_steps(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    ReplayWork *work = exchange->work;
    Buffer *out = &exchange->output;
    Problem problem;
    if (slice_is_last(slice) && work->bound > SHORT_REPLY_BYTES) {
        problem_set(&problem, PROBLEM_DRAINING,
                    "the replay was cut short, as the server is shutting down; send it again");
        return exchange_fail(exchange, &problem);
    }
    bool whole = false;
    do {
        size_t before = out->length;
        for (int i = 0; i < STEPS_PER_LOOK && !whole; i++)
            whole = replay_writer_step(&work->writer, out);
        if (!exchange_charge(exchange, out->length - before, &problem)) {
            exchange_could_hold(exchange, work->bound, &problem);
            return exchange_fail(exchange, &problem);
        }
    } while (!whole && !slice_is_over(slice));
    /* With a forecast, replays are written one after another. If many were written side by side,
     * their unfinished replies would use up the memory budget. */
    size_t unwritten = work->bound > out->length ? work->bound - out->length : 0;
    task->work_left = (WorkLeft){.remaining_us = 1 + unwritten / BYTES_PER_US};
    return whole;
}

static bool start(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    ReplayWork *work = exchange->work = calloc(1, sizeof *work);
    if (!work)
        return exchange_fail_for_memory(exchange);
    RequestText text = exchange_text(exchange);
    Problem problem;
    if (!request_read_replay(&text, &work->request, &problem))
        return exchange_fail(exchange, &problem);
    exchange_drop_input(exchange);
    if (!exchange_charge(exchange, work->request.path_length, &problem))
        return exchange_fail(exchange, &problem);
    work->writer.request = &work->request;
    work->bound = reply_replay_bound(&work->request);
    task->run = write_steps;
    return write_steps(task, slice);
}

static void finish(Exchange *exchange)
{
    ReplayWork *work = exchange->work;
    replay_writer_free(&work->writer);
    replay_request_free(&work->request);
    free(work);
}

const Handler replay_handler = {.start = start, .finish = finish};
