/* A supervisor's standard input is a file with the Assignment and then the program's arguments,
 * each with its NUL. Its standard output is a socket, on which it sends one Execution. */
#include "judge/run/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/run/files.h"
#include "judge/run/janitor.h"
#include "judge/run/sandbox.h"
#include "judge/run/watch.h"

/* ---- In the supervisor ---- */

/* Keeps the janitor's pipes from the program. A confined one does not get the files that the
 * judge's caller left open, either. */
static void close_descriptors_on_exec(const Assignment *assignment)
{
    fcntl(assignment->janitor.lifeline, F_SETFD, FD_CLOEXEC);
    fcntl(assignment->janitor.presence, F_SETFD, FD_CLOEXEC);
    DIR *descriptors = assignment->is_confined ? opendir("/proc/self/fd") : NULL;
    if (!descriptors)
        return;
    for (const struct dirent *entry; (entry = readdir(descriptors));) {
        long descriptor = strtol(entry->d_name, NULL, 10);
        if (descriptor > STDERR_FILENO)
            fcntl((int)descriptor, F_SETFD, FD_CLOEXEC);
    }
    closedir(descriptors);
}

/* Takes over before main, so that any executable that links this file can be its own supervisor:
 * the tests and benchmarks as well as the command. */
__attribute__((constructor)) static void supervise_if_asked(void)
{
    if (strcmp(program_invocation_name, SUPERVISOR_NAME) != 0)
        return;
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    prctl(PR_SET_DUMPABLE, 0); /* or the program could trace it, or open its socket through /proc */

    off_t size = lseek(STDIN_FILENO, 0, SEEK_END);
    const char *file = mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
    if (file == MAP_FAILED)
        _exit(EXIT_FAILURE);
    const Assignment *assignment = (const Assignment *)file;
    close_descriptors_on_exec(assignment);
    PathList argv = {0};
    for (const char *word = file + sizeof(Assignment); word < file + size; word += strlen(word) + 1)
        path_list_add(&argv, word);
    Execution execution = {.error = ENOMEM};
    if (!argv.failed)
        watch_program(assignment, argv.paths, STDOUT_FILENO, &execution);
    send(STDOUT_FILENO, &execution, sizeof execution, MSG_NOSIGNAL);
    _exit(EXIT_SUCCESS);
}

/* ---- Between fork and exec ---- */

static bool write_assignment(int file, const Program *program, const Square *square,
                             JanitorPipes janitor)
{
    Assignment assignment = {
        .board = square ? *square : (Square){0},
        .time_limit_ms = program->time_limit_ms,
        .cpu_limit_ms = program->cpu_limit_ms,
        .memory_limit_mib =
            program->memory_limit_mib ? program->memory_limit_mib : program->memory_ceiling_mib,
        .is_source = program->folder != NULL,
        .is_confined = program->sandbox != NULL,
        .janitor = janitor,
    };
    bool written = write(file, &assignment, sizeof assignment) == sizeof assignment;
    for (char *const *word = program->argv; *word && written; word++)
        written = write(file, *word, strlen(*word) + 1) > 0;
    return written;
}

/* Should memory run out all the same, the kernel is to end the program, not the user's editor. */
static void volunteer_for_oom_killer(void)
{
    FILE *score = fopen("/proc/self/oom_score_adj", "we");
    if (score) {
        fputs("1000", score);
        fclose(score);
    }
}

_Noreturn static void become_supervisor(const Program *program, const Square *square, int socket,
                                        int log)
{
    JanitorPipes janitor = janitor_detach();
    signal(SIGCHLD, SIG_DFL); /* were it ignored, the program's status would be lost */
    volunteer_for_oom_killer();
    int file = memfd_create("assignment", MFD_CLOEXEC);
    if (write_assignment(file, program, square, janitor) && dup2(file, STDIN_FILENO) >= 0 &&
        dup2(socket, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0) {
        /* The user's environment may hold secrets, so none of it enters a sandbox. */
        if (program->sandbox)
            execve(program->sandbox[0], program->sandbox, (char *[]){NULL});
        else if (!program->folder || chdir(program->folder) == 0)
            execv("/proc/self/exe", (char *[]){SUPERVISOR_NAME, NULL});
    }
    dprintf(log, "%s\n", strerror(errno));
    _exit(EXIT_FAILURE);
}

/* ---- In the judge ---- */

bool supervisor_start(Supervisor *supervisor, const Program *program, const Square *square)
{
    int sockets[2] = {-1, -1};
    int log = memfd_create("log", MFD_CLOEXEC);
    bool ready = log >= 0 && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) == 0;
    pid_t child = ready ? fork() : -1;
    if (child == 0)
        become_supervisor(program, square, sockets[1], log);
    int error = errno;
    close(sockets[1]);
    if (child < 0) {
        close(sockets[0]);
        close(log);
    }
    *supervisor = (Supervisor){child > 0 ? child : 0, sockets[0], log};
    errno = error;
    return child > 0;
}

void supervisor_cancel(const Supervisor *supervisor)
{
    shutdown(supervisor->socket, SHUT_WR);
}

void supervisor_finish(Supervisor *supervisor, Execution *execution)
{
    ssize_t received = recv(supervisor->socket, execution, sizeof *execution, MSG_WAITALL);
    waitpid(supervisor->pid, NULL, 0);
    if (received != sizeof *execution) {
        *execution = (Execution){.error = ECHILD};
        Recording *errors = &execution->errors;
        ssize_t length = pread(supervisor->log, errors->bytes, sizeof errors->bytes, 0);
        errors->length = errors->total = length > 0 ? (size_t)length : 0;
    }
    close(supervisor->socket);
    close(supervisor->log);
    supervisor->pid = 0;
}
