#include "judge/report.h"

#include <inttypes.h>
#include <stdio.h>

#include "format/write/draw.h"
#include "judge/diagnosis/illustrate.h"
#include "judge/diagnosis/pruning.h"
#include "judge/quote.h"

static void add_ending(Buffer *out, const Execution *execution, bool is_build)
{
    int code = execution->code;
    if (execution->ending == ENDING_TIMEOUT)
        buffer_printf(out, "still running after %d ms%s", code,
                      is_build ? "" : " (see --time-limit-ms)");
    else if (execution->ending == ENDING_CPU_LIMIT)
        buffer_printf(out, "more than the limit of %d ms of processor time", code);
    else if (execution->ending == ENDING_MEMORY_LIMIT)
        buffer_printf(out, "more than the limit of %d MiB of memory%s", code,
                      is_build ? "" : " (see --memory-limit-mib)");
    else if (execution->ending == ENDING_FLOOD)
        buffer_printf(out, "stopped after more than %d bytes of output", FLOOD_BYTES);
    else if (execution->ending == ENDING_SIGNAL)
        buffer_printf(out, "killed by signal %d (%s)", code, strsignal(code));
    else if (code != 0)
        buffer_printf(out, "exit status %d", code);
    else
        buffer_add(out,
                   execution->output.total ? "output other than one whole number" : "no output");
}

void report_add_ending(Buffer *out, const Judgement *judgement)
{
    bool is_build = judgement->verdict == VERDICT_COMPILE_ERROR;
    add_ending(out, is_build ? &judgement->submission.build : &judgement->trial.failed_execution,
               is_build);
}

uint32_t report_sizes(const Judgement *judgement)
{
    const Evidence *evidence = &judgement->trial.evidence;
    uint32_t sizes = 0;
    for (int i = 0; i < evidence->count; i++)
        sizes |= 1U << evidence->attempts[i].square.size;
    return sizes;
}

/* ---- The verdict ---- */

static void add_program(Buffer *out, const Submission *submission)
{
    buffer_add(out, "program   ");
    quote_text(out, submission->name);
    if (submission->language)
        buffer_printf(out, " (%s, with %s)", submission->language->name,
                      submission->language->build[0]);
    buffer_add(out, "\n");
    if (*submission->needed_flags)
        buffer_printf(out, "flags     it builds only with %s\n", submission->needed_flags);
    buffer_printf(out, "confined  %s\n", submission->confined ? "yes" : "no");
}

static void add_peak_board(Buffer *out, const Peak *peak)
{
    buffer_printf(out, "%s, on its worst board (%dx%d)\n", peak->was_stopped ? " or more" : "",
                  peak->size, peak->size);
}

static void add_usage(Buffer *out, const Judgement *judgement)
{
    const Trial *trial = &judgement->trial;
    buffer_printf(out, "cpu time  %" PRIu64 " ms", milliseconds_of(trial->cpu_us.amount));
    add_peak_board(out, &trial->cpu_us);
    buffer_printf(out, "memory    %.1f MiB", (double)trial->memory_kib.amount / 1024);
    add_peak_board(out, &trial->memory_kib);
    if (!judgement_is_over_limits(judgement))
        return;

    Limits limits = limits_of_baekjoon(&judgement->submission);
    buffer_add(out, "\n");
    if (judgement_is_over_time(judgement))
        buffer_printf(out, "Too slow for Baekjoon, which allows this language %d ms.\n",
                      limits.cpu_ms);
    if (judgement_is_over_memory(judgement))
        buffer_printf(out, "Too much memory for Baekjoon, which allows this language %d MiB.\n",
                      limits.memory_mib);
    buffer_add(out, "This machine is not Baekjoon's, and its tests are other boards than these.\n");
    if (!trial->options.enforces_baekjoon)
        buffer_add(out, "With --limits baekjoon, its limits are verdicts.\n");
}

/* Such as "1 to 5, 8, 20". */
static void add_sizes(Buffer *out, uint32_t sizes)
{
    buffer_add(out, "sizes     N = ");
    while (sizes) {
        int first = __builtin_ctz(sizes);
        int last = first + __builtin_ctz(~(sizes >> first)) - 1;
        sizes &= ~0U << (last + 1);
        buffer_printf(out, "%d", first);
        if (last > first)
            buffer_printf(out, " to %d", last);
        buffer_add(out, sizes ? ", " : "\n");
    }
}

