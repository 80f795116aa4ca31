/* The routes that read a body, and so run as jobs of the scheduler. */
#ifndef SERVICE_HANDLERS_H
#define SERVICE_HANDLERS_H

#include "service/exchange.h"
#include "service/scheduler/scheduler.h"

typedef struct {
    bool (*start)(Task *task, const Slice *slice); /* as the `run` of exchange->task */
    /* Called once all tasks have ended, unless exchange->work is NULL. It frees that, and unless
     * the exchange has failed, leaves the reply's JSON in `output` or has sent its last event. */
    void (*finish)(Exchange *exchange);
    bool searches; /* so it has a best so far, and can send events */
} Handler;

extern const Handler solve_handler;
extern const Handler batch_handler;
extern const Handler replay_handler;

#endif
