/* POST /batch. Reading tasks, up to one for each worker, take the items in order and give each a
 * first look, in which an easy one ends. An item that needs more becomes a task of its own. */
#include <stdlib.h>

#include "base/clock.h"
#include "format/write/reply.h"
#include "service/board_search.h"
#include "service/events.h"
#include "service/handlers.h"
#include "service/state.h"

/* The memory that a batch reserves for each item: its result, and a little bookkeeping. */
enum { ITEM_BYTES = USUAL_RESULT_BYTES + 128 };

typedef struct {
    Buffer json; /* empty if it has gone as an event */
    bool given;
} ItemAnswer;

typedef struct {
    Batch *batch;
    size_t count;
    size_t body_bytes;
    atomic_size_t next_item;
    ItemAnswer *answers;
    bool has_more_readers;
    Task more_readers[];
} BatchWork;

typedef struct {
    Task task; /* first, so that a pointer to it leads back here */
    BoardSearch search;
    size_t index;
} ItemTask;

static ItemAnswer *answer_to(const Exchange *exchange, size_t index)
{
    return &((BatchWork *)exchange->work)->answers[index];
}

static void give_answer(Exchange *exchange, size_t index, const char *event)
{
    ItemAnswer *answer = answer_to(exchange, index);
    answer->given = !exchange->failed;
    if (answer->given && exchange->request.wants_events) {
        events_send(exchange, event, (int)index, &answer->json);
        buffer_free(&answer->json);
    }
}

static void end_item(Exchange *exchange, size_t index, BoardSearch *search)
{
    board_search_conclude(search, &answer_to(exchange, index)->json);
    board_search_free(search);
    give_answer(exchange, index, "result");
}

/* A bad item gets a problem as its answer, and the other items go on. If the server is at fault
 * instead, the whole batch fails, so that the client sends it again. */
static void refuse_item(Exchange *exchange, size_t index, Problem *problem)
{
    Buffer *json = &answer_to(exchange, index)->json;
    reply_add_problem(json, problem);
    if (json->failed || problem->kind == PROBLEM_OUT_OF_MEMORY)
        exchange_fail_for_memory(exchange);
    else if (!exchange_charge(exchange, json->capacity, problem))
        exchange_fail(exchange, problem);
    give_answer(exchange, index, "problem");
}

static void prepare_to_wait(Exchange *exchange, ItemTask *item)
{
    uint64_t due_us = exchange->request.wants_events ? events_keep_alive(exchange) : UINT64_MAX;
    item->task.due_us = due_us < item->search.deadline_us ? due_us : item->search.deadline_us;
    item->task.work_left = item->search.work_left;
}

static bool resume_item(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    ItemTask *item = (ItemTask *)task;
    if (!board_search_resume(&item->search, slice)) {
        prepare_to_wait(exchange, item);
        return false;
    }
    end_item(exchange, item->index, &item->search);
    free(item);
    return true;
}

/* Moves the search into a task of its own. Returns false if that fails the exchange. */
static bool defer_item(Exchange *exchange, size_t index, BoardSearch *search, const Slice *slice)
{
    if (!board_search_pause(search, slice))
        return false;
    ItemTask *item = malloc(sizeof *item);
    if (!item) {
        exchange_fail_for_memory(exchange);
        return false;
    }
    *item = (ItemTask){{.job = &exchange->job, .run = resume_item}, *search, index};
    prepare_to_wait(exchange, item);
    scheduler_submit(slice->scheduler, &(Task *){&item->task}, 1);
    return true;
}

static void start_item(Exchange *exchange, size_t index, const Slice *slice)
{
    const BatchWork *work = exchange->work;
    BoardSearch search = {.exchange = exchange};
    Problem problem;
    if (!batch_read_item(work->batch, index, &search.request, &problem)) {
        refuse_item(exchange, index, &problem);
        return;
    }
    bool ended = board_search_start(&search, slice);
    if (ended || !defer_item(exchange, index, &search, slice))
        end_item(exchange, index, &search);
}

