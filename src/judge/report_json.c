#include "judge/report_json.h"

#include <inttypes.h>

#include "format/write/reply.h"
#include "judge/diagnosis/pruning.h"
#include "judge/grade.h"
#include "judge/report.h"

static void add_name(Buffer *out, const char *member, const char *name)
{
    buffer_add(out, member);
    if (name)
        buffer_add_json_string(out, name);
    else
        buffer_add(out, "null");
}

/* Frees the text. */
static void add_text(Buffer *out, const char *member, Buffer *text)
{
    buffer_add(out, member);
    buffer_add_json_bytes(out, text->bytes ? text->bytes : "", text->length);
    out->failed |= text->failed;
    buffer_free(text);
}

static void add_answers(Buffer *out, const Attempt *failure)
{
    maxtile_board *board = square_to_board(&failure->square);
    buffer_add(out, ",\"board\":");
    if (board)
        reply_add_board(out, board);
    else
        out->failed = true;
    maxtile_board_free(board);

    buffer_printf(out, ",\"expected\":%" PRIu64, rank_to_tile(failure->solution.rank));
    if (failure->verdict == VERDICT_WRONG_ANSWER)
        buffer_printf(out, ",\"got\":%" PRId64, failure->got);
    else
        buffer_add(out, ",\"got\":null");
    buffer_add(out, ",\"path\":");
    reply_add_path(out, failure->solution.path, (size_t)failure->solution.length);
}

static void add_explanation(Buffer *out, const Judgement *judgement)
{
    Buffer text = {0};
    bool has_ending =
        judgement->verdict != VERDICT_WRONG_ANSWER && judgement->verdict != VERDICT_ACCEPTED;
    if (has_ending)
        report_add_ending(&text, judgement);
    if (!has_ending || judgement->diagnosis.findings[0].mistake) {
        buffer_add(&text, has_ending ? ". " : "");
        report_add_advice(&text, &judgement->diagnosis);
    }
    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] == '\n')
            text.bytes[i] = ' ';
    add_text(out, ",\"explanation\":", &text);
}

static void add_streams(Buffer *out, const Submission *submission, const Execution *execution)
{
    Buffer text = {0};
    submission_add_output(&text, submission, execution->output.bytes, execution->output.length);
    add_text(out, ",\"stdout\":", &text);
    submission_add_output(&text, submission, execution->errors.bytes, execution->errors.length);
    add_text(out, ",\"stderr\":", &text);
}

static void add_lists(Buffer *out, const Judgement *judgement, bool is_accepted)
{
    buffer_add(out, ",\"observations\":[");
    for (int i = 0; i < judgement->observations.count; i++)
        add_name(out, i ? "," : "", judgement->observations.sentences[i]);
    buffer_add(out, is_accepted ? "],\"sizes\":[" : "],\"sizes\":null");
    for (uint32_t sizes = is_accepted ? report_sizes(judgement) : 0; sizes; sizes &= sizes - 1)
        buffer_printf(out, "%d%s", __builtin_ctz(sizes), sizes & (sizes - 1) ? "," : "]");
}

static void add_usage(Buffer *out, const Judgement *judgement)
{
    const Trial *trial = &judgement->trial;
    if (trial->cpu_us.size)
        buffer_printf(out, ",\"cpu_ms\":%" PRIu64 ",\"memory_kib\":%" PRIu64 ",\"over_limits\":%s",
                      milliseconds_of(trial->cpu_us.amount), trial->memory_kib.amount,
                      judgement_is_over_limits(judgement) ? "true" : "false");
    else
        buffer_add(out, ",\"cpu_ms\":null,\"memory_kib\":null,\"over_limits\":null");
}

void report_add_json(Buffer *out, const Judgement *judgement)
{
    const Submission *submission = &judgement->submission;
    const Trial *trial = &judgement->trial;
    bool has_verdict = judgement_has_verdict(judgement);
    bool has_failure = judgement_has_failure(judgement);
    bool is_accepted = has_verdict && judgement->verdict == VERDICT_ACCEPTED;

    const char *no_verdict = submission->is_missing ? GRADE_NO_SOLUTION : NULL;
    add_name(out, "{\"verdict\":", has_verdict ? verdict_name(judgement->verdict) : no_verdict);
    if (has_failure)
        add_answers(out, &trial->evidence.failure);
    else
        buffer_add(out, ",\"board\":null,\"expected\":null,\"got\":null,\"path\":null");
    add_name(out, ",\"likely_mistake\":", mistake_name(judgement->diagnosis.findings[0].mistake));
    if (has_verdict && (!is_accepted || judgement->diagnosis.findings[0].mistake))
        add_explanation(out, judgement);
    else
        add_name(out, ",\"explanation\":", has_verdict ? NULL : submission->obstacle);
    if (has_verdict && !is_accepted)
        add_streams(out, submission, has_failure ? &trial->failed_execution : &submission->build);
    else
        buffer_add(out, ",\"stdout\":null,\"stderr\":null");
    buffer_printf(out, ",\"boards\":%d", trial->tested);
    add_name(out, ",\"program\":", submission->name);
    add_lists(out, judgement, is_accepted);
    add_usage(out, judgement);
    buffer_printf(out, ",\"confined\":%s", submission->confined ? "true" : "false");
    add_name(out,
             ",\"needed_flags\":", *submission->needed_flags ? submission->needed_flags : NULL);
    buffer_add(out, "}\n");
}
