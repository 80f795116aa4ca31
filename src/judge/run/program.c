#include "judge/run/program.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/run/supervisor.h"

enum { RUNS_AHEAD = 16 }; /* for each job, so that one slow board does not hold up the others */

typedef struct {
    int index;
    Square square;
    pid_t supervisor; /* 0 once the execution is filled in */
    int socket;
    Execution execution;
} ProgramRun;

static void start(ProgramRun *run, const Program *program, const Square *square)
{
    Buffer input = {0};
    if (square)
        square_add_text(&input, square);
    int sockets[2] = {-1, -1};
    errno = ENOMEM;
    bool ready = !input.failed && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) == 0;
    pid_t child = ready ? fork() : -1;
    if (child == 0) {
        close(sockets[0]);
        supervise(program, &input, sockets[1]);
    }
    run->supervisor = child > 0 ? child : 0;
    run->socket = sockets[0];
    if (child < 0) {
        run->execution = (Execution){.error = errno};
        close(sockets[0]);
    }
    close(sockets[1]);
    buffer_free(&input);
}

static void finish(ProgramRun *run)
{
    if (!run->supervisor)
        return;
    if (recv(run->socket, &run->execution, sizeof run->execution, MSG_WAITALL) !=
        sizeof run->execution)
        run->execution = (Execution){.error = ECHILD};
    close(run->socket);
    waitpid(run->supervisor, NULL, 0);
    run->supervisor = 0;
}

void program_run(const Program *program, const Square *square, Execution *execution)
{
    ProgramRun run;
    start(&run, program, square);
    finish(&run);
    *execution = run.execution;
}

/* A ring of the runs that were started and are not yet handed over. */
typedef struct {
    ProgramRun *runs;
    int capacity;
    int first;
    int end;
    int running;
} RunWindow;

static ProgramRun *run_at(const RunWindow *window, int place)
{
    return &window->runs[place % window->capacity];
}

static void finish_any(RunWindow *window)
{
    struct pollfd watched[MAX_JOBS];
    ProgramRun *runs[MAX_JOBS];
    nfds_t count = 0;
    for (int place = window->first; place < window->end; place++) {
        ProgramRun *run = run_at(window, place);
        if (run->supervisor) {
            watched[count] = (struct pollfd){run->socket, POLLIN, 0};
            runs[count++] = run;
        }
    }
    poll(watched, count, -1);
    for (nfds_t i = 0; i < count; i++)
        if (watched[i].revents) {
            finish(runs[i]);
            window->running--;
        }
}

static void cancel_all(RunWindow *window)
{
    for (int place = window->first; place < window->end; place++)
        if (run_at(window, place)->supervisor)
            shutdown(run_at(window, place)->socket, SHUT_WR);
    while (window->running > 0)
        finish_any(window);
}

bool program_run_queue(const Program *program, int jobs, const RunQueue *queue)
{
    RunWindow window = {.capacity = jobs * RUNS_AHEAD};
    window.runs = calloc((size_t)window.capacity, sizeof *window.runs);
    if (!window.runs)
        return false;
    for (int next = 0; next < queue->count || window.first < window.end;) {
        ProgramRun *oldest = run_at(&window, window.first);
        if (window.first < window.end && !oldest->supervisor) {
            window.first++;
            if (!queue->take(queue->context, oldest->index, &oldest->square, &oldest->execution))
                break;
        } else if (next < queue->count && window.running < jobs &&
                   window.end - window.first < window.capacity) {
            ProgramRun *run = run_at(&window, window.end);
            run->index = next++;
            if (queue->board_at(queue->context, run->index, &run->square)) {
                start(run, program, &run->square);
                window.running += run->supervisor != 0;
                window.end++;
            }
        } else {
            finish_any(&window);
        }
    }
    cancel_all(&window);
    free(window.runs);
    return true;
}
