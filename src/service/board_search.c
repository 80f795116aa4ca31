#include "service/board_search.h"

#include <assert.h>

#include "base/clock.h"
#include "format/write/reply.h"
#include "service/state.h"

/* Effort is counted in cells of boards produced, and not in time, so that whether a request is long
 * does not depend on the load. */
enum {
    LONG_EFFORT = 6000000, /* about a millisecond; a search that needs more must hold a place */
    FIRST_LOOK_EFFORT = LONG_EFFORT / 32, /* enough for a board of the original problem */
    MOST_FIRST_LOOK_NODES = 2000,         /* a first look cannot pause */
    CELLS_PER_BOARD = 100                 /* what a board costs beyond its cells */
};

/* A board that is read after its request was stopped still gets its first look, so that an easy one
 * is answered in full. Its client has probably left, so all such looks of one request are limited
 * to this. It is about 10 ms, and enough for 1,000 boards of the original problem. */
enum { MAX_NODES_AFTER_STOP = 150000 };

static uint64_t nodes_for(const BoardSearch *search, uint64_t effort)
{
    return effort / (search->cells + CELLS_PER_BOARD);
}

/* With first_moves, each opening is a puzzle of its own, beside the whole. */
static size_t count_puzzles(const BoardSearch *search)
{
    return search->request.options.first_moves ? 1 + MAXTILE_DIRECTIONS : 1;
}

/* The memory that a paused search holds outside the solver. The room for a very long path is left
 * out, since it is hardly ever touched. */
static size_t paused_bytes(const BoardSearch *search)
{
    enum { FIXED_BYTES = 2048, THREAD_BYTES = 65, MOST_PATH_BYTES = 2048 };
    const maxtile_options *options = &search->request.options;
    size_t threads = (size_t)search->exchange->service->options.scheduler.threads;
    bool is_short = options->max_moves != MAXTILE_UNLIMITED && options->max_moves < MOST_PATH_BYTES;
    size_t path_bytes = is_short ? (size_t)options->max_moves : MOST_PATH_BYTES;
    size_t each = FIXED_BYTES + threads * THREAD_BYTES + search->cells + path_bytes;
    size_t id_bytes = search->request.id ? strlen(search->request.id) : 0;
    return sizeof(Task) + sizeof *search + id_bytes + count_puzzles(search) * each;
}

static bool is_overtime(const BoardSearch *search, const Slice *slice, uint64_t now_us)
{
    return slice_is_last(slice) || now_us >= search->deadline_us;
}

/* Returns whether the search has ended. A board that is read after its deadline gets a look too.
 * That gains its client nothing, since boards are read only in their client's own turns. */
static bool take_first_look(BoardSearch *search, const Slice *slice, uint64_t now_us)
{
    Exchange *exchange = search->exchange;
    bool is_stopped = slice_is_last(slice);
    if (is_stopped && exchange->nodes_after_stop >= MAX_NODES_AFTER_STOP)
        return true;
    bool is_last = is_overtime(search, slice, now_us);
    uint64_t nodes = nodes_for(search, FIRST_LOOK_EFFORT * (is_last ? 1 : count_puzzles(search)));
    maxtile_slice limits = MAXTILE_SLICE_INIT;
    limits.max_nodes = nodes < MOST_FIRST_LOOK_NODES ? nodes : MOST_FIRST_LOOK_NODES;
    search->nodes = limits.max_nodes;
    bool ended = maxtile_search_run(search->search, &limits);
    if (is_stopped)
        exchange->nodes_after_stop += maxtile_search_result(search->search)->nodes;
    return ended || is_last;
}

bool board_search_start(BoardSearch *search, const Slice *slice)
{
    Exchange *exchange = search->exchange;
    maxtile_options *options = &search->request.options;
    const maxtile_board *board = search->request.board;
    uint64_t now_us = clock_now_us();
    search->cells = (size_t)maxtile_board_rows(board) * (size_t)maxtile_board_columns(board);
    search->deadline_us = exchange->arrival_us + (uint64_t)options->time_limit_ms * 1000;
    search->queue_us = slice->start_us - exchange->arrival_us;
    options->spent_us = now_us - exchange->arrival_us;
    maxtile_error error = maxtile_search_new(slice->solver, board, options, &search->search);
    maxtile_board_free(search->request.board);
    search->request.board = NULL;
    if (error != MAXTILE_OK)
        return exchange_fail_for_memory(exchange);
    return take_first_look(search, slice, now_us);
}

