/* POST /batch. The worker that read it takes items for a few milliseconds. If some remain, a runner
 * for each worker of the bulk lane does likewise, and after each such slice goes to the back of
 * that lane's queue. Whoever finishes last writes the reply. */
#include <stdlib.h>

#include "service/routes.h"
#include "service/state.h"
#include "thread/clock.h"

enum { SLICE_US = 2000, ITEM_OVERHEAD_BYTES = 512 /* its saved result, and malloc's headers */ };

typedef struct Progress Progress;

typedef struct {
    Search search; /* first, so that a pointer to it leads back here */
    Progress *progress;
    Buffer json;
} Item;

typedef struct {
    PoolJob job; /* first, likewise */
    Progress *progress;
} Runner;

struct Progress {
    Exchange *exchange;
    Batch *batch;
    size_t count;
    Item *items;
    atomic_size_t next_item;
    atomic_int at_work; /* runners and searches */
    Problem failure;    /* if the ticket is cancelled */
    Runner runners[];
};

/* For what is the server's fault and not the item's: the client should send the batch again. */
static void fail(Progress *progress, const Problem *problem)
{
    if (!atomic_exchange(&progress->exchange->ticket.cancelled, true))
        progress->failure = *problem;
}

static void write_reply(Buffer *out, const Progress *progress)
{
    size_t length = sizeof "[]\n";
    for (size_t i = 0; i < progress->count; i++)
        length += progress->items[i].json.length + 1;
    buffer_reserve(out, length);
    buffer_add(out, "[");
    for (size_t i = 0; i < progress->count; i++) {
        const Buffer *json = &progress->items[i].json;
        buffer_add(out, i ? "," : "");
        buffer_add_bytes(out, json->bytes, json->length);
    }
    buffer_add(out, "]");
}

static void leave(Progress *progress)
{
    if (--progress->at_work > 0)
        return;
    Exchange *exchange = progress->exchange;
    bool failed = exchange->ticket.cancelled;
    if (!failed)
        write_reply(&exchange->output, progress);
    for (size_t i = 0; i < progress->count; i++)
        buffer_free(&progress->items[i].json);
    free(progress->items);
    batch_free(progress->batch);
    exchange_finish(exchange, failed ? &progress->failure : NULL);
    free(progress);
}

static void account_for(Progress *progress, const Buffer *json)
{
    Problem problem;
    if (!(json->failed ? problem_out_of_memory(&problem)
                       : exchange_charge(progress->exchange, json->capacity, &problem)))
        fail(progress, &problem);
}

static void finish_item(Search *search, const maxtile_result *result, const Problem *problem)
{
    Item *item = (Item *)search;
    if (result) {
        reply_add_result(&item->json, result, &search->request.options, search_timing(search));
        account_for(item->progress, &item->json);
    } else {
        fail(item->progress, problem);
    }
    maxtile_board_free(search->request.board);
    leave(item->progress);
}

static void start_item(Progress *progress, size_t index, LaneName lane, int worker)
{
    Exchange *exchange = progress->exchange;
    Item *item = &progress->items[index];
    *item = (Item){.search = search_new(&exchange->ticket, finish_item), .progress = progress};
    item->search.in_batch = true;
    Problem problem;
    if (batch_read_item(progress->batch, index, &item->search.request, &problem)) {
        progress->at_work++;
        scheduler_search(exchange->service->scheduler, lane, worker, &item->search);
    } else if (problem.kind == PROBLEM_OUT_OF_MEMORY) {
        fail(progress, &problem);
    } else {
        reply_add_problem(&item->json, &problem);
        account_for(progress, &item->json);
    }
}

/* Returns whether items may remain. */
static bool work_for_a_slice(Progress *progress, LaneName lane, int worker)
{
    uint64_t end_us = clock_now_us() + SLICE_US;
    do {
        size_t index = progress->next_item++;
        if (index >= progress->count || progress->exchange->ticket.cancelled)
            return false;
        start_item(progress, index, lane, worker);
    } while (clock_now_us() < end_us);
    return true;
}

static void run(PoolJob *job, int worker)
{
    Progress *progress = ((Runner *)job)->progress;
    if (work_for_a_slice(progress, LANE_BULK, worker))
        scheduler_run(progress->exchange->service->scheduler, LANE_BULK, job);
    else
        leave(progress);
}

/* Takes over the batch, unless it fails and returns NULL. The caller counts as at work. */
static Progress *prepare(Exchange *exchange, Batch *batch, size_t runners, Problem *problem)
{
    size_t count = batch_count(batch);
    /* The decoded body and the boards together take at most three times the body. */
    size_t bytes = count * (sizeof(Item) + ITEM_OVERHEAD_BYTES) + 3 * exchange->input.length;
    if (!exchange_charge(exchange, bytes, problem))
        return NULL;
    Progress *progress = malloc(sizeof *progress + runners * sizeof(Runner));
    Item *items = calloc(count + 1, sizeof *items); /* room for none may be NULL */
    if (!progress || !items) {
        free(progress);
        free(items);
        problem_out_of_memory(problem);
        return NULL;
    }
    *progress = (Progress){exchange, batch, count, items, .at_work = 1};
    return progress;
}

void handle_batch(Exchange *exchange, int worker)
{
    Service *service = exchange->service;
    size_t runners = (size_t)service->options.scheduler.threads;
    RequestText text = exchange_text(exchange);
    Batch *batch = NULL;
    Problem problem;
    Progress *progress = batch_read(&text, &service->limits, &batch, &problem)
                             ? prepare(exchange, batch, runners, &problem)
                             : NULL;
    if (!progress) {
        batch_free(batch);
        exchange_finish(exchange, &problem);
        return;
    }
    if (work_for_a_slice(progress, exchange->lane, worker)) {
        for (size_t i = 0; i < runners; i++) {
            progress->runners[i] = (Runner){{.run = run}, progress};
            progress->at_work++;
            scheduler_run(service->scheduler, LANE_BULK, &progress->runners[i].job);
        }
    }
    leave(progress);
} /* NOLINT(clang-analyzer-unix.Malloc): it cannot follow the atomic count */
