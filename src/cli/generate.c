#include "cli/command.h"
#include "cli/flags.h"
#include "cli/generate_files.h"
#include "cli/output.h"
#include "judge/generator/series.h"

static bool print_boards(const SeriesOptions *options, Reference *reference, int count)
{
    Buffer text = {0};
    bool printing = true;
    for (int index = 0; index < count && printing; index++) {
        Square square = series_board(options, reference, index);
        square_add_text(&text, &square);
        text.failed |= reference->failed;
        printing = output_print(&text);
    }
    buffer_free(&text);
    return printing;
}

static ExitStatus run(int argc, char **argv)
{
    SeriesOptions options = {.seed = SERIES_DEFAULT_SEED};
    int moves = EASY_MOVES;
    int count = 0;
    const char *folder = NULL;
    const Flag flags[] = {
        {"size", FLAG_INT, &options.size, "N", "only boards of N by N, up to 20 (all sizes)", 1,
         SQUARE_MAX_SIZE},
        {"count", FLAG_INT, &count, "C", "how many boards (as many as the judge uses)", 1,
         SERIES_MAX_COUNT},
        {"seed", FLAG_UINT64, &options.seed, "S", "which series of boards (1)", 0, UINT64_MAX},
        {"max-moves", FLAG_INT, &moves, "M", "the move budget to make them for, up to 10 (5)", 1,
         HARD_MOVES},
        {"out", FLAG_TEXT, &folder, "DIR",
         "write .in and .ans files under DIR/sample and DIR/secret", 0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "generate [OPTION...]",
        .description =
            "Prints the boards that 'maxtile judge' tests with, small ones first, in the\n"
            "judge's format. 'maxtile solve' prints their answers.\n"
            "With --out, writes a problem package's tests: all different, of all sizes, and\n"
            "chosen to catch the most mistakes. It never overwrites a file.\n",
        .flags = flags,
    };
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;
    if (!count)
        count = series_length(&options, moves);
    Reference reference;
    reference_open(&reference, moves);
    bool done = folder ? generate_files(folder, &options, &reference, count)
                       : print_boards(&options, &reference, count);
    reference_close(&reference);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Command generate_command = {"generate", "print test boards, or write them as test files",
                                  run};
