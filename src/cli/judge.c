/* `maxtile judge`: reads the options, and prepares the boards and the workspace. */
#include <limits.h>
#include <stdlib.h>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/judge_class.h"
#include "cli/judge_operands.h"
#include "cli/judge_solutions.h"
#include "cli/judge_workspace.h"
#include "cli/output.h"
#include "cli/processors.h"
#include "judge/generator/series.h"
#include "judge/run/janitor.h"

enum { EASY_TIME_LIMIT_MS = 10000, HARD_TIME_LIMIT_MS = 120000, MAX_TIME_LIMIT_MS = 3600000 };
enum { MAX_MEMORY_LIMIT_MIB = 1 << 20 };

/* What the command line asks for, beside what goes straight into the session. */
typedef struct {
    char *const *operands; /* ends with NULL */
    bool is_command;       /* the operands are the words of one command */
    int moves;
    Buffer tests; /* paths, each with its NUL */
    const char *limits;
    const char *sandbox;
    const char *report;
} JudgeRequest;

static bool is(const char *value, const char *word)
{
    return value && strcmp(value, word) == 0;
}

static bool are_one_folder(const char *a, const char *b)
{
    char real_a[PATH_MAX];
    char real_b[PATH_MAX];
    return realpath(a, real_a) && realpath(b, real_b) && strcmp(real_a, real_b) == 0;
}

/* Complains and returns false if the request makes no sense. */
static bool check_request(const JudgeRequest *request)
{
    const char *first = request->operands[0];
    const char *sandbox = request->sandbox;
    if (request->limits && !is(request->limits, "baekjoon"))
        complain("--limits must be baekjoon, not '%s' (for your own, see --cpu-limit-ms and "
                 "--memory-limit-mib)",
                 request->limits);
    else if (!is(sandbox, "auto") && !is(sandbox, "on") && !is(sandbox, "off"))
        complain("--sandbox must be auto, on or off, not '%s'", sandbox);
    else if (request->report && (!*request->report || !first || request->operands[1]))
        complain("--report takes a folder to write, and then one class's folder, as in: "
                 "maxtile judge --report grades class/");
    else if (request->report && !files_is_folder(first))
        complain("'%s' is no folder: --report needs the class as one, so unpack a download first",
                 first);
    else if (request->report && are_one_folder(request->report, first))
        complain("--report needs a folder of its own, or its files would count as students");
    else if (!first)
        complain("name the program to judge, as in: maxtile judge sol.py");
    else
        return true;
    return false;
}

/* A class is other people's code, so even its executables are confined. */
static Confinement confinement_for(const JudgeRequest *request, const Solutions *solutions)
{
    if (is(request->sandbox, "off"))
        return CONFINE_NOTHING;
    if (is(request->sandbox, "on") || request->report)
        return CONFINE_EVERYTHING;
    return solutions_have_sources(solutions, CONFINE_SOURCES) ? CONFINE_SOURCES : CONFINE_NOTHING;
}

static void hide_inputs(const JudgeRequest *request, Workspace *workspace)
{
    const Buffer *tests = &request->tests;
    for (size_t at = 0; at < tests->length; at += strlen(tests->bytes + at) + 1)
        judge_workspace_hide(workspace, tests->bytes + at);
    for (char *const *operand = request->operands; *operand && !request->is_command; operand++)
        judge_workspace_hide(workspace, *operand);
}

/* Returns whether all were accepted. */
static bool judge_in_workspace(const JudgeRequest *request, const Solutions *solutions,
                               JudgeSession *session)
{
    Confinement confinement = confinement_for(request, solutions);
    /* Commands and executables can be judged where no folder is writable. */
    bool needs_folder = confinement != CONFINE_NOTHING || request->report ||
                        solutions_have_sources(solutions, confinement);
    hide_inputs(request, &session->workspace);
    if (!judge_workspace_open(&session->workspace, needs_folder, confinement,
                              is(request->sandbox, "on")))
        return false;
    bool accepted;
    if (request->report)
        accepted = class_judge(request->operands[0], request->report, session);
    else if (request->is_command)
        accepted = solutions_judge_command(request->operands, session);
    else
        accepted = solutions_judge(solutions, session);
    janitor_stop();
    return accepted;
}

/* The clock must not stop a program that is still within its processor time. */
static int default_time_limit_ms(int moves, int cpu_limit_ms)
{
    int usual_ms = moves <= EASY_MOVES ? EASY_TIME_LIMIT_MS : HARD_TIME_LIMIT_MS;
    return usual_ms > 2 * cpu_limit_ms ? usual_ms : 2 * cpu_limit_ms;
}

