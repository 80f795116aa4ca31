#include "cli/command.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/output.h"
#include "format/read/path.h"
#include "format/write/draw.h"
#include "format/write/reply.h"

static void add_replay(Buffer *out, const ReplayRequest *request, bool json, bool first)
{
    if (json) {
        reply_add_replay(out, request);
        buffer_add(out, "\n");
    } else {
        buffer_add(out, first ? "" : "\n");
        draw_path(out, request->board, request->path, request->path_length, output_takes_colour());
    }
}

static bool replay_boards(Input *input, const Buffer *moves, bool json)
{
    Buffer out = {0};
    bool printed = true;
    SolveRequest read;
    for (bool first = true; printed && input_read(input, &read); first = false) {
        const ReplayRequest request = {read.board, (uint8_t *)moves->bytes, moves->length,
                                       read.warnings};
        Problem problem;
        if (replay_check_length(&request, &problem))
            add_replay(&out, &request, json, first);
        else
            input_refuse(input, &problem);
        solve_request_free(&read);
        out.failed |= moves->failed;
        printed = output_print(&out);
    }
    buffer_free(&out);
    return input_close(input) && printed;
}

static ExitStatus run(int argc, char **argv)
{
    bool json = false;
    bool exponents = false;
    int size = 0;
    const Flag flags[] = {
        {"json", FLAG_SWITCH, &json, NULL, "print the /replay reply instead", 0, 0},
        {"exponents", FLAG_SWITCH, &exponents, NULL, "cells are exponents: 3 is the tile 8", 0, 0},
        {"size", FLAG_INT, &size, "N", "cut rows without size lines into N by N boards", 1,
         MAXTILE_MAX_SIDE},
        {0},
    };
    const Usage usage = {
        .synopsis = "replay [OPTION...] PATH [FILE]",
        .description = "Draws the board in FILE, or on standard input, after each move. PATH is\n"
                       "letters, such as LURD, or names, such as left,up.\n",
        .flags = flags,
        .max_operands = 2,
    };
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;
    if (argc == 0) {
        complain("give the moves, as in: maxtile replay LURD board.txt");
        return STATUS_USAGE;
    }
    /* Before any input is awaited, since a file name in the path's place is an easy mistake. */
    Buffer moves = {0};
    Problem problem;
    if (path_add_text(&moves, span_of(argv[0]), &problem)) {
        Input input;
        input_open(&input, argc > 1 ? argv[1] : "-");
        input.exponents = exponents;
        input.reader.size = size;
        status = replay_boards(&input, &moves, json) ? STATUS_DONE : STATUS_FAILED;
    } else {
        complain("%s", problem.detail);
        status = STATUS_USAGE;
    }
    buffer_free(&moves);
    return status;
}

const Command replay_command = {"replay", "draw a board after each move of a path", run};
