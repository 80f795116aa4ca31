/* Drives one service per test, as a transport would. */
#ifndef SERVICE_HARNESS_H
#define SERVICE_HARNESS_H

#include <semaphore.h>

#include "service/service.h"
#include "support/serving.h"

typedef struct {
    Exchange exchange; /* first, so that a pointer to it leads back here */
    atomic_bool hung_up;
    atomic_bool answered;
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

void call_post(Call *call, const char *path, const char *body);
Answer call_finish(Call *call);

/* Hangs up, and expects the best so far. */
void call_abandon(Call *call);

Answer ask(Request request, const char *body);
Answer get(const char *path);
Answer post(const char *path, const char *body);
uint64_t metric(const char *series);

void assert_problem(Answer answer, int status, const char *code);

#endif
