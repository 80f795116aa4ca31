/* POST /replay */
#include "service/routes.h"
#include "service/state.h"
#include "write/reply.h"

/* Writing this much takes about a millisecond. */
enum { EXPRESS_REPLY_BYTES = 256 << 10 };

void handle_replay(Exchange *exchange, int worker)
{
    (void)worker;
    RequestText text = exchange_text(exchange);
    ReplayRequest request;
    Problem problem;
    if (!request_read_replay(&text, &request, &problem)) {
        exchange_finish(exchange, &problem);
    } else if (exchange->lane == LANE_EXPRESS &&
               reply_replay_bound(&request) > EXPRESS_REPLY_BYTES) {
        replay_request_free(&request); /* the body is small, so it is simply read again */
        exchange->lane = LANE_BULK;
        scheduler_run(exchange->service->scheduler, LANE_BULK, &exchange->job);
    } else {
        reply_add_replay(&exchange->output, &request);
        replay_request_free(&request);
        exchange_finish(exchange, NULL);
    }
}
