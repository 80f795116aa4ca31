/* The routes that read a body, and so run as jobs of the scheduler. */
#ifndef SERVICE_HANDLERS_H
#define SERVICE_HANDLERS_H

#include "service/exchange.h"
#include "service/scheduler/scheduler.h"

typedef struct {
    bool (*start)(Task *task, const Slice *slice); /* runs the job's first slice; see Task.run */
    /* Called once all tasks have ended, unless exchange->work is NULL. It frees exchange->work. If
     * the exchange has not failed, it also completes the JSON in `output` or sends the last event.
     */
    void (*finish)(Exchange *exchange);
    bool searches; /* its work is a search, which can be answered early and can send events */
} Handler;

extern const Handler solve_handler;
extern const Handler batch_handler;
extern const Handler replay_handler;

#endif
