#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/judge_boards.h"
#include "cli/judge_operands.h"
#include "cli/output.h"
#include "cli/processors.h"
#include "judge/generator/series.h"
#include "judge/report.h"
#include "judge/report_json.h"
#include "judge/report_table.h"
#include "judge/run/janitor.h"

enum { EASY_TIME_LIMIT_MS = 10000, HARD_TIME_LIMIT_MS = 120000, MAX_TIME_LIMIT_MS = 3600000 };

typedef struct {
    TrialOptions options;
    TestBoards boards;
    int time_limit_ms;
    bool json;
    bool shows_progress;

    char *const *command; /* or else the solutions */
    PathList solutions;
    char workspace[PATH_MAX]; /* "" if nothing is built */

    int current;
    int accepted;
    int name_width;
    Buffer out;
} JudgeSession;

static bool has_several(const JudgeSession *session)
{
    return session->solutions.count > 1;
}

static void clear_progress(const JudgeSession *session)
{
    if (session->shows_progress)
        fputs("\r\033[K", stderr);
}

static void show_progress(void *context, const Trial *trial)
{
    const JudgeSession *session = context;
    if (!session->shows_progress)
        return;
    clear_progress(session);
    if (has_several(session))
        fprintf(stderr, "solution %d of %d: ", session->current + 1, session->solutions.count);
    int boards = test_boards_source(&session->boards).count;
    if (trial->phase == TRIAL_BUILDING)
        fputs("building ", stderr);
    else if (trial->phase == TRIAL_TESTING)
        fprintf(stderr, "board %d of %d ", trial->tested + (trial->tested < boards), boards);
    else
        fprintf(stderr, "%s, run %d ",
                trial->phase == TRIAL_SHRINKING ? "shrinking" : "looking for the cause",
                trial->evidence.count + 1);
}

/* Returns false if the output cannot be written. */
static bool judge_and_report(JudgeSession *session, Judgement *judgement)
{
    Buffer *out = &session->out;
    bool is_full_report = !session->json && !has_several(session);
    judgement_decide(judgement, test_boards_source(&session->boards));
    /* People get the failing board at once, since a diagnosis takes many more runs. */
    if (is_full_report && judgement_has_verdict(judgement)) {
        clear_progress(session);
        report_add_verdict(out, judgement, output_takes_colour());
        if (!output_print(out))
            return false;
    }
    judgement_explain(judgement);
    clear_progress(session);

    if (judgement_has_verdict(judgement))
        session->accepted += judgement->verdict == VERDICT_ACCEPTED;
    else
        complain("%s", judgement->submission.obstacle);
    if (!judgement_has_verdict(judgement) && !has_several(session))
        return true;
    if (is_full_report)
        report_add_explanation(out, judgement);
    else if (session->json)
        report_add_json(out, judgement);
    else
        report_add_table_row(out, judgement, session->name_width);
    return output_print(out);
}

static bool judge_current(JudgeSession *session)
{
    Judgement judgement = {0};
    Submission *submission = &judgement.submission;
    trial_open(&judgement.trial, &submission->program, &session->options);
    if (session->command)
        submission_of_command(submission, session->command, session->time_limit_ms);
    else
        submission_of_file(submission, session->solutions.paths[session->current],
                           session->workspace, session->time_limit_ms);
    bool printed = judge_and_report(session, &judgement);
    judgement_close(&judgement);
    return printed;
}

/* Returns whether all were accepted. */
static bool judge_all(JudgeSession *session)
{
    int count = session->command ? 1 : session->solutions.count;
    bool has_table = has_several(session) && !session->json;
    if (has_table)
        session->name_width = report_add_table_head(&session->out, &session->solutions);
    bool printing = output_print(&session->out);
    for (; session->current < count && printing; session->current++)
        printing = judge_current(session);
    if (has_table && printing) {
        buffer_printf(&session->out, "\n%d of %d accepted.%s\n", session->accepted, count,
                      session->accepted < count ? " Judge a solution alone for its full report."
                                                : "");
        printing = output_print(&session->out);
    }
    return printing && session->accepted == count;
}

