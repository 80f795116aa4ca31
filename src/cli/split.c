#include <inttypes.h>
#include <limits.h>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/forecast_words.h"
#include "cli/input.h"
#include "cli/output.h"
#include "split/split.h"

enum { MOVES_NOT_GIVEN = INT_MIN, DEFAULT_PIECES = 500, DEFAULT_SEARCH_NODES = 10000000 };

static bool print_pieces(const PieceSet *set)
{
    uint64_t tile = set->pieces[0].bound;
    Buffer out = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < set->count; i++) {
        pieces_add_request(&out, set, i, tile);
        ok = output_print(&out);
    }
    buffer_free(&out);
    return ok;
}

static void describe_work(const PieceSet *set, SplitForecast forecast)
{
    if (set->count == 1)
        complain("%" PRIu64 " is already proven the largest tile, so there is one piece",
                 set->pieces[0].bound);
    else if (forecast.nodes == 0)
        complain("%zu pieces; there is no telling yet how much work they hold", set->count);
    else
        complain("%zu pieces hold %s %.0e nodes, which take %s on one core here", set->count,
                 forecast.nodes < MAXTILE_MAX_FORECAST ? "about" : "over", (double)forecast.nodes,
                 duration_in_words(forecast.us).text);
}

static bool split_request(const SolveRequest *request, SplitOptions options)
{
    if (request->options.target || request->options.min_tile || request->options.first_moves) {
        complain("split proves the largest tile; remove target, min_tile and first_moves");
        return false;
    }
    if (options.max_moves == MOVES_NOT_GIVEN)
        options.max_moves = request->options.max_moves;
    maxtile_solver *solver = NULL;
    PieceSet set = {0};
    SplitForecast forecast = {0};
    maxtile_error error = maxtile_solver_new(NULL, &solver);
    if (!error)
        error = split_board(solver, request->board, &options, &set, &forecast);
    if (error)
        complain("%s", maxtile_error_text(error));
    bool ok = !error && print_pieces(&set);
    if (ok)
        describe_work(&set, forecast);
    pieces_free(&set);
    maxtile_solver_free(solver);
    return ok;
}

static ExitStatus run(int argc, char **argv)
{
    SplitOptions options = {MOVES_NOT_GIVEN, DEFAULT_PIECES, DEFAULT_SEARCH_NODES, PIECE_MAX_PATH};
    bool exponents = false;
    const Flag flags[] = {
        {"max-moves", FLAG_MOVES, &options.max_moves, "M", "0 to 10000, or unlimited (5)", 0, 0},
        {"pieces", FLAG_INT, &options.pieces, "N", "about how many, up to 1000000 (500)", 1,
         MAX_PIECES},
        {"search-nodes", FLAG_UINT64, &options.search_nodes, "N",
         "work spent on finding a good tile first (10000000)", 1, UINT64_MAX},
        {"exponents", FLAG_SWITCH, &exponents, NULL, "cells are exponents: 3 is the tile 8", 0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "split [OPTION...] [FILE]",
        .description =
            "Cuts the board in FILE, or on standard input, into /solve requests, one a line.\n"
            "Have any number of services or of 'maxtile solve --json' answer them, and give\n"
            "the replies to 'maxtile merge'.\n",
        .flags = flags,
        .max_operands = 1,
    };
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;

    Input input;
    SolveRequest request;
    input_open(&input, argc ? argv[0] : "-");
    input.exponents = exponents;
    bool ok = input_read_one(&input, &request) && split_request(&request, options);
    solve_request_free(&request);
    return input_close(&input) && ok ? STATUS_DONE : STATUS_FAILED;
}

const Command split_command = {"split", "cut one hard board into requests for many machines", run};