static bool should_pause(void *slice)
{
    return slice_is_over(slice);
}

static bool is_long(const BoardSearch *search)
{
    return search->nodes >= nodes_for(search, LONG_EFFORT);
}

/* Returns whether the search has ended. */
static bool search_for_slice(BoardSearch *search, const Slice *slice)
{
    if (search->exchange->failed || is_overtime(search, slice, slice->start_us))
        return true;
    if (slice_is_out_of_turn(slice))
        return false;
    maxtile_slice limits = MAXTILE_SLICE_INIT;
    limits.should_pause = should_pause;
    limits.context = (void *)slice;
    if (is_long(search))
        limits.lender = slice->lender;
    else
        limits.max_nodes = nodes_for(search, LONG_EFFORT) - search->nodes;
    return maxtile_search_run(search->search, &limits) || slice_is_last(slice);
}

/* Gets what a paused search needs: a place if it is long, and room in the memory budget. */
static bool reserve_room(BoardSearch *search, const Slice *slice, Problem *problem)
{
    if (is_long(search) && !search->exchange->job.admitted && !slice_admit(slice))
        return problem_set(problem, PROBLEM_OVERLOADED,
                           "the queue of long searches is full; try again shortly");
    if (search->charged_bytes)
        return true;
    search->charged_bytes = paused_bytes(search);
    return exchange_charge(search->exchange, search->charged_bytes, problem);
}

/* How much longer the search may run, by the nearer of its two limits. */
static uint64_t allowed_us(const BoardSearch *search, const maxtile_result *result)
{
    int64_t left_us = (int64_t)search->deadline_us - (int64_t)search->paused_us;
    int64_t limit_us = (int64_t)search->request.options.search_limit_ms * 1000;
    if (limit_us && limit_us - (int64_t)result->solve_us < left_us)
        left_us = limit_us - (int64_t)result->solve_us;
    return left_us > 0 ? (uint64_t)left_us : 1;
}

bool board_search_pause(BoardSearch *search, const Slice *slice)
{
    const maxtile_result *result = maxtile_search_result(search->search);
    search->nodes = result->nodes;
    search->paused_us = clock_now_us();
    Problem problem;
    if (!reserve_room(search, slice, &problem)) {
        exchange_fail(search->exchange, &problem);
        return false;
    }
    /* A request is not ranked by a forecast until it holds a place. So no early forecast can hold
     * up a cheap request, and a long one learns at once if it is refused. */
    search->work_left.remaining_us = search->exchange->job.admitted ? result->remaining_us : 0;
    search->work_left.allowed_us = allowed_us(search, result);
    search->work_left.max_moves = (uint64_t)search->request.options.max_moves;
    return true;
}

bool board_search_resume(BoardSearch *search, const Slice *slice)
{
    assert(search->search);
    if (search->paused_us)
        search->queue_us += slice->start_us - search->paused_us;
    if (search_for_slice(search, slice))
        return true;
    bool can_wait = board_search_pause(search, slice);
    return !can_wait;
}

static void write_result(const BoardSearch *search, const maxtile_result *result, Buffer *out)
{
    Timing timing = {search->queue_us, clock_now_us() - search->exchange->arrival_us};
    reply_add_solve(out, &search->request, result, timing);
}

void board_search_write(const BoardSearch *search, Buffer *out)
{
    write_result(search, maxtile_search_result(search->search), out);
}

void board_search_conclude(const BoardSearch *search, Buffer *out)
{
    Exchange *exchange = search->exchange;
    if (exchange->failed)
        return;
    const maxtile_result *result = maxtile_search_result(search->search);
    write_result(search, result, out);
    Problem problem;
    if (out->failed)
        exchange_fail_for_memory(exchange);
    else if (out->capacity > USUAL_RESULT_BYTES &&
             !exchange_charge(exchange, out->capacity - USUAL_RESULT_BYTES, &problem))
        exchange_fail(exchange, &problem);
    else
        metrics_count_result(&exchange->service->metrics, result, search->queue_us);
}

void board_search_free(BoardSearch *search)
{
    if (search->charged_bytes)
        exchange_refund(search->exchange, search->charged_bytes);
    maxtile_search_free(search->search);
    solve_request_free(&search->request);
}
