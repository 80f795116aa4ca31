#include "cli/command.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/output.h"
#include "read/path.h"
#include "write/draw.h"
#include "write/reply.h"

/* Before any input is awaited, since a file name in its place is an easy mistake. */
static bool check_path(const char *path)
{
    Buffer moves = {0};
    Problem problem;
    bool valid = path_add_text(&moves, span_of(path), &problem);
    buffer_free(&moves);
    if (!valid)
        complain("%s", problem.detail);
    return valid;
}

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

static bool replay_file(const char *path, const char *file, bool json)
{
    const QueryOption option = {"path", strlen("path"), path, strlen(path)};
    Input input;
    input_open(&input, file);
    Buffer out = {0};
    bool printed = true;
    RequestText text;
    for (bool first = true; printed && input_next(&input, &text); first = false) {
        text.query = &option;
        text.query_count = 1;
        ReplayRequest request;
        Problem problem;
        if (request_read_replay(&text, &request, &problem))
            add_replay(&out, &request, json, first);
        else
            input_refuse(&input, &problem);
        replay_request_free(&request);
        printed = output_print(&out);
    }
    buffer_free(&out);
    return input_close(&input) && printed;
}

static ExitStatus run(int argc, char **argv)
{
    bool json = false;
    const Flag flags[] = {
        {"json", FLAG_SWITCH, &json, NULL, "print the /replay reply instead", 0, 0},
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
    if (!check_path(argv[0]))
        return STATUS_USAGE;
    return replay_file(argv[0], argc > 1 ? argv[1] : "-", json) ? STATUS_DONE : STATUS_FAILED;
}

const Command replay_command = {"replay", "draw a board after each move of a path", run};
