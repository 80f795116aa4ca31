#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/processors.h"
#include "thread/clock.h"
#include "write/reply.h"

enum { MOVES_NOT_GIVEN = INT_MIN, MAX_MEMORY_MIB = 65536, PROGRESS_EVERY_US = 250000 };

/* Those that are not given leave a request's own options alone. */
typedef struct {
    int max_moves;
    int time_limit_ms;
    int search_limit_ms;
    uint64_t target;
    uint64_t min_tile;
    bool exponents;
    bool any_path;
    bool first_moves;
    bool json;
} Settings;

typedef struct {
    const Settings *settings;
    maxtile_solver *solver;
    Buffer out;
    bool shows_progress;
    uint64_t started_us;  /* on the current board */
    uint64_t progress_us; /* how long after that progress was last drawn; 0 for never */
    size_t boards;
    bool unproven;
    bool failed;
    bool stopped; /* no further board is to be solved */
} Session;

static atomic_bool interrupted;

static void note_interrupt(int number)
{
    (void)number;
    interrupted = true;
}

static bool keep_going(void *context, const maxtile_result *so_far)
{
    Session *session = context;
    uint64_t elapsed_us = clock_now_us() - session->started_us;
    if (session->shows_progress && elapsed_us >= session->progress_us + PROGRESS_EVERY_US) {
        session->progress_us = elapsed_us;
        fprintf(stderr, "\r\033[Kbest %" PRIu64 ", at most %" PRIu64 ", %.1f s (Ctrl-C stops)",
                so_far->max_tile, so_far->upper_bound, (double)elapsed_us / 1e6);
    }
    return !interrupted;
}

static void apply_settings(const Settings *settings, maxtile_options *options)
{
    if (settings->max_moves != MOVES_NOT_GIVEN)
        options->max_moves = settings->max_moves;
    if (settings->time_limit_ms)
        options->time_limit_ms = settings->time_limit_ms;
    if (settings->target)
        options->target = settings->target;
    if (settings->search_limit_ms)
        options->search_limit_ms = settings->search_limit_ms;
    if (settings->min_tile)
        options->min_tile = settings->min_tile;
    options->first_moves |= settings->first_moves;
    /* Plain output shows no path. But under a target, another path may end on a larger tile. */
    if (settings->any_path || (!settings->json && !options->target))
        options->shortest = false;
}

/* Ctrl-C is caught only here. At any other time all answers are out, and it may simply kill. */
static maxtile_error search(Session *session, SolveRequest *request, const maxtile_result **result)
{
    struct sigaction catching = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    struct sigaction before;
    request->options.keep_going = keep_going;
    request->options.context = session;
    session->progress_us = 0;
    sigaction(SIGINT, &catching, &before);
    maxtile_error error = maxtile_solve(session->solver, request->board, &request->options, result);
    sigaction(SIGINT, &before, NULL);
    if (session->progress_us)
        fputs("\r\033[K", stderr);
    return error;
}

static void add_first_moves(Buffer *out, const maxtile_result *result)
{
    for (int move = 0; move < MAXTILE_DIRECTIONS; move++) {
        const maxtile_result *after = result->first_moves[move];
        buffer_printf(out, " %s=", maxtile_direction_name(move));
        if (after)
            buffer_add_number(out, after->max_tile);
        buffer_add(out, !after ? "-" : after->status == MAXTILE_TIME_LIMIT ? "?" : "");
    }
}

static void add_answer(Session *session, const SolveRequest *request, const maxtile_result *result)
{
    Buffer *out = &session->out;
    if (session->settings->json) {
        reply_add_solve(out, request, result,
                        (Timing){.total_us = clock_now_us() - session->started_us});
    } else if (result->status == MAXTILE_UNREACHABLE) {
        buffer_add(out, maxtile_status_name(result->status));
    } else {
        buffer_add_number(out, result->max_tile);
        if (request->options.first_moves)
            add_first_moves(out, result);
    }
    buffer_add(out, "\n");
}

