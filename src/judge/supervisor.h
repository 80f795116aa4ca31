/* The supervisor is a process between the judge and the judged program. It starts the program and
 * adopts whatever that leaves behind. Once the program ends, or the judge hangs up or dies, it
 * kills every descendant. Being a process of its own, it can tell those from the judge's other
 * children, and it outlives a judge that is killed outright. */
#ifndef JUDGE_SUPERVISOR_H
#define JUDGE_SUPERVISOR_H

typedef struct {
    int error;  /* an errno value if the program could not be started, else 0 */
    int status; /* as from waitpid */
} SupervisorReport;

/* Call in a new child. `streams` become the program's standard input, output and error. Sends one
 * SupervisorReport on the socket `line` when nothing is left running, and exits. */
_Noreturn void supervisor_run(char *const *argv, const int streams[3], int line);

#endif
