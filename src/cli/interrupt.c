#include "cli/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { SIGNAL_STATUS = 128 }; /* a shell adds the signal's number to this */

static atomic_bool deferred;
static atomic_int noted;

void exit_as_interrupted(void)
{
    signal(noted, SIG_DFL);
    raise(noted);
    _exit(SIGNAL_STATUS + noted); /* a first process outlives its own signal */
}

static void note(int number)
{
    noted = number;
    if (!deferred)
        exit_as_interrupted();
}

void interrupts_catch(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    /* Without SA_RESTART, so that a write to a full pipe cannot hold the process. */
    const struct sigaction catching = {.sa_handler = note, .sa_flags = SA_NODEFER};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &catching, NULL);
    }
}

void interrupts_defer(bool defer)
{
    deferred = defer;
}

bool was_interrupted(void)
{
    return noted != 0;
}
