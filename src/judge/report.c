#include "judge/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "text/utf8.h"
#include "write/draw.h"
#include "write/reply.h"

enum { SHOWN_LINES = 8 }; /* at each end of a long output */

typedef struct {
    char text[96];
} Reason;

/* What the program did in the failing run. */
static Reason reason_for(const Trial *trial)
{
    const Execution *execution = &trial->failed_execution;
    int code = execution->code;
    Reason reason;
    size_t size = sizeof reason.text;
    if (trial->failure.verdict == VERDICT_WRONG_ANSWER)
        snprintf(reason.text, size, "%" PRId64, trial->failure.got);
    else if (execution->ending == ENDING_TIMEOUT)
        snprintf(reason.text, size, "still running after %d ms (see --time-limit-ms)", code);
    else if (execution->ending == ENDING_FLOOD)
        snprintf(reason.text, size, "stopped after more than %d bytes of output", FLOOD_BYTES);
    else if (execution->ending == ENDING_SIGNAL)
        snprintf(reason.text, size, "killed by signal %d (%s)", code, strsignal(code));
    else if (code != 0)
        snprintf(reason.text, size, "exit status %d", code);
    else
        snprintf(reason.text, size, "%s",
                 execution->output.total ? "output other than one whole number" : "no output");
    return reason;
}

/* ---- Text ---- */

/* Indents each line, and spells out bytes that are invalid, invisible or command a terminal. */
static void add_quoted_lines(Buffer *out, const char *bytes, size_t length)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };
    for (size_t at = 0; at < length;) {
        if (at == 0 || bytes[at - 1] == '\n')
            buffer_add(out, "  | ");
        uint32_t character = 0;
        size_t width = utf8_read(bytes + at, length - at, &character);
        bool plain = width > 0 && character != BYTE_ORDER_MARK &&
                     (!is_control_character(character) || character == '\n' || character == '\t');
        if (plain)
            buffer_add_bytes(out, bytes + at, width);
        else
            buffer_printf(out, "\\x%02x", (unsigned char)bytes[at]);
        at += plain ? width : 1;
    }
    if (length > 0 && bytes[length - 1] != '\n')
        buffer_add(out, "\n");
}

static size_t end_of_first_lines(const char *bytes, size_t end)
{
    size_t at = 0;
    for (int lines = 0; at < end && lines < SHOWN_LINES; at++)
        lines += bytes[at] == '\n';
    return at;
}

static size_t start_of_last_lines(const char *bytes, size_t start, size_t end)
{
    int lines = 0;
    for (size_t at = end; at > start + 1; at--)
        if (bytes[at - 2] == '\n' && ++lines == SHOWN_LINES)
            return at - 1;
    return start;
}

/* Shows both ends: Java names an exception on its first line, and Python on its last. */
static void add_recording(Buffer *out, const char *title, const Recording *recording)
{
    const char *bytes = recording->bytes;
    size_t length = recording->length;
    if (length == 0)
        return;
    bool has_gap = recording->total > length;
    size_t head = end_of_first_lines(bytes, has_gap ? RECORDING_SIZE / 2 : length);
    size_t tail = start_of_last_lines(bytes, has_gap ? RECORDING_SIZE / 2 : head, length);
    size_t skipped = recording->total - head - (length - tail);

    buffer_printf(out, "\n%s:\n", title);
    add_quoted_lines(out, bytes, head);
    if (skipped)
        buffer_printf(out, "  (%zu bytes left out)\n", skipped);
    add_quoted_lines(out, bytes + tail, length - tail);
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

void report_add_verdict(Buffer *out, const Trial *trial, bool colour)
{
    const Attempt *failure = &trial->failure;
    if (failure->verdict == VERDICT_ACCEPTED) {
        buffer_printf(out, "accepted: right on every board, of %d with --max-moves %d\n",
                      trial->tested, trial->options.moves);
        return;
    }
    buffer_printf(out, "%s on board %d, %s:\n\n", verdict_name(failure->verdict), trial->tested,
                  trial->shrinking_cut_short ? "shrunk as far as time allowed"
                                             : "shrunk as far as it goes");
    square_add_text(out, &failure->square);
    buffer_printf(out, "\nexpected  %" PRIu64 "\ngot       %s\n",
                  rank_to_tile(failure->solution.rank), reason_for(trial).text);
    if (failure->verdict != VERDICT_WRONG_ANSWER)
        add_recording(out, "Standard output", &trial->failed_execution.output);
    add_recording(out, "Standard error", &trial->failed_execution.errors);
    add_solution(out, failure, trial->options.moves, colour);
}

static void add_explanation(Buffer *out, const Suspect *suspect)
{
    buffer_add(out, mistake_advice(suspect->mistake));
    if (*suspect->detail)
        buffer_printf(out, "\n%s", suspect->detail);
}

void report_add_diagnosis(Buffer *out, const Suspect *suspect)
{
    const char *name = mistake_name(suspect->mistake);
    buffer_printf(out, "\nLikely mistake: %s\n", name ? name : "unknown");
    add_explanation(out, suspect);
    buffer_add(out, "\n");
}

/* ---- JSON ---- */

static void add_json_answers(Buffer *out, const Attempt *failure)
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

static void add_json_explanation(Buffer *out, const Trial *trial, const Suspect *suspect)
{
    Buffer text = {0};
    if (trial->failure.verdict == VERDICT_WRONG_ANSWER)
        add_explanation(&text, suspect);
    else
        buffer_add(&text, reason_for(trial).text);
    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] == '\n')
            text.bytes[i] = ' ';
    buffer_add(out, ",\"explanation\":");
    buffer_add_json_bytes(out, text.bytes, text.length);
    out->failed |= text.failed;
    buffer_free(&text);
}

static void add_json_failure(Buffer *out, const Trial *trial, const Suspect *suspect)
{
    add_json_answers(out, &trial->failure);
    const char *name = mistake_name(suspect->mistake);
    if (name)
        buffer_printf(out, ",\"likely_mistake\":\"%s\"", name);
    else
        buffer_add(out, ",\"likely_mistake\":null");
    add_json_explanation(out, trial, suspect);

    const Execution *execution = &trial->failed_execution;
    buffer_add(out, ",\"stdout\":");
    buffer_add_json_bytes(out, execution->output.bytes, execution->output.length);
    buffer_add(out, ",\"stderr\":");
    buffer_add_json_bytes(out, execution->errors.bytes, execution->errors.length);
}

void report_add_json(Buffer *out, const Trial *trial, const Suspect *suspect)
{
    buffer_printf(out, "{\"verdict\":\"%s\"", verdict_name(trial->failure.verdict));
    if (trial->failure.verdict == VERDICT_ACCEPTED)
        buffer_add(out, ",\"board\":null,\"expected\":null,\"got\":null,\"path\":null,"
                        "\"likely_mistake\":null,\"explanation\":null,"
                        "\"stdout\":null,\"stderr\":null");
    else
        add_json_failure(out, trial, suspect);
    buffer_printf(out, ",\"boards\":%d}\n", trial->tested);
}
