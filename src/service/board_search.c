#include "service/board_search.h"

#include "base/clock.h"
#include "format/write/reply.h"
#include "service/state.h"

/* Effort is counted in cells of boards produced, and not in time, so that whether a request is long
 * does not depend on the load. */
enum {
    LONG_EFFORT = 6000000,           /* about a millisecond; more needs a place */
    LEAST_EFFORT = LONG_EFFORT / 32, /* what even a search that is stopped at once gets */
    CELLS_PER_BOARD = 100            /* what a board costs beyond its cells */
};

static uint64_t nodes_for(const BoardSearch *search, uint64_t effort)
{
    return effort / (search->cells + CELLS_PER_BOARD);
}

/* What a paused search holds outside the solver. Room for a long path is hardly ever touched. */
static size_t paused_bytes(const BoardSearch *search)
{
    enum { FIXED_BYTES = 2048, THREAD_BYTES = 65, MOST_PATH_BYTES = 2048 };
    const maxtile_options *options = &search->request.options;
    size_t threads = (size_t)search->exchange->service->options.scheduler.threads;
    bool is_short = options->max_moves != MAXTILE_UNLIMITED && options->max_moves < MOST_PATH_BYTES;
    size_t path_bytes = is_short ? (size_t)options->max_moves : MOST_PATH_BYTES;
    size_t each = FIXED_BYTES + threads * THREAD_BYTES + search->cells + path_bytes;
    size_t id_bytes = search->request.id ? strlen(search->request.id) : 0;
    return id_bytes + each * (options->first_moves ? 1 + MAXTILE_DIRECTIONS : 1);
}

static bool should_pause(void *slice)
{
    return slice_is_over(slice);
}

/* Returns whether the search has ended. */
static bool search_for(BoardSearch *search, const Slice *slice)
{
    maxtile_slice limits = MAXTILE_SLICE_INIT;
    if (slice_is_last(slice) || slice->start_us >= search->deadline_us) {
        if (search->nodes < nodes_for(search, LEAST_EFFORT)) {
            limits.max_nodes = nodes_for(search, LEAST_EFFORT) - search->nodes;
            maxtile_search_run(search->search, &limits);
        }
        return true;
    }
    if (slice_is_out_of_turn(slice))
        return false;
    limits.should_pause = should_pause;
    limits.context = (void *)slice;
    if (search->nodes < nodes_for(search, LONG_EFFORT))
        limits.max_nodes = nodes_for(search, LONG_EFFORT) - search->nodes;
    else
        limits.lender = slice->lender;
    return maxtile_search_run(search->search, &limits) || slice_is_last(slice);
}

static bool prepare_to_wait(BoardSearch *search, const Slice *slice, Problem *problem)
{
    search->paused_us = clock_now_us();
    if (search->nodes < nodes_for(search, LONG_EFFORT))
        search->nodes = maxtile_search_result(search->search)->nodes;
    if (search->nodes >= nodes_for(search, LONG_EFFORT) && !search->exchange->job.admitted &&
        !slice_admit(slice))
        return problem_set(problem, PROBLEM_OVERLOADED,
                           "the queue of long searches is full; try again shortly");
    if (search->charged_bytes)
        return true;
    search->charged_bytes = paused_bytes(search);
    return exchange_charge(search->exchange, search->charged_bytes, problem);
}

bool board_search_resume(BoardSearch *search, const Slice *slice)
{
    search->queue_us += slice->start_us - search->paused_us;
    if (search->exchange->failed || search_for(search, slice))
        return true;
    Problem problem;
    return !prepare_to_wait(search, slice, &problem) && exchange_fail(search->exchange, &problem);
}

bool board_search_start(BoardSearch *search, const Slice *slice)
{
    Exchange *exchange = search->exchange;
    maxtile_options *options = &search->request.options;
    const maxtile_board *board = search->request.board;
    search->cells = (size_t)maxtile_board_rows(board) * (size_t)maxtile_board_columns(board);
    search->paused_us = exchange->arrival_us;
    search->deadline_us = exchange->arrival_us + (uint64_t)options->time_limit_ms * 1000;
    options->spent_us = clock_now_us() - exchange->arrival_us;
    maxtile_error error = maxtile_search_new(slice->solver, board, options, &search->search);
    maxtile_board_free(search->request.board);
    search->request.board = NULL;
    return error == MAXTILE_OK ? board_search_resume(search, slice)
                               : exchange_fail_for_memory(exchange);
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