static void add_readers(Exchange *exchange, const Task *first)
{
    BatchWork *work = exchange->work;
    work->has_more_readers = true;
    for (int i = 0; i < exchange->service->options.scheduler.threads - 1; i++) {
        Task *reader = &work->more_readers[i];
        *reader = (Task){.job = first->job, .run = first->run, .work_left = first->work_left};
        scheduler_submit(exchange->service->scheduler, &reader, 1);
    }
}

static bool read_items(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    BatchWork *work = exchange->work;
    do {
        size_t index = work->next_item++;
        if (index >= work->count || exchange->failed)
            return true;
        task->work_left.unread_bytes = work->body_bytes / work->count * (work->count - index);
        /* A batch that ends within its first slice is not worth waking other workers for. */
        if (!work->has_more_readers && clock_now_us() >= slice->end_us)
            add_readers(exchange, task);
        start_item(exchange, index, slice);
    } while (!slice_is_over(slice));
    if (!work->has_more_readers)
        add_readers(exchange, task);
    return false;
}

static bool start(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    const Service *service = exchange->service;
    RequestText text = exchange_text(exchange);
    Batch *batch = NULL;
    Problem problem;
    if (!batch_read(&text, &service->limits, &batch, &problem))
        return exchange_fail(exchange, &problem);
    size_t count = batch_count(batch);
    size_t readers = (size_t)service->options.scheduler.threads;
    BatchWork *work = malloc(sizeof *work + (readers - 1) * sizeof(Task));
    ItemAnswer *answers = calloc(count + 1, sizeof *answers); /* calloc(0) may return NULL */
    if (!work || !answers) {
        free(work);
        free(answers);
        batch_free(batch);
        return exchange_fail_for_memory(exchange);
    }
    *work =
        (BatchWork){.batch = batch, .count = count, .body_bytes = text.length, .answers = answers};
    exchange->work = work;
    exchange_drop_input(exchange);
    /* The batch keeps the body as UTF-8, which can be half as long again as UTF-16. */
    if (!exchange_charge(exchange, text.length / 2 * 3 + count * ITEM_BYTES, &problem))
        return exchange_fail(exchange, &problem);
    task->run = read_items;
    return read_items(task, slice);
}

static void write_array(Buffer *out, const BatchWork *work)
{
    size_t length = sizeof "[]\n";
    for (size_t i = 0; i < work->count; i++)
        length += work->answers[i].json.length + 1;
    buffer_reserve(out, length);
    buffer_add(out, "[");
    for (size_t i = 0; i < work->count; i++) {
        const Buffer *json = &work->answers[i].json;
        buffer_add(out, i ? "," : "");
        buffer_add_bytes(out, json->bytes, json->length);
    }
    buffer_add(out, "]");
}

/* Once events have begun, it is too late to refuse the batch as a whole. */
static void refuse_remaining_items(Exchange *exchange, const BatchWork *work)
{
    for (size_t i = 0; i < work->count; i++) {
        if (work->answers[i].given)
            continue;
        SolveRequest request;
        Problem problem;
        if (batch_read_item(work->batch, i, &request, &problem)) {
            problem = exchange->failure;
            solve_request_identify(&request, &problem);
            solve_request_free(&request);
        }
        events_send_problem(exchange, (int)i, &problem);
    }
}

static void send_last_events(Exchange *exchange, const BatchWork *work)
{
    if (exchange->reply.streams)
        refuse_remaining_items(exchange, work);
    Buffer json = {0};
    buffer_printf(&json, "{\"items\":%zu}", work->count);
    events_send(exchange, "done", EVENT_WITHOUT_ID, &json);
    buffer_free(&json);
}

static void finish(Exchange *exchange)
{
    BatchWork *work = exchange->work;
    if (exchange->request.wants_events)
        send_last_events(exchange, work);
    else if (!exchange->failed)
        write_array(&exchange->output, work);
    for (size_t i = 0; i < work->count; i++)
        buffer_free(&work->answers[i].json);
    free(work->answers);
    batch_free(work->batch);
    free(work);
}

const Handler batch_handler = {start, finish, .searches = true};
