/* POST /solve */
#include <stdlib.h>

#include "service/routes.h"
#include "service/state.h"
#include "write/reply.h"

typedef struct {
    Search search; /* first, so that a pointer to it leads back here */
    Exchange *exchange;
} Solving;

static void finish(Search *search, const maxtile_result *result, const Problem *problem)
{
    Exchange *exchange = ((Solving *)search)->exchange;
    if (result)
        reply_add_result(&exchange->output, result, &search->request.options,
                         search_timing(search));
    maxtile_board_free(search->request.board);
    free(search);
    exchange_finish(exchange, problem);
}

void handle_solve(Exchange *exchange, int worker)
{
    Service *service = exchange->service;
    Problem problem;
    Solving *solving = malloc(sizeof *solving);
    if (!solving) {
        problem_out_of_memory(&problem);
        exchange_finish(exchange, &problem);
        return;
    }
    *solving = (Solving){search_new(&exchange->ticket, finish), exchange};
    RequestText text = exchange_text(exchange);
    if (request_read_solve(&text, &service->limits, &solving->search.request, &problem)) {
        exchange_release(exchange); /* a long search need not hold the body */
        scheduler_search(service->scheduler, exchange->lane, worker, &solving->search);
    } else {
        free(solving);
        exchange_finish(exchange, &problem);
    }
}