static void add_solution(Buffer *out, const Attempt *attempt, int moves, bool colour)
{
    const Solution *solution = &attempt->solution;
    if (solution->length == 0) {
        buffer_printf(out,
                      "\nNo path within --max-moves %d makes a tile larger than the board's own.\n",
                      moves);
        return;
    }
    buffer_printf(out, "\nHow to reach %" PRIu64 ", the most that --max-moves %d allows:\n\n",
                  rank_to_tile(solution->rank), moves);
    maxtile_board *board = square_to_board(&attempt->square);
    if (board)
        draw_path(out, board, solution->path, (size_t)solution->length, colour);
    else
        out->failed = true;
    maxtile_board_free(board);
}

static void add_board(Buffer *out, const Attempt *failure)
{
    square_add_text(out, &failure->square);
    buffer_printf(out, "\nexpected  %" PRIu64 "\n", rank_to_tile(failure->solution.rank));
}

static void add_got(Buffer *out, const Attempt *failure, const Execution *execution)
{
    buffer_add(out, "got       ");
    if (failure->verdict == VERDICT_WRONG_ANSWER)
        buffer_printf(out, "%" PRId64, failure->got);
    else
        add_ending(out, execution, false);
    buffer_add(out, "\n");
}

static void add_failure(Buffer *out, const Judgement *judgement, bool colour)
{
    static const char *const shrunk[] = {[SHRINK_NOT_TRIED] = "",
                                         [SHRINK_UNFINISHED] = ", not fully shrunk",
                                         [SHRINK_FINISHED] = ", shrunk as far as it goes"};
    const Submission *submission = &judgement->submission;
    const Attempt *failure = &judgement->early_failure;
    const Execution *execution = &judgement->early_execution;
    if (judgement->is_setup_fault) {
        buffer_add(out, ": the fault is in how the program is set up\n");
    } else {
        if (judgement->failed_stress_board)
            buffer_add(out, " on a stress board");
        else
            buffer_printf(out, " on board %d", judgement->trial.tested);
        buffer_printf(out, "%s:\n\n", shrunk[judgement->early_status]);
        add_board(out, failure);
    }
    add_got(out, failure, execution);
    add_program(out, submission);
    add_usage(out, judgement);
    if (failure->verdict != VERDICT_WRONG_ANSWER)
        quote_recording(out, "Standard output", submission, &execution->output);
    quote_recording(out, "Standard error", submission, &execution->errors);
    if (judgement->early_status == SHRINK_FINISHED)
        add_solution(out, failure, judgement->trial.options.reference->moves, colour);
}

void report_add_verdict(Buffer *out, const Judgement *judgement, bool colour)
{
    const Trial *trial = &judgement->trial;
    const Submission *submission = &judgement->submission;
    buffer_add(out, verdict_name(judgement->verdict));
    if (judgement->verdict == VERDICT_ACCEPTED) {
        buffer_printf(out, ": right on every board, of %d with --max-moves %d\n", trial->tested,
                      trial->options.reference->moves);
        add_sizes(out, report_sizes(judgement));
        add_program(out, submission);
        add_usage(out, judgement);
    } else if (judgement->verdict == VERDICT_COMPILE_ERROR) {
        buffer_add(out, ": ");
        report_add_ending(out, judgement);
        buffer_add(out, "\n");
        add_program(out, submission);
        quote_recording(out, "The compiler's output", submission, &submission->build.output);
        quote_recording(out, "The compiler's errors", submission, &submission->build.errors);
    } else {
        add_failure(out, judgement, colour);
    }
}

/* ---- The explanation ---- */

void report_add_advice(Buffer *out, const Diagnosis *diagnosis)
{
    for (int i = 0; i < 2 && (i == 0 || diagnosis->findings[i].mistake); i++) {
        const Finding *finding = &diagnosis->findings[i];
        if (i > 0)
            buffer_printf(out, "\n\nA second mistake: %s\n", mistake_name(finding->mistake));
        buffer_add(out, mistake_advice(finding->mistake));
        buffer_add(out, *finding->detail ? "\n" : "");
        /* A sanitizer's words come from the program's own output. */
        if (finding->mistake == MISTAKE_UNDEFINED_BEHAVIOUR)
            quote_text(out, finding->detail);
        else
            buffer_add(out, finding->detail);
    }
}

