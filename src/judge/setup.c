#include "judge/setup.h"

#include "format/text/text.h"

/* Each needs at most one move, in any direction, so a faulty search still gets it right. Their
 * answers all differ, which exposes a program that always prints the same. */
static const Square easy_boards[] = {
    {2, {5, 5, 5, 0}},
    {3, {7, 7, 2, 7, 3, 0, 0, 0, 4}},
    {4, {2, 3, 0, 0, 0, 8, 8, 0, 0, 8, 0, 0, 0, 0, 4, 0}},
    {3, {0, 2, 0, 0, 10, 0, 3, 0, 0}},
};

static Span span_of_recording(const Recording *recording)
{
    return (Span){recording->bytes, recording->bytes + recording->length};
}

static bool misses_a_file(const Execution *execution)
{
    Span errors = span_of_recording(&execution->errors);
    return span_has(errors, "FileNotFound") || span_has(errors, "NoSuchFile") ||
           span_has(errors, "ENOENT") || span_has(errors, ".txt");
}

/* Whether the tile is the first or the last number of the output, or has a line to itself. */
static bool holds_answer(const Recording *output, uint64_t tile)
{
    Span text = span_of_recording(output);
    bool is_first = true;
    bool is_last = false;
    for (const char *at = text.start; at < text.end; at++) {
        const char *start = at;
        while (at < text.end && (is_digit(*at) || (at > start && *at == '.' && at + 1 < text.end &&
                                                   is_digit(at[1]))))
            at++;
        if (at == start)
            continue;
        int64_t number = 0;
        is_last =
            verdict_read_answer(start, (size_t)(at - start), &number) && number == (int64_t)tile;
        bool is_alone =
            (start == text.start || start[-1] == '\n') && at < text.end && is_one_of(*at, "\r\n");
        if (is_last && (is_first || is_alone))
            return true;
        is_first = false;
    }
    return is_last;
}

static bool have_same_output(const Execution *a, const Execution *b)
{
    return a->output.total == b->output.total &&
           memcmp(a->output.bytes, b->output.bytes, a->output.length) == 0;
}

/* The set-up mistakes that would account for this run, as bits from MISTAKE_CANNOT_START on. */
static unsigned faults_of(const Attempt *attempt, const Execution *run, const Execution *first,
                          bool opens_files)
{
    bool ended_well = execution_succeeded(run);
    bool wants_file = misses_a_file(run) || (opens_files && run->errors.total == 0);
    bool has_answer = holds_answer(&run->output, rank_to_tile(attempt->solution.rank));
    bool crashed = attempt->verdict == VERDICT_RUNTIME_ERROR;
    const bool shown[] = {
        [MISTAKE_CANNOT_START] = !run->read_input && crashed && !wants_file,
        [MISTAKE_IGNORES_INPUT] = !run->read_input && !verdict_is_limit(attempt->verdict),
        [MISTAKE_CONSTANT_OUTPUT] = ended_well && run->output.total && have_same_output(run, first),
        [MISTAKE_NO_OUTPUT] = ended_well && run->output.total == 0,
        [MISTAKE_EXTRA_OUTPUT] = ended_well && has_answer,
        [MISTAKE_EXIT_STATUS] =
            crashed && run->ending == ENDING_EXIT && has_answer && !run->errors.total,
    };
    unsigned faults = 0;
    for (Mistake mistake = MISTAKE_CANNOT_START; mistake <= MISTAKE_EXIT_STATUS; mistake++)
        faults |= (unsigned)shown[mistake] << (mistake - MISTAKE_CANNOT_START);
    return faults;
}

Mistake setup_find_fault(Trial *trial, bool opens_files)
{
    const Execution *first = &trial->failed_execution;
    unsigned faults = faults_of(&trial->evidence.failure, first, first, opens_files);
    for (size_t i = 0; i < sizeof easy_boards / sizeof *easy_boards && faults; i++) {
        Execution run;
        Attempt attempt = trial_try(trial, &easy_boards[i], &run);
        faults &= trial->error ? 0 : faults_of(&attempt, &run, first, opens_files);
    }
    return faults ? MISTAKE_CANNOT_START + __builtin_ctz(faults) : MISTAKE_UNKNOWN;
}
