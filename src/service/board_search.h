/* One board's search in the scheduler's slices, for /solve and for each item of /batch. */
#ifndef SERVICE_BOARD_SEARCH_H
#define SERVICE_BOARD_SEARCH_H

#include "service/exchange.h"
#include "service/scheduler/scheduler.h"

/* Only what a result takes beyond this is charged. A batch pays the rest for all items at once. */
enum { USUAL_RESULT_BYTES = 512 };

/* Starts as zero but for the first two members. */
typedef struct {
    SolveRequest request;
    Exchange *exchange;
    maxtile_search *search;
    uint64_t deadline_us;
    uint64_t nodes; /* at the last pause */
    uint64_t queue_us;
    uint64_t paused_us;
    size_t cells;
    size_t charged_bytes; /* 0 until it first pauses */
} BoardSearch;

/* Both run the slice, and return true once the search has ended or the exchange has failed. */
bool board_search_start(BoardSearch *search, const Slice *slice);
bool board_search_resume(BoardSearch *search, const Slice *slice);

/* The best result so far, as JSON. */
void board_search_write(const BoardSearch *search, Buffer *out);

/* As that, for the last time: it is counted, and an unusual size is charged, which may fail. */
void board_search_conclude(const BoardSearch *search, Buffer *out);

void board_search_free(BoardSearch *search);

#endif
