/* Runs someone's program, without a shell, and leaves nothing of it running. Unless it has a
 * sandbox, it has all the rights of the user. The caller must have just one thread. */
#ifndef JUDGE_RUN_PROGRAM_H
#define JUDGE_RUN_PROGRAM_H

#include "judge/generator/square.h"
#include "judge/run/execution.h"

enum { MAX_JOBS = 256 };

/* The input is the board, or nothing if that is NULL. */
void program_run(const Program *program, const Square *square, Execution *execution);

typedef struct {
    int count;
    /* Returns false to leave this index out. Earlier boards may still be running. */
    bool (*board_at)(void *context, int index, Square *square);
    /* Returns false to stop. */
    bool (*take)(void *context, int index, const Square *square, const Execution *execution);
    void *context;
} RunQueue;

/* Runs up to `jobs` boards at once, but calls `take` in the boards' order. Once `take` returns
 * false, the later runs are killed and dropped. So the outcome does not depend on the number of
 * jobs. Returns false if memory runs out. */
bool program_run_queue(const Program *program, int jobs, const RunQueue *queue);

#endif