static void answer(Session *session, SolveRequest *request)
{
    apply_settings(session->settings, &request->options);
    const maxtile_result *result = NULL;
    maxtile_error error = search(session, request, &result);
    session->boards++;
    if (error)
        complain("%s", maxtile_error_text(error));
    else
        add_answer(session, request, result);
    if (error || !output_print(&session->out)) {
        session->failed = session->stopped = true;
        return;
    }
    if (result->status == MAXTILE_TIME_LIMIT) {
        session->unproven = true;
        complain("board %zu: %s; %" PRIu64 " is unproven, and the answer may be up to %" PRIu64,
                 session->boards, interrupted ? "interrupted" : "out of time", result->max_tile,
                 result->upper_bound);
    } else if (interrupted) {
        signal(SIGINT, SIG_DFL); /* the tile was proven, but boards may be left */
        raise(SIGINT);
    }
    session->stopped = interrupted;
}

/* A bad board ends its file, so that the file's answers never slip out of line with its boards. */
static void solve_file(Session *session, const char *path)
{
    Input input;
    input_open(&input, path);
    input.exponents = session->settings->exponents;
    for (SolveRequest request; !session->stopped && input_read(&input, &request);) {
        session->started_us = clock_now_us();
        answer(session, &request);
        solve_request_free(&request);
    }
    session->failed |= !input_close(&input);
}

static ExitStatus solve_files(const Settings *settings, const maxtile_config *config, char **paths)
{
    Session session = {.settings = settings, .shows_progress = output_takes_progress()};
    maxtile_error error = maxtile_solver_new(config, &session.solver);
    if (error) {
        complain("%s", maxtile_error_text(error));
        return STATUS_FAILED;
    }
    if (!*paths)
        solve_file(&session, "-");
    for (; *paths && !session.stopped; paths++)
        solve_file(&session, *paths);
    buffer_free(&session.out);
    maxtile_solver_free(session.solver);
    return session.failed ? STATUS_FAILED : session.unproven ? STATUS_UNPROVEN : STATUS_DONE;
}

static ExitStatus run(int argc, char **argv)
{
    Settings settings = {.max_moves = MOVES_NOT_GIVEN};
    maxtile_config config = MAXTILE_CONFIG_INIT;
    config.threads = available_processors();
    int memory_mib = MAXTILE_DEFAULT_MEMORY >> 20;
    const Flag flags[] = {
        {"max-moves", FLAG_MOVES, &settings.max_moves, "M", "0 to 10000, or unlimited (5)", 0, 0},
        {"json", FLAG_SWITCH, &settings.json, NULL, "print the /solve reply, with the path", 0, 0},
        {"time-limit-ms", FLAG_INT, &settings.time_limit_ms, "MS", "for each board (none)", 1,
         INT_MAX},
        {"search-limit-ms", FLAG_INT, &settings.search_limit_ms, "MS",
         "the same, as the command never queues", 1, INT_MAX},
        {"target", FLAG_TILE, &settings.target, "T", "stop at this tile", 0, 0},
        {"min-tile", FLAG_TILE, &settings.min_tile, "T",
         "print 'unreachable' if this tile is out of reach", 0, 0},
        {"exponents", FLAG_SWITCH, &settings.exponents, NULL,
         "cells are exponents: 3 is the tile 8", 0, 0},
        {"any-path", FLAG_SWITCH, &settings.any_path, NULL, "accept a path that is not shortest", 0,
         0},
        {"first-moves", FLAG_SWITCH, &settings.first_moves, NULL,
         "also solve each of the four opening moves", 0, 0},
        {"threads", FLAG_INT, &config.threads, "N", "for one long search (all processors)", 1,
         MAXTILE_MAX_THREADS},
        {"memory-mib", FLAG_INT, &memory_mib, "MIB", "the most that the search holds (64)",
         MAXTILE_MIN_MEMORY >> 20, MAX_MEMORY_MIB},
        {"kernel", FLAG_KERNEL, &config.kernel, "K", "portable, avx2, avx512 or neon (the fastest)",
         0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "solve [OPTION...] [FILE...]",
        .description =
            "Prints the largest tile of each board in the files, or on standard input, one a\n"
            "line. A board is the judge's text, a grid, CSV, JSON, a literal from source code\n"
            "or a saved game. Ctrl-C prints the best tile so far.\n",
        .flags = flags,
        .max_operands = INT_MAX,
    };
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;
    config.memory_bytes = (size_t)memory_mib << 20;
    return solve_files(&settings, &config, argv);
}

const Command solve_command = {"solve", "print the largest tile of each board", run};
