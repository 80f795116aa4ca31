/* A supervisor's work: it starts one program, records and measures it, stops it at a limit, and
 * kills whatever it leaves behind. */
#ifndef JUDGE_RUN_WATCH_H
#define JUDGE_RUN_WATCH_H

#include "judge/generator/square.h"
#include "judge/run/execution.h"
#include "judge/run/janitor.h"

/* What the judge tells a supervisor. It holds no pointer, as it goes to another process. */
typedef struct {
    Square board; /* of size 0 if there is no input */
    int time_limit_ms;
    int cpu_limit_ms;     /* 0 for none */
    int memory_limit_mib; /* 0 for none */
    bool is_source;       /* it was built from source in the current folder, or is its compiler */
    bool is_confined;
    JanitorPipes janitor;
} Assignment;

/* Returns when nothing is left running. The run is cut short if the socket or the lifeline reaches
 * its end. The caller must have blocked SIGCHLD, and must exit afterwards. */
void watch_program(const Assignment *assignment, char *const *argv, int socket,
                   Execution *execution);

#endif