static ExitStatus judge(const JudgeRequest *request, JudgeSession *session)
{
    TrialOptions *options = &session->options;
    Workspace *workspace = &session->workspace;
    Reference reference;
    reference_open(&reference, request->moves);
    options->reference = session->boards.reference = &reference;
    options->enforces_baekjoon = request->limits != NULL;
    session->boards.seed = options->seed;
    if (!session->boards.series_count)
        session->boards.series_count = series_length(&(SeriesOptions){0}, request->moves);
    if (!workspace->time_limit_ms)
        workspace->time_limit_ms = default_time_limit_ms(request->moves, options->limits.cpu_ms);
    workspace->memory_ceiling_mib = judge_share_memory(&options->jobs, options->limits.memory_mib);

    Solutions solutions = {0};
    bool all_found =
        request->report || request->is_command || solutions_find(&solutions, request->operands);
    bool accepted = test_boards_open(&session->boards, &request->tests) &&
                    judge_in_workspace(request, &solutions, session);
    test_boards_close(&session->boards);
    solutions_free(&solutions);
    workspace_close(workspace);
    buffer_free(&session->out);
    reference_close(&reference);
    return all_found && accepted ? STATUS_DONE : STATUS_FAILED;
}

static const char *word_after_dashes(char *const *argv)
{
    while (*argv && strcmp(*argv, "--") != 0)
        argv++;
    return *argv ? argv[1] : NULL;
}

static ExitStatus run(int argc, char **argv)
{
    JudgeSession session = {
        .options = {.seed = SERIES_DEFAULT_SEED, .jobs = available_processors()},
        .shows_progress = output_takes_progress(),
    };
    TrialOptions *options = &session.options;
    JudgeRequest request = {.operands = argv, .moves = EASY_MOVES, .sandbox = "auto"};
    const Flag flags[] = {
        {"max-moves", FLAG_INT, &request.moves, "M", "the move budget; 10 is the hard version (5)",
         1, HARD_MOVES},
        {"tests", FLAG_TEXTS, &request.tests, "PATH",
         "boards to try first: a file, or a folder of .in files; may repeat", 0, 0},
        {"seed", FLAG_UINT64, &options->seed, "S", "which series of boards (1)", 0, UINT64_MAX},
        {"count", FLAG_INT, &session.boards.series_count, "C",
         "how many of them, over all sizes (360, or 175 above 5 moves)", 1, SERIES_MAX_COUNT},
        {"limits", FLAG_TEXT, &request.limits, "baekjoon",
         "fail a program beyond Baekjoon's time or memory for its language", 0, 0},
        {"cpu-limit-ms", FLAG_INT, &options->limits.cpu_ms, "MS",
         "your own limit on processor time, for each board", 1, MAX_TIME_LIMIT_MS},
        {"memory-limit-mib", FLAG_INT, &options->limits.memory_mib, "MIB",
         "your own limit on memory (else a run is stopped at 4 GiB or less)", 1,
         MAX_MEMORY_LIMIT_MIB},
        {"time-limit-ms", FLAG_INT, &session.workspace.time_limit_ms, "MS",
         "by the clock, for each board (10000, or 120000 above 5 moves)", 1, MAX_TIME_LIMIT_MS},
        {"explain-ms", FLAG_INT, &options->explain_ms, "MS",
         "how long to look for a failure's cause (60000)", 1, MAX_TIME_LIMIT_MS},
        {"sandbox", FLAG_TEXT, &request.sandbox, "WHEN",
         "auto: confine sources if possible; on: all, or refuse; off (auto)", 0, 0},
        {"report", FLAG_TEXT, &request.report, "DIR",
         "grade a class: write DIR/grades.csv, and feedback for each student", 0, 0},
        {"jobs", FLAG_INT, &options->jobs, "N", "the most boards to run at once (all processors)",
         1, MAX_JOBS},
        {"json", FLAG_SWITCH, &session.json, NULL, "print one JSON object a solution", 0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "judge [OPTION...] SOURCE-OR-FOLDER...\n"
                    "       maxtile judge [OPTION...] --report DIR CLASS-FOLDER\n"
                    "       maxtile judge [OPTION...] -- PROGRAM [ARG...]",
        .description =
            "Tests solutions of Baekjoon 12100 or 12094: executables, or source files in C,\n"
            "C++, Java, Python, JavaScript, Kotlin, Rust or Go. A program is run once for\n"
            "each board: it reads N and N rows, and prints the largest tile. If it fails,\n"
            "shows a small failing board, the right moves and the likely mistake.\n"
            "With --report, each file, folder or zip in CLASS-FOLDER is one student.\n"
            "Source files are built and run in a sandbox if bubblewrap is installed.\n"
            "Whatever is not confined runs with all of your rights.\n",
        .flags = flags,
        .max_operands = INT_MAX,
        .starts_command = operand_may_start_command,
    };
    const char *after_dashes = word_after_dashes(argv);
    ExitStatus status;
    if (flags_read(&usage, &argc, argv, &status)) {
        request.is_command =
            argc > 0 && !request.report && (argv[0] == after_dashes || operands_are_command(argv));
        status = check_request(&request) ? judge(&request, &session) : STATUS_USAGE;
    }
    buffer_free(&request.tests);
    return status;
}

const Command judge_command = {"judge", "test solutions, and find where and why they are wrong",
                               run};
