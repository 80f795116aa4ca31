#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "base/clock.h"
#include "cli/command.h"
#include "cli/flags.h"
#include "cli/forecast_words.h"
#include "cli/input.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/processors.h"
#include "format/write/reply.h"

enum { MOVES_NOT_GIVEN = INT_MIN, MAX_MEMORY_MIB = 65536, PROGRESS_EVERY_US = 250000 };
enum { PROGRESS_COLUMNS = 79 }; /* a line that wraps could not be redrawn */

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
    int threads;
    int size;
    bool keep_going;
    const char *id;
} SolveFlags;

typedef struct {
    const SolveFlags *given;
    maxtile_solver *solver;
    Buffer out;
    bool shows_progress;
    uint64_t started_us;  /* on the current board */
    uint64_t progress_us; /* how long after that progress was last drawn; 0 for never */
    size_t boards;
    bool unproven;
    bool failed;
    bool stopped; /* no further board is to be solved */
} SolveRun;

static void draw_progress(const maxtile_result *so_far, uint64_t elapsed_us)
{
    char forecast[sizeof(Duration) + sizeof ",  left"] = "";
    if (so_far->remaining_nodes)
        snprintf(forecast, sizeof forecast, ", %s left",
                 duration_in_words(so_far->remaining_us).text);
    char line[256];
    snprintf(line, sizeof line,
             "best %" PRIu64 ", at most %" PRIu64 ", depth %d, %.1f s%s (Ctrl-C stops)",
             so_far->max_tile, so_far->upper_bound, so_far->depth, (double)elapsed_us / 1e6,
             forecast);
    fprintf(stderr, "\r\033[K%.*s", PROGRESS_COLUMNS, line);
}

static bool report_progress(void *context, const maxtile_result *so_far)
{
    SolveRun *run = context;
    uint64_t elapsed_us = clock_now_us() - run->started_us;
    if (run->shows_progress && elapsed_us >= run->progress_us + PROGRESS_EVERY_US) {
        run->progress_us = elapsed_us;
        draw_progress(so_far, elapsed_us);
    }
    return !was_interrupted();
}

static void apply_flags(const SolveFlags *given, maxtile_options *options)
{
    if (given->max_moves != MOVES_NOT_GIVEN)
        options->max_moves = given->max_moves;
    if (given->time_limit_ms)
        options->time_limit_ms = given->time_limit_ms;
    if (given->target)
        options->target = given->target;
    if (given->search_limit_ms)
        options->search_limit_ms = given->search_limit_ms;
    if (given->min_tile)
        options->min_tile = given->min_tile;
    options->first_moves |= given->first_moves;
    /* Plain output shows no path. But under a target, another path may end on a larger tile. */
    if (given->any_path || (!given->json && !options->target))
        options->shortest = false;
}

static maxtile_error search(SolveRun *run, SolveRequest *request, const maxtile_result **result)
{
    request->options.keep_going = report_progress;
    request->options.context = run;
    run->progress_us = 0;
    maxtile_error error = maxtile_solve(run->solver, request->board, &request->options, result);
    if (run->progress_us)
        fputs("\r\033[K", stderr);
    return error;
}

static void add_tile(Buffer *out, const maxtile_result *result)
{
    if (result->status == MAXTILE_UNREACHABLE)
        buffer_add(out, maxtile_status_name(result->status));
    else
        buffer_add_number(out, result->max_tile);
}

static void add_first_moves(Buffer *out, const maxtile_result *result)
{
    for (int move = 0; move < MAXTILE_DIRECTIONS; move++) {
        const maxtile_result *after = result->first_moves[move];
        buffer_printf(out, " %s=", maxtile_direction_name(move));
        if (after)
            add_tile(out, after);
        buffer_add(out, !after ? "-" : after->status == MAXTILE_TIME_LIMIT ? "?" : "");
    }
}

static void add_answer(SolveRun *run, const SolveRequest *request, const maxtile_result *result)
{
    Buffer *out = &run->out;
    if (run->given->json) {
        SolveRequest echoed = *request;
        echoed.id = run->given->id ? (char *)run->given->id : request->id;
        echoed.id_is_number &= !run->given->id;
        reply_add_solve(out, &echoed, result,
                        (Timing){.total_us = clock_now_us() - run->started_us});
    } else {
        add_tile(out, result);
        if (request->options.first_moves)
            add_first_moves(out, result);
    }
    buffer_add(out, "\n");
}

static void print(SolveRun *run)
{
    if (!output_print(&run->out))
        run->failed = run->stopped = true;
}

