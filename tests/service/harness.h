/* Drives one service per test, as a transport would. */
#ifndef SERVICE_HARNESS_H
#define SERVICE_HARNESS_H

#include <semaphore.h>

#include "service/events.h"
#include "service/service.h"
#include "support/serving.h"

typedef struct {
    Exchange *exchange;
    atomic_bool answered; /* its reply has begun */
    bool awaited;
    size_t taken_bytes; /* of events */
    sem_t resumed;
} Call;

/* A copy, which lasts until the next one is made. */
typedef struct {
    int status;
    const char *headers; /* "Name: value\n" for each */
    const char *body;
} Answer;

/* One worker, and room for one more long request. */
ServiceOptions small_service(void);
Service *harness_start(ServiceOptions options);
void harness_stop(void);

/* call_start takes all the steps: call_open, service_answer_at_once, and call_submit if needed. */
void call_start(Call *call, Request request, const char *body);
Exchange *call_open(Call *call, Request request, const char *body);
void call_submit(Call *call);
void call_post(Call *call, const char *path, const char *body);

/* Waits for the reply to begin, and returns all its events so far. One call at a time may use it.
 */
const char *call_take_events(Call *call);

Answer call_finish(Call *call);

/* Hangs up, and expects the best so far. */
void call_abandon(Call *call);

Answer ask(Request request, const char *body);
Answer get(const char *path);
Answer post(const char *path, const char *body);
uint64_t metric(const char *series);

void assert_problem(Answer answer, int status, const char *code);

#endif
