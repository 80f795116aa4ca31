#include "support/isolation.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void close_inherited_descriptors(void)
{
    DIR *open_files = opendir("/proc/self/fd");
    if (!open_files) {
        perror("/proc/self/fd");
        exit(EXIT_FAILURE);
    }
    for (const struct dirent *entry; (entry = readdir(open_files));) {
        int descriptor = (int)strtol(entry->d_name, NULL, 10);
        if (descriptor > STDERR_FILENO && descriptor != dirfd(open_files))
            close(descriptor);
    }
    closedir(open_files);
}

/* open() takes the lowest free number, so this also fills a closed standard output or error. */
static void open_standard_descriptors(void)
{
    close(STDIN_FILENO);
    int descriptor = 0;
    do
        descriptor = open("/dev/null", O_RDWR);
    while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    close(descriptor);
}

static void drop_settings(void)
{
    static const char prefix[] = "MAXTILE_";
    char **kept = environ;
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, prefix, strlen(prefix)) != 0)
            *kept++ = *variable;
    *kept = NULL;
}

void isolate_runner(void)
{
    close_inherited_descriptors();
    open_standard_descriptors();
    drop_settings();
    signal(SIGCHLD, SIG_DFL); /* if it is ignored, wait() reports no child's status */
}

void isolate_test(void)
{
    /* A signal with a handler keeps it: the sanitizers report crashes through theirs. */
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN)
            signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}
