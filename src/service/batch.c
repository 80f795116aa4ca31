/* POST /batch. One runner for each worker of the bulk lane takes the items in turn, and goes to the
 * back of that lane's queue every few milliseconds. Whoever finishes last writes the reply. */
#include <stdlib.h>

#include "pool/clock.h"
#include "service/routes.h"
#include "service/state.h"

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

static void start_item(Progress *progress, size_t index, int worker)
{
    Exchange *exchange = progress->exchange;
    Item *item = &progress->items[index];
    *item = (Item){.search = search_new(&exchange->ticket, finish_item), .progress = progress};
    item->search.in_batch = true;
    Problem problem;
    if (batch_read_item(progress->batch, index, &item->search.request, &problem)) {
        progress->at_work++;
        scheduler_search(exchange->service->scheduler, LANE_BULK, worker, &item->search);
    } else if (problem.kind == PROBLEM_OUT_OF_MEMORY) {
        fail(progress, &problem);
    } else {
        reply_add_problem(&item->json, &problem);
        account_for(progress, &item->json);
    }
}

static void run_slice(PoolJob *job, int worker)
{
    Progress *progress = ((Runner *)job)->progress;
    Exchange *exchange = progress->exchange;
    uint64_t end_us = clock_now_us() + SLICE_US;
    do {
        size_t index = progress->next_item++;
        if (index >= progress->count || exchange->ticket.cancelled) {
            leave(progress);
            return;
        }
        start_item(progress, index, worker);
    } while (clock_now_us() < end_us);
    scheduler_run(exchange->service->scheduler, LANE_BULK, job);
}

/* Takes over the batch, unless it fails. */
static bool start_runners(Exchange *exchange, Batch *batch, Problem *problem)
{
    Service *service = exchange->service;
    size_t count = batch_count(batch);
    /* The decoded body and the boards together take at most three times the body. */
    size_t bytes = count * (sizeof(Item) + ITEM_OVERHEAD_BYTES) + 3 * exchange->input.length;
    if (!exchange_charge(exchange, bytes, problem))
        return false;
    int threads = service->options.scheduler.threads;
    int runners = count < (size_t)threads ? (int)count : threads;
    Progress *progress = malloc(sizeof *progress + (size_t)runners * sizeof(Runner));
    Item *items = calloc(count + 1, sizeof *items); /* room for none may be NULL */
    if (!progress || !items) {
        free(progress);
        free(items);
        return problem_out_of_memory(problem);
    }
    *progress = (Progress){exchange, batch, count, items, .at_work = runners + 1};
    for (int i = 0; i < runners; i++) {
        progress->runners[i] = (Runner){{.run = run_slice}, progress};
        scheduler_run(service->scheduler, LANE_BULK, &progress->runners[i].job);
    }
    leave(progress);
    return true;
}

void handle_batch(Exchange *exchange, int worker)
{
    (void)worker;
    RequestText text = exchange_text(exchange);
    Batch *batch = NULL;
    Problem problem;
    if (!batch_read(&text, &exchange->service->limits, &batch, &problem)) {
        exchange_finish(exchange, &problem);
    } else if (!start_runners(exchange, batch, &problem)) {
        batch_free(batch);
        exchange_finish(exchange, &problem);
    }
}
