#include "judge/run/janitor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/run/files.h"

/* A signal handler needs these. */
static int lifeline[2] = {-1, -1};
static int presence[2] = {-1, -1};
static pid_t janitor;

void janitor_stop(void)
{
    close(lifeline[1]);
    close(presence[1]);
    lifeline[1] = presence[1] = -1;
    while (waitpid(janitor, NULL, 0) < 0 && errno == EINTR)
        continue;
}

static void end_by_signal(int number)
{
    janitor_stop();
    raise(number);
}

JanitorPipes janitor_detach(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setpgid(0, 0); /* out of reach of a SIGKILL for the judge's whole group */
    close(lifeline[1]);
    fcntl(lifeline[0], F_SETFD, 0);
    fcntl(presence[1], F_SETFD, 0);
    return (JanitorPipes){lifeline[0], presence[1]};
}

bool janitor_start(const char *folder)
{
    if (pipe2(lifeline, O_CLOEXEC) != 0 || pipe2(presence, O_CLOEXEC) != 0)
        return false;
    janitor = fork();
    if (janitor < 0)
        return false;
    if (janitor == 0) {
        janitor_detach();
        close(presence[1]);
        char nothing;
        if (read(presence[0], &nothing, 1) == 0 && folder)
            files_remove(folder);
        _exit(0);
    }

    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};
    struct sigaction action = {.sa_handler = end_by_signal, .sa_flags = SA_RESETHAND};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction before;
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
    }
    return true;
}