/* Commands and executables can be judged where no folder is writable. */
static bool make_workspace(JudgeSession *session)
{
    bool builds = false;
    for (int i = 0; i < session->solutions.count; i++)
        builds |= !submission_is_executable(session->solutions.paths[i]);
    if (!builds)
        return true;
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/maxtile-XXXXXX", parent);
    if (mkdtemp(pattern) && realpath(pattern, session->workspace))
        return true;
    complain("cannot make a folder in %s to build in (see TMPDIR): %s", parent, strerror(errno));
    return false;
}

static bool judge_in_workspace(JudgeSession *session)
{
    if (!make_workspace(session))
        return false;
    if (!janitor_start(*session->workspace ? session->workspace : NULL)) {
        complain("cannot start a process: %s", strerror(errno));
        remove(session->workspace);
        return false;
    }
    bool accepted = judge_all(session);
    janitor_stop();
    return accepted;
}

static ExitStatus judge(JudgeSession *session, char *const *operands, int moves,
                        const Buffer *tests)
{
    if (!*operands) {
        complain("name the program to judge, as in: maxtile judge sol.py");
        return STATUS_USAGE;
    }
    Reference reference;
    reference_open(&reference, moves);
    session->options.reference = session->boards.reference = &reference;
    session->boards.seed = session->options.seed;
    if (!session->boards.series_count)
        session->boards.series_count = series_length(&(SeriesOptions){0}, moves);
    if (!session->time_limit_ms)
        session->time_limit_ms = moves <= EASY_MOVES ? EASY_TIME_LIMIT_MS : HARD_TIME_LIMIT_MS;

    bool all_listed = session->command || operands_list_solutions(operands, &session->solutions);
    bool accepted = test_boards_open(&session->boards, tests) && judge_in_workspace(session);
    test_boards_close(&session->boards);
    path_list_free(&session->solutions);
    buffer_free(&session->out);
    reference_close(&reference);
    return all_listed && accepted ? STATUS_DONE : STATUS_FAILED;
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
        .options = {NULL, SERIES_DEFAULT_SEED, available_processors(), show_progress, &session},
        .shows_progress = output_takes_progress(),
    };
    int moves = EASY_MOVES;
    Buffer tests = {0};
    const Flag flags[] = {
        {"max-moves", FLAG_INT, &moves, "M", "the move budget; 10 is the hard version (5)", 1,
         HARD_MOVES},
        {"tests", FLAG_TEXTS, &tests, "PATH",
         "boards to try first: a file, or a folder of .in files; may repeat", 0, 0},
        {"seed", FLAG_UINT64, &session.options.seed, "S", "which series of boards (1)", 0,
         UINT64_MAX},
        {"count", FLAG_INT, &session.boards.series_count, "C",
         "how many of them, over all sizes (360, or 175 above 5 moves)", 1, SERIES_MAX_COUNT},
        {"time-limit-ms", FLAG_INT, &session.time_limit_ms, "MS",
         "for each board (10000, or 120000 above 5 moves)", 1, MAX_TIME_LIMIT_MS},
        {"jobs", FLAG_INT, &session.options.jobs, "N", "boards to run at once (all processors)", 1,
         MAX_JOBS},
        {"json", FLAG_SWITCH, &session.json, NULL, "print one JSON object a solution", 0, 0},
        {0},
    };
    const Usage usage = {
        .synopsis = "judge [OPTION...] SOURCE-OR-FOLDER...\n"
                    "       maxtile judge [OPTION...] -- PROGRAM [ARG...]",
        .description =
            "Tests solutions of Baekjoon 12100 or 12094: executables, or source files in C,\n"
            "C++, Java, Python, JavaScript, Kotlin, Rust or Go. A program is run once for\n"
            "each board: it reads N and N rows, and prints the largest tile. If it fails,\n"
            "shows a small failing board, the right moves and the likely mistake.\n"
            "This is no sandbox: the programs run with all of your rights.\n",
        .flags = flags,
        .max_operands = INT_MAX,
        .starts_command = operand_may_start_command,
    };
    const char *after_dashes = word_after_dashes(argv);
    ExitStatus status;
    if (flags_read(&usage, &argc, argv, &status)) {
        if (argc > 0 && (argv[0] == after_dashes || operands_are_command(argv)))
            session.command = argv;
        status = judge(&session, argv, moves, &tests);
    }
    buffer_free(&tests);
    return status;
}

const Command judge_command = {"judge", "test solutions, and find where and why they are wrong",
                               run};