/* A signal waits for the best tile so far to be printed. At any other time all answers are out. */
static void answer(SolveRun *run, SolveRequest *request)
{
    apply_flags(run->given, &request->options);
    run->started_us = clock_now_us();
    const maxtile_result *result = NULL;
    interrupts_defer(true);
    maxtile_error error = search(run, request, &result);
    if (error) {
        complain("%s", maxtile_error_text(error));
        run->failed = run->stopped = true;
        return;
    }
    add_answer(run, request, result);
    print(run);
    bool unproven = result->status == MAXTILE_TIME_LIMIT;
    if (unproven && !run->stopped)
        complain("board %zu: %s; %" PRIu64 " is unproven, and the answer may be up to %" PRIu64,
                 run->boards, was_interrupted() ? "interrupted" : "out of time", result->max_tile,
                 result->upper_bound);
    if (unproven && !run->stopped && !was_interrupted())
        complain("%s", advice_after_timeout(&request->options, result).text);
    interrupts_defer(was_interrupted()); /* `timeout` sends its signal twice */
    if (was_interrupted() && !unproven)  /* boards may be left, so this is no success */
        exit_as_interrupted();
    run->unproven |= unproven;
    run->stopped |= was_interrupted();
}

static void answer_bad_line(SolveRun *run, const Problem *problem)
{
    if (run->given->json)
        reply_add_problem(&run->out, problem);
    else
        buffer_printf(&run->out, "error: %s", problem->detail);
    buffer_add(&run->out, "\n");
    run->failed = true;
    print(run);
}

/* A bad board ends its file, so that the file's answers never slip out of line with its boards. */
static void solve_file(SolveRun *run, const char *path)
{
    Input input;
    input_open(&input, path);
    input.exponents = run->given->exponents;
    input.reader.size = run->given->size;
    input.reader.keep_going = run->given->keep_going;
    for (SolveRequest request; !run->stopped && input_read(&input, &request);) {
        run->boards++;
        if (request.board)
            answer(run, &request);
        else
            answer_bad_line(run, &input.problem);
        solve_request_free(&request);
    }
    run->failed |= !input_close(&input);
}

static ExitStatus solve_files(const SolveFlags *given, const maxtile_config *config, char **paths)
{
    SolveRun run = {.given = given, .shows_progress = output_takes_progress()};
    maxtile_error error = maxtile_solver_new(config, &run.solver);
    if (error) {
        complain("cannot start: %s; lower --threads or --memory-mib", maxtile_error_text(error));
        return STATUS_FAILED;
    }
    if (maxtile_solver_threads(run.solver) < given->threads)
        complain("only %d of the %d threads fit in %zu MiB; raise --memory-mib to use them all",
                 maxtile_solver_threads(run.solver), given->threads, config->memory_bytes >> 20);
    if (!*paths)
        solve_file(&run, "-");
    for (; *paths && !run.stopped; paths++)
        solve_file(&run, *paths);
    buffer_free(&run.out);
    maxtile_solver_free(run.solver);
    return run.failed ? STATUS_FAILED : run.unproven ? STATUS_UNPROVEN : STATUS_DONE;
}

static ExitStatus solve(int argc, char **argv)
{
    SolveFlags given = {.max_moves = MOVES_NOT_GIVEN};
    maxtile_config config = MAXTILE_CONFIG_INIT;
    int memory_mib = MAXTILE_DEFAULT_MEMORY >> 20;
    const Flag flags[] = {
        {"max-moves", FLAG_MOVES, &given.max_moves, "M", "0 to 10000, or unlimited (5)", 0, 0},
        {"json", FLAG_SWITCH, &given.json, NULL, "print the /solve reply, with the path", 0, 0},
        {"time-limit-ms", FLAG_INT, &given.time_limit_ms, "MS", "for each board (none)", 1,
         INT_MAX},
        {"search-limit-ms", FLAG_INT, &given.search_limit_ms, "MS",
         "for each board's search (none)", 1, INT_MAX},
        {"target", FLAG_TILE, &given.target, "T", "stop at this tile", 0, 0},
        {"min-tile", FLAG_TILE, &given.min_tile, "T",
         "print 'unreachable' if this tile is out of reach", 0, 0},
        {"exponents", FLAG_SWITCH, &given.exponents, NULL, "cells are exponents: 3 is the tile 8",
         0, 0},
        {"size", FLAG_INT, &given.size, "N", "cut rows without size lines into N by N boards", 1,
         MAXTILE_MAX_SIDE},
        {"keep-going", FLAG_SWITCH, &given.keep_going, NULL,
         "answer a bad line of JSON with an error line", 0, 0},
        {"id", FLAG_TEXT, &given.id, "TEXT", "echo this in each --json reply", 0, 0},
        {"any-path", FLAG_SWITCH, &given.any_path, NULL, "accept a path that is not shortest", 0,
         0},
        {"first-moves", FLAG_SWITCH, &given.first_moves, NULL,
         "also solve each of the four opening moves", 0, 0},
        {"threads", FLAG_INT, &given.threads, "N", "for one long search (all processors)", 1,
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
            "or a saved game; prose around it is skipped. Ctrl-C, SIGTERM and SIGHUP print\n"
            "the best tile so far.\n",
        .flags = flags,
        .max_operands = INT_MAX,
    };
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;
    if (given.id && strlen(given.id) > ID_MAX_BYTES) {
        complain("--id takes at most %d bytes", ID_MAX_BYTES);
        return STATUS_USAGE;
    }
    config.threads = given.threads ? given.threads : available_processors();
    config.memory_bytes = (size_t)memory_mib << 20;
    interrupts_catch();
    return solve_files(&given, &config, argv);
}

const Command solve_command = {"solve", "print the largest tile of each board", solve};
