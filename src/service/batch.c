/* POST /batch. Reading tasks, up to one for each worker, take the items in order and give each a
 * first slice, in which most end. An item that needs more becomes a task of its own. */
#include <stdlib.h>

#include "format/write/reply.h"
#include "service/board_search.h"
#include "service/events.h"
#include "service/handlers.h"
#include "service/state.h"

enum { ITEM_BYTES = USUAL_RESULT_BYTES + 128 }; /* with its place in the body and in `answers` */

/* Unread items have had no time, and their deadlines are unknown, so a batch that has some ranks
 * among the new jobs. The fewer it has the better, so that batches are read one after another. */
enum { ITEMS_PER_RANK_US = 16 };

typedef struct {
    Buffer json; /* empty if it has gone as an event */
    bool given;
} ItemAnswer;

typedef struct {
    Batch *batch;
    size_t count;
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

/* A fault of the item spoils nothing else. One of the server's fails the batch, to be sent again.
 */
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

static void set_due_time(Exchange *exchange, ItemTask *item)
{
    uint64_t due_us = exchange->request.wants_events ? events_keep_alive(exchange) : UINT64_MAX;
    item->task.due_us = due_us < item->search.deadline_us ? due_us : item->search.deadline_us;
}

static bool resume_item(Task *task, const Slice *slice)
{
    Exchange *exchange = exchange_of(task);
    ItemTask *item = (ItemTask *)task;
    if (!board_search_resume(&item->search, slice)) {
        set_due_time(exchange, item);
        return false;
    }
    end_item(exchange, item->index, &item->search);
    free(item);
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
    if (!board_search_start(&search, slice)) {
        ItemTask *item = malloc(sizeof *item);
        if (item) {
            *item = (ItemTask){{.job = &exchange->job, .run = resume_item}, search, index};
            set_due_time(exchange, item);
            scheduler_submit(slice->scheduler, &(Task *){&item->task}, 1);
            return;
        }
        exchange_fail_for_memory(exchange);
    }
    end_item(exchange, index, &search);
}

static void add_readers(Exchange *exchange, const Task *first)
{
    BatchWork *work = exchange->work;
    work->has_more_readers = true;
    for (int i = 0; i < exchange->service->options.scheduler.threads - 1; i++) {
        work->more_readers[i] = (Task){.job = first->job, .run = first->run, .ranked = true};
        scheduler_submit(exchange->service->scheduler, &(Task *){&work->more_readers[i]}, 1);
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
        task->rank_us = (work->count - index) / ITEMS_PER_RANK_US;
        Slice first = slice_for_new_work(slice);
        if (!work->has_more_readers && first.start_us >= slice->end_us)
            add_readers(exchange, task);
        start_item(exchange, index, &first);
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
    ItemAnswer *answers = calloc(count + 1, sizeof *answers); /* room for none may be NULL */
    if (!work || !answers) {
        free(work);
        free(answers);
        batch_free(batch);
        return exchange_fail_for_memory(exchange);
    }
    *work = (BatchWork){.batch = batch, .count = count, .answers = answers};
    exchange->work = work;
    exchange_drop_input(exchange);
    /* The batch keeps a decoded copy of the body. */
    if (!exchange_charge(exchange, text.length / 2 * 3 + count * ITEM_BYTES, &problem))
        return exchange_fail(exchange, &problem);
    task->ranked = true;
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
            problem_identify(&problem, request.id);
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
