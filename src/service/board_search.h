/* One board's search in the scheduler's slices, for /solve and for each item of /batch. */
#ifndef SERVICE_BOARD_SEARCH_H
#define SERVICE_BOARD_SEARCH_H

#include "service/exchange.h"
#include "service/scheduler/scheduler.h"

/* A result is charged to the memory budget only for its bytes beyond this. A batch pays this much
 * for each of its items in advance. */
enum { USUAL_RESULT_BYTES = 512 };

/* The caller sets the first two members, and zeroes the rest. */
typedef struct {
    SolveRequest request;
    Exchange *exchange;
    maxtile_search *search;
    uint64_t deadline_us;
    WorkLeft work_left; /* for the search's task, as of the last pause */
    uint64_t nodes;     /* likewise */
    uint64_t paused_us; /* when that was; 0 before the first */
    uint64_t queue_us;
    size_t cells;
    size_t charged_bytes; /* 0 until it first pauses */
} BoardSearch;

/* Gives the board a first look: 2,000 nodes at most, in which an easy one is solved. Returns true
 * if the search has ended or the exchange has failed. Otherwise, pause or resume it. */
bool board_search_start(BoardSearch *search, const Slice *slice);

/* Prepares the search to wait for a later slice. If it may not, this fails the exchange and returns
 * false. */
bool board_search_pause(BoardSearch *search, const Slice *slice);

/* Searches until the slice is over, and pauses. Returns true instead if the search has ended or the
 * exchange has failed. */
bool board_search_resume(BoardSearch *search, const Slice *slice);

/* Writes the best result so far, as JSON. */
void board_search_write(const BoardSearch *search, Buffer *out);

/* Writes the final result, and counts it in the metrics. An unusually large one is charged to the
 * memory budget, which may fail the exchange. */
void board_search_conclude(const BoardSearch *search, Buffer *out);

void board_search_free(BoardSearch *search);

#endif
