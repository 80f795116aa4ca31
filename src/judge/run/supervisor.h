/* A supervisor is a process between the judge and one run of a program. It starts the program,
 * times and records it, and adopts whatever it leaves behind. Once the program ends, or the judge
 * hangs up or dies, it kills every descendant. Being a process of its own, it can tell those from
 * the judge's other children, and it outlives a judge that is killed outright. */
#ifndef JUDGE_RUN_SUPERVISOR_H
#define JUDGE_RUN_SUPERVISOR_H

#include "format/text/buffer.h"
#include "judge/run/execution.h"

/* Call in a new child. Sends one Execution on the socket when nothing is left running. */
_Noreturn void supervise(const Program *program, const Buffer *input, int socket);

#endif
