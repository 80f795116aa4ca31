#include "cli/command.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "generator/series.h"

static ExitStatus print_boards(const SeriesOptions *options, int moves, int count)
{
    Reference reference;
    Buffer text = {0};
    reference_open(&reference, moves);
    bool printing = true;
    for (int index = 0; index < count && printing; index++) {
        Square square = series_board(options, &reference, index);
        square_add_text(&text, &square);
        text.failed |= reference.failed;
        printing = output_print(&text);
    }
    buffer_free(&text);
    reference_close(&reference);
    return printing ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run(int argc, char **argv)
{
    SeriesOptions options = {.seed = SERIES_DEFAULT_SEED};
    int moves = EASY_MOVES;
    int count = 0;
    const Flag flags[] = {
        {"size", FLAG_INT, &options.size, "N", "only boards of N by N, up to 20 (all sizes)", 1,
         SQUARE_MAX_SIZE},
        {"count", FLAG_INT, &count, "C", "how many boards (as many as the judge uses)", 1,
         SERIES_MAX_COUNT},
        {"seed", FLAG_UINT64, &options.seed, "S", "which series of boards (1)", 0, UINT64_MAX},
        {"max-moves", FLAG_INT, &moves, "M", "the move budget to make them for, up to 10 (5)", 1,
         HARD_MOVES},
        {0},
    };
    const Usage usage = {
        .synopsis = "generate [OPTION...]",
        .description =
            "Prints the boards that 'maxtile judge' tests with, small ones first, in the\n"
            "judge's format. 'maxtile solve' prints their answers.\n",
        .flags = flags,
    };
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;
    return print_boards(&options, moves, count ? count : series_length(&options, moves));
}

const Command generate_command = {"generate", "print test boards in the judge's format", run};
