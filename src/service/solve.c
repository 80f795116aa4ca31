/* POST /solve */
#include <stdlib.h>

#include "base/clock.h"
#include "service/board_search.h"
#include "service/events.h"
#include "service/handlers.h"
#include "service/state.h"

enum {
    /* Progress is looked at this often, and sent if it has changed or has been silent for long. */
    LOOK_US = 100000,
    MAX_SILENCE_US = 800000
};

typedef struct {
    BoardSearch search;
    uint64_t next_look_us;
    uint64_t reported_us;    /* 0 until the first report */
    maxtile_result reported; /* only its numbers are of use */
} SolveWork;

static bool has_changed(const maxtile_result *now, const maxtile_result *before)
{
    return now->max_tile != before->max_tile || now->upper_bound != before->upper_bound ||
           now->path_length != before->path_length || now->shortest != before->shortest ||
           now->depth != before->depth;
}

/* A slow reader misses reports, so that no more than one ever waits for it. */
static void report_progress(Exchange *exchange, SolveWork *work)
{
    uint64_t now_us = clock_now_us();
    if (now_us < work->next_look_us && (work->reported_us || !exchange->job.admitted))
        return;
    work->next_look_us = now_us + LOOK_US;
    const maxtile_result *result = maxtile_search_result(work->search.search);
    bool is_news = !work->reported_us || has_changed(result, &work->reported) ||
                   now_us >= work->reported_us + MAX_SILENCE_US;
    if (!is_news || events_are_unread(exchange))
        return;
    work->reported = *result;
    work->reported_us = now_us;
    Buffer json = {0};
    board_search_write(&work->search, &json);
    if (!json.failed)
        events_send(exchange, "progress", EVENT_WITHOUT_ID, &json);
    buffer_free(&json);
}

/* Returns false, for the task to return. */
static bool pause_search(Exchange *exchange, SolveWork *work)
{
    exchange->task.due_us = work->search.deadline_us;
    if (exchange->request.wants_events) {
        report_progress(exchange, work);
        if (work->next_look_us < exchange->task.due_us)
            exchange->task.due_us = work->next_look_us;
    }
    return false;
}

static bool resume(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    SolveWork *work = exchange->work;
    return board_search_resume(&work->search, slice) || pause_search(exchange, work);
}

static bool start(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    SolveWork *work = exchange->work = malloc(sizeof *work);
    if (!work)
        return exchange_fail_for_memory(exchange);
    *work = (SolveWork){.search.exchange = exchange,
                        .next_look_us = exchange->arrival_us + EVENTS_HOLD_US};
    RequestText text = exchange_text(exchange);
    Problem problem;
    if (!request_read_solve(&text, &exchange->service->limits, &work->search.request, &problem))
        return exchange_fail(exchange, &problem);
    exchange_drop_input(exchange);
    task->run = resume;
    return board_search_start(&work->search, slice) || pause_search(exchange, work);
}

static void finish(Exchange *exchange)
{
    SolveWork *work = exchange->work;
    Buffer json = {0};
    bool as_event = exchange->request.wants_events;
    board_search_conclude(&work->search, as_event ? &json : &exchange->output);
    if (exchange->failed && work->search.request.id)
        problem_identify(&exchange->failure, work->search.request.id);
    if (as_event && exchange->failed)
        events_send_problem(exchange, EVENT_WITHOUT_ID, &exchange->failure);
    else if (as_event)
        events_send(exchange, "result", EVENT_WITHOUT_ID, &json);
    buffer_free(&json);
    board_search_free(&work->search);
    free(work);
}

const Handler solve_handler = {start, finish, .searches = true};
