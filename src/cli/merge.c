#include <inttypes.h>
#include <limits.h>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/output.h"
#include "format/write/reply.h"
#include "split/merge.h"

enum { MAX_WARNINGS = 5 };

static bool read_pieces(const char *path, PieceSet *set)
{
    Input input;
    Problem problem;
    bool ok = true;
    input_open(&input, path);
    for (SolveRequest request; ok && input_read(&input, &request); solve_request_free(&request))
        ok = pieces_take(set, &request, &problem);
    if (!input.failed && !(ok && pieces_verify(set, &problem))) {
        complain("%s: %s", input.name, problem.detail);
        input.failed = true;
    }
    return input_close(&input);
}

static bool read_replies(const char *path, Merger *merger, size_t *ignored)
{
    Input input;
    input_open(&input, path);
    Span line;
    for (size_t number = 1; input_read_line(&input, &line); number++) {
        Problem problem;
        line = span_trim(line);
        MergeStep step =
            span_is_empty(line) ? MERGE_TAKEN : merger_add_line(merger, line, &problem);
        if (step == MERGE_IGNORED && ++*ignored <= MAX_WARNINGS) {
            complain("%s, line %zu is ignored: %s", input.name, number, problem.detail);
        } else if (step == MERGE_FAILED) {
            complain("%s, line %zu: %s", input.name, number, problem.detail);
            input.failed = true;
            break;
        }
    }
    return input_close(&input);
}

static ExitStatus report(Merger *merger, const PieceSet *set, bool prints_remaining)
{
    const maxtile_result *result = merger_result(merger);
    Buffer out = {0};
    if (!prints_remaining) {
        reply_add_solve(&out, &(SolveRequest){0}, result, (Timing){.total_us = result->solve_us});
        buffer_add(&out, "\n");
    }
    bool ok = output_print(&out);
    size_t remaining = 0;
    for (size_t i = 0; ok && i < set->count; i++) {
        remaining += merger_needs(merger, i);
        if (prints_remaining && merger_needs(merger, i)) {
            pieces_add_request(&out, set, i, result->max_tile);
            ok = output_print(&out);
        }
    }
    buffer_free(&out);
    if (!ok || result->finished)
        return ok ? STATUS_DONE : STATUS_FAILED;
    complain("%zu of %zu pieces remain; %" PRIu64 " is unproven, and the answer may be up to "
             "%" PRIu64,
             remaining, set->count, result->max_tile, result->upper_bound);
    return STATUS_UNPROVEN;
}

static ExitStatus merge_files(const PieceSet *set, char **paths, bool prints_remaining)
{
    Merger *merger = merger_new(set);
    if (!merger) {
        complain("out of memory");
        return STATUS_FAILED;
    }
    size_t ignored = 0;
    bool ok = true;
    for (; ok && *paths; paths++)
        ok = read_replies(*paths, merger, &ignored);
    if (ok && ignored > MAX_WARNINGS)
        complain("%zu lines are ignored in all", ignored);
    ExitStatus status = ok ? report(merger, set, prints_remaining) : STATUS_FAILED;
    merger_free(merger);
    return status;
}

static ExitStatus run(int argc, char **argv)
{
    bool prints_remaining = false;
    const Flag flags[] = {
        {"remaining", FLAG_SWITCH, &prints_remaining, NULL,
         "print the pieces that are still to do instead", 0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "merge [OPTION...] PIECES RESULTS...",
        .description =
            "Prints the /solve reply for a whole board. PIECES is all that 'maxtile split'\n"
            "printed, and RESULTS hold the replies so far, one a line in any order. Exits 3\n"
            "while the tile is unproven.\n",
        .flags = flags,
        .max_operands = INT_MAX,
    };
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;
    if (argc < 2) {
        complain("give the file of pieces and the file of replies; see 'maxtile merge --help'");
        return STATUS_USAGE;
    }
    PieceSet set = {0};
    status =
        read_pieces(argv[0], &set) ? merge_files(&set, argv + 1, prints_remaining) : STATUS_FAILED;
    pieces_free(&set);
    return status;
}

const Command merge_command = {"merge", "join the replies to a split into the answer", run};
