#include "judge/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Starts the program in a session of its own, away from the terminal. Returns an errno value. */
static int spawn(char *const *argv, const int streams[3], pid_t *program)
{
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);

    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < 3 && !error; fd++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
    /* Unlike execvp, this does not hand a file that it cannot run to a shell. */
    return error ? error : posix_spawnp(program, argv[0], &actions, &attributes, argv, environ);
}

/* Leaves the program unreaped, so that its id cannot pass to another process. */
static bool has_ended(pid_t program)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static void await_end(pid_t program, int child_signals, int line)
{
    struct pollfd watched[] = {{line, POLLIN, 0}, {child_signals, POLLIN, 0}};
    struct signalfd_siginfo info;
    while (!has_ended(program) && !watched[0].revents)
        if (poll(watched, 2, -1) > 0 && watched[1].revents &&
            read(child_signals, &info, sizeof info) < 0)
            return;
}

static bool is_own_child(long pid)
{
    char text[256];
    snprintf(text, sizeof text, "/proc/%ld/stat", pid);
    FILE *stat = fopen(text, "re");
    if (!stat)
        return false;
    text[fread(text, 1, sizeof text - 1, stat)] = '\0';
    fclose(stat);
    /* "PID (NAME) S PARENT ...", where NAME may hold anything. */
    const char *name_end = strrchr(text, ')');
    return name_end && strlen(name_end) > 4 && strtol(name_end + 4, NULL, 10) == getpid();
}

/* Returns how many it could kill. */
static int kill_children(void)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    int killed = 0;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        long pid = strtol(entry->d_name, NULL, 10);
        killed += pid > 0 && is_own_child(pid) && kill((pid_t)pid, SIGKILL) == 0;
    }
    closedir(processes);
    return killed;
}

/* The children of each one killed become ours in turn, until there are none. */
static void kill_orphans(void)
{
    for (;;) {
        pid_t reaped = waitpid(-1, NULL, WNOHANG);
        if (reaped < 0 || (reaped == 0 && (kill_children() == 0 || wait(NULL) < 0)))
            return;
    }
}

void supervisor_run(char *const *argv, const int streams[3], int line)
{
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    setpgid(0, 0);            /* out of reach of a SIGKILL for the judge's whole group */
    signal(SIGCHLD, SIG_DFL); /* were it ignored, the program's status would be lost */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* shrinking may crash it hundreds of times */

    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    int child_signals = signalfd(-1, &signals, SFD_CLOEXEC);
    bool ready = child_signals >= 0 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;

    pid_t program = 0;
    SupervisorReport report = {.error = ready ? spawn(argv, streams, &program) : errno};
    if (program > 0 && !report.error) {
        await_end(program, child_signals, line);
        kill(-program, SIGKILL);
        waitpid(program, &report.status, 0);
        kill_orphans();
    }
    send(line, &report, sizeof report, MSG_NOSIGNAL);
    _exit(0);
}
