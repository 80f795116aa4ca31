#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "generator/series.h"
#include "judge/diagnose.h"
#include "judge/report.h"
#include "judge/shrink.h"

enum {
    EASY_TIME_LIMIT_MS = 10000,
    HARD_TIME_LIMIT_MS = 120000,
    MAX_TIME_LIMIT_MS = 3600000,
    SHRINK_BUDGET_MS = 60000
};

typedef struct {
    Program program;
    int count;
    bool json;
    bool shows_progress;
} Settings;

static int run_program(void *context, const Square *square, Execution *execution)
{
    const Settings *settings = context;
    return program_run(&settings->program, square, execution);
}

static void clear_progress(const Settings *settings)
{
    if (settings->shows_progress)
        fputs("\r\033[K", stderr);
}

static void show_progress(void *context, const Trial *trial, const Square *square)
{
    const Settings *settings = context;
    if (!settings->shows_progress)
        return;
    clear_progress(settings);
    if (trial->phase == PHASE_TESTING)
        fprintf(stderr, "board %d of %d", trial->tested, settings->count);
    else
        fprintf(stderr, "%s, run %d",
                trial->phase == PHASE_SHRINKING ? "shrinking" : "looking for the cause",
                trial->attempt_count + 1);
    fprintf(stderr, " (%dx%d) ", square->size, square->size);
}

static void complain_of(const char *program, int error)
{
    const char *hint = "";
    if (error == ENOENT && access(program, F_OK) == 0)
        hint = strchr(program, '/') ? " (the interpreter on its #! line is missing)"
                                    : " (put ./ before a program in this folder)";
    else if (error == EACCES || error == ENOEXEC)
        hint = " (compile it, or put its interpreter first, as in: -- python3 sol.py)";
    else if (error == ENOENT && strchr(program, ' '))
        hint = " (no shell is used: give the program and its arguments as separate words)";
    complain("cannot run '%s': %s%s", program, strerror(error), hint);
}

static bool print_report(Trial *trial, const Settings *settings, Buffer *out)
{
    /* People get the failing board at once, since a diagnosis takes many more runs. */
    if (!settings->json && !trial->error) {
        clear_progress(settings);
        report_add_verdict(out, trial, output_takes_colour());
        if (!output_print(out))
            return false;
    }

    bool has_answers = trial->failure.verdict == VERDICT_WRONG_ANSWER;
    Suspect suspect = has_answers ? diagnose(trial) : (Suspect){.mistake = MISTAKE_UNKNOWN};
    clear_progress(settings);
    if (trial->error) {
        complain_of(settings->program.argv[0], trial->error);
        return false;
    }
    if (settings->json)
        report_add_json(out, trial, &suspect);
    else if (has_answers)
        report_add_diagnosis(out, &suspect);
    return output_print(out);
}

static ExitStatus judge(const TrialOptions *options, const Settings *settings)
{
    Trial trial;
    trial_open(&trial, options);
    trial_test(&trial, settings->count);
    Verdict verdict = trial.failure.verdict;
    /* Each step towards a smaller board that times out takes the whole limit. */
    if (verdict == VERDICT_TIME_LIMIT)
        shrink(&trial, 2 * settings->program.time_limit_ms);
    else if (verdict != VERDICT_ACCEPTED)
        shrink(&trial, SHRINK_BUDGET_MS);

    Buffer out = {0};
    bool printed = print_report(&trial, settings, &out);
    buffer_free(&out);
    trial_close(&trial);
    return printed && verdict == VERDICT_ACCEPTED ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run(int argc, char **argv)
{
    Settings settings = {.program.argv = argv, .shows_progress = output_takes_progress()};
    TrialOptions options = {EASY_MOVES, SERIES_DEFAULT_SEED, run_program, show_progress, &settings};
    const Flag flags[] = {
        {"max-moves", FLAG_INT, &options.moves, "M", "the move budget; 10 is the hard version (5)",
         1, HARD_MOVES},
        {"seed", FLAG_UINT64, &options.seed, "S", "which series of boards (1)", 0, UINT64_MAX},
        {"count", FLAG_INT, &settings.count, "C", "how many boards (one round of all sizes)", 1,
         SERIES_MAX_COUNT},
        {"time-limit-ms", FLAG_INT, &settings.program.time_limit_ms, "MS",
         "for each board (10000, or 120000 above 5 moves)", 1, MAX_TIME_LIMIT_MS},
        {"json", FLAG_SWITCH, &settings.json, NULL, "print the outcome as one JSON object", 0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "judge [OPTION...] -- PROGRAM [ARG...]",
        .description =
            "Tests a solution of Baekjoon 12100 or 12094. The program is run once for each\n"
            "board: it reads N and N rows, and prints the largest tile. If it fails, shows\n"
            "a small failing board, the right moves and the likely mistake.\n"
            "This is no sandbox: the program runs with all of your rights.\n",
        .flags = flags,
        .max_operands = INT_MAX,
        .operand_ends_flags = true,
    };
    ExitStatus status;
    if (!flags_read(&usage, &argc, argv, &status))
        return status;
    if (argc == 0) {
        complain("name the program to judge, as in: maxtile judge -- ./a.out");
        return STATUS_USAGE;
    }
    if (!settings.count)
        settings.count = series_length(&(SeriesOptions){0}, options.moves);
    if (!settings.program.time_limit_ms)
        settings.program.time_limit_ms =
            options.moves <= EASY_MOVES ? EASY_TIME_LIMIT_MS : HARD_TIME_LIMIT_MS;
    return judge(&options, &settings);
}

const Command judge_command = {"judge", "test a solution, and find where and why it is wrong", run};