static void add_wrong_move(Buffer *out, const WrongMove *move)
{
    enum { BOARDS = 3, GAP = 4, LONGEST_TITLE = 8 };
    const Square *boards[BOARDS] = {&move->before, &move->right, &move->wrong};
    int size = move->before.size;
    int top_rank = square_max_rank(&move->right);
    top_rank = square_max_rank(&move->wrong) > top_rank ? square_max_rank(&move->wrong) : top_rank;
    int cell = snprintf(NULL, 0, "  %" PRIu64, rank_to_tile(top_rank));
    int width = (cell * size > LONGEST_TITLE + 2 ? cell * size : LONGEST_TITLE + 2) + GAP;

    buffer_printf(out, "\nThe first move that goes wrong is move %d of", move->number);
    for (int i = 0; i < move->number; i++)
        buffer_printf(out, "%s %s", i ? "," : "", maxtile_direction_name(move->path[i]));
    buffer_printf(out, ":\n\n  %-*s%-*s%s\n", width, "before", width, "the rule", "this mistake");
    for (int row = 0; row < size; row++) {
        for (int i = 0; i < BOARDS * size; i++) {
            int rank = boards[i / size]->ranks[row * size + i % size];
            int room = cell + (i > 0 && i % size == 0 ? width - cell * size : 0);
            if (rank)
                buffer_printf(out, "%*" PRIu64, room, rank_to_tile(rank));
            else
                buffer_printf(out, "%*s", room, ".");
        }
        buffer_add(out, "\n");
    }
}

/* The rest of a failure whose board was still being shrunk when the verdict was given. */
static void add_late_failure(Buffer *out, const Judgement *judgement)
{
    const Trial *trial = &judgement->trial;
    const Attempt *failure = &trial->evidence.failure;
    if (!square_equal(&failure->square, &judgement->early_failure.square)) {
        buffer_printf(out, "\nShrunk as far as %s:\n\n",
                      judgement->shrinking.status == SHRINK_FINISHED ? "it goes" : "time allowed");
        add_board(out, failure);
        add_got(out, failure, &trial->failed_execution);
    }
    if (failure->verdict != VERDICT_TIME_LIMIT)
        add_solution(out, failure, trial->options.reference->moves, false);
}

static void add_last_line_failure(Buffer *out, const Trial *trial)
{
    buffer_add(out, "\nIts last line, taken as its answer, is wrong too:\n\n");
    add_board(out, &trial->evidence.failure);
    add_got(out, &trial->evidence.failure, &trial->failed_execution);
    add_solution(out, &trial->evidence.failure, trial->options.reference->moves, false);
}

void report_add_explanation(Buffer *out, const Judgement *judgement)
{
    if (judgement->early_status == SHRINK_UNFINISHED)
        add_late_failure(out, judgement);
    if (judgement->last_line.evidence.failure.verdict == VERDICT_WRONG_ANSWER)
        add_last_line_failure(out, &judgement->last_line);

    const Diagnosis *diagnosis = &judgement->diagnosis;
    const Evidence *evidence = &judgement->trial.evidence;
    const char *name = mistake_name(diagnosis->findings[0].mistake);
    if (name || judgement->verdict == VERDICT_WRONG_ANSWER) {
        buffer_printf(out, "\nLikely mistake: %s\n", name ? name : "unknown");
        report_add_advice(out, diagnosis);
        buffer_add(out, "\n");
    }
    WrongMove move;
    if (model_slides_wrongly(&diagnosis->model) &&
        illustrate(&diagnosis->model, &evidence->failure, evidence->reference->moves, &move))
        add_wrong_move(out, &move);
    for (int i = 0; i < judgement->observations.count; i++) {
        buffer_add(out, i == 0 ? "\nWhat the runs show:\n- " : "- ");
        quote_text(out, judgement->observations.sentences[i]);
        buffer_add(out, "\n");
    }
}
