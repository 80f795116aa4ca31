/* A supervisor is a process between the judge and one run of a program. watch.h has its work.
 *
 * It is a process of its own so that it can tell the program's descendants from the judge's other
 * children, and so that it outlives a judge that is killed outright. It is a fresh start of the
 * judge's executable, not just a fork, for two more reasons:
 *
 * - The kernel counts the memory that a process had before exec towards its peak. A program forked
 *   from the judge would seem to be as large as the judge.
 * - It can then be the first process inside the sandbox. There it measures the program without
 *   bubblewrap's share, and learns how it ended: bubblewrap reports a signal as an exit status. */
#ifndef JUDGE_RUN_SUPERVISOR_H
#define JUDGE_RUN_SUPERVISOR_H

#include <sys/types.h>

#include "judge/generator/square.h"
#include "judge/run/execution.h"

typedef struct {
    pid_t pid;  /* 0 if it is not running */
    int socket; /* becomes readable when the run has ended */
    int log;    /* a file with its standard error, and bubblewrap's */
} Supervisor;

/* The input is the board, or nothing if that is NULL. Returns false and sets errno on failure. */
bool supervisor_start(Supervisor *supervisor, const Program *program, const Square *square);

/* Has the program killed. The caller must still call supervisor_finish. */
void supervisor_cancel(const Supervisor *supervisor);

/* Waits until nothing of the program is left running. If the supervisor itself has failed, the
 * error is ECHILD, and `errors` holds what it or bubblewrap said. */
void supervisor_finish(Supervisor *supervisor, Execution *execution);

#endif
