/* POST /solve */
#include <stdlib.h>

#include "base/clock.h"
#include "service/board_search.h"
#include "service/events.h"
#include "service/handlers.h"
#include "service/state.h"

enum {
    /* Progress is checked this often, and reported if the result has changed. */
    LOOK_US = 100000,
    MAX_SILENCE_US = 800000 /* after this long, it is reported anyway */
};

typedef struct {
    BoardSearch search;
    uint64_t next_look_us;
    uint64_t reported_us;    /* 0 until the first report */
    maxtile_result reported; /* its pointers are stale; only its numbers are compared */
    Buffer last_event;       /* the result, if it is to go as an event */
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
    bool has_just_turned_long = !work->reported_us && exchange->job.admitted;
    if (now_us < work->next_look_us && !has_just_turned_long)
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

static void prepare_to_wait(Exchange *exchange, SolveWork *work)
{
    exchange->task.work_left = work->search.work_left;
    exchange->task.due_us = work->search.deadline_us;
    if (exchange->request.wants_events) {
        report_progress(exchange, work);
        if (work->next_look_us < exchange->task.due_us)
            exchange->task.due_us = work->next_look_us;
    }
}

/* The task writes the result, and not `finish`, so that the client pays for the time. */
static void write_result(Exchange *exchange, SolveWork *work)
{
    bool as_event = exchange->request.wants_events;
    board_search_conclude(&work->search, as_event ? &work->last_event : &exchange->output);
}

static bool resume(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    SolveWork *work = exchange->work;
    bool ended = board_search_resume(&work->search, slice);
    if (ended)
        write_result(exchange, work);
    else
        prepare_to_wait(exchange, work);
    return ended;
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
    if (!board_search_start(&work->search, slice))
        return resume(task, slice);
    write_result(exchange, work);
    return true;
}

static void finish(Exchange *exchange)
{
    SolveWork *work = exchange->work;
    bool as_event = exchange->request.wants_events;
    if (exchange->failed && work->search.request.id)
        solve_request_identify(&work->search.request, &exchange->failure);
    if (as_event && exchange->failed)
        events_send_problem(exchange, EVENT_WITHOUT_ID, &exchange->failure);
    else if (as_event)
        events_send(exchange, "result", EVENT_WITHOUT_ID, &work->last_event);
    buffer_free(&work->last_event);
    board_search_free(&work->search);
    free(work);
}

const Handler solve_handler = {start, finish, .searches = true};
