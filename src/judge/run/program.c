#include "judge/run/program.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>

#include "judge/run/supervisor.h"

enum { RUNS_AHEAD = 16 }; /* for each job, so that one slow board does not hold up the others */

typedef struct {
    int index;
    Square square;
    Supervisor supervisor; /* its pid is 0 once the execution is filled in */
    Execution execution;
} ProgramRun;

void program_run(const Program *program, const Square *square, Execution *execution)
{
    Supervisor supervisor;
    if (supervisor_start(&supervisor, program, square))
        supervisor_finish(&supervisor, execution);
    else
        *execution = (Execution){.error = errno};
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
        if (run->supervisor.pid) {
            watched[count] = (struct pollfd){run->supervisor.socket, POLLIN, 0};
            runs[count++] = run;
        }
    }
    poll(watched, count, -1);
    for (nfds_t i = 0; i < count; i++)
        if (watched[i].revents) {
            supervisor_finish(&runs[i]->supervisor, &runs[i]->execution);
            window->running--;
        }
}

static void cancel_all(RunWindow *window)
{
    for (int place = window->first; place < window->end; place++)
        if (run_at(window, place)->supervisor.pid)
            supervisor_cancel(&run_at(window, place)->supervisor);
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
        if (window.first < window.end && !oldest->supervisor.pid) {
            window.first++;
            if (!queue->take(queue->context, oldest->index, &oldest->square, &oldest->execution))
                break;
        } else if (next < queue->count && window.running < jobs &&
                   window.end - window.first < window.capacity) {
            ProgramRun *run = run_at(&window, window.end);
            run->index = next++;
            if (queue->board_at(queue->context, run->index, &run->square)) {
                if (supervisor_start(&run->supervisor, program, &run->square))
                    window.running++;
                else
                    run->execution = (Execution){.error = errno};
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
