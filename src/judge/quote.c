#include "judge/quote.h"

#include "format/text/text.h"
#include "format/text/utf8.h"

enum { SHOWN_LINES = 8 }; /* at each end of a long output */

static void add_spelled_out(Buffer *out, Span text)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };
    while (!span_is_empty(text)) {
        uint32_t character = 0;
        size_t width = utf8_read(text.start, span_length(text), &character);
        bool plain = width > 0 && character != BYTE_ORDER_MARK &&
                     (!is_control_character(character) || character == '\t');
        if (plain)
            buffer_add_bytes(out, text.start, width);
        else
            buffer_printf(out, "\\x%02x", (unsigned char)*text.start);
        text.start += plain ? width : 1;
    }
}

void quote_text(Buffer *out, const char *text)
{
    add_spelled_out(out, span_of(text));
}

static void add_lines(Buffer *out, const Submission *submission, const char *bytes, size_t length)
{
    Buffer text = {0};
    submission_add_output(&text, submission, bytes, length);
    for (Span rest = {text.bytes, text.bytes + text.length}; !span_is_empty(rest);) {
        buffer_add(out, "  | ");
        add_spelled_out(out, span_take_line(&rest));
        buffer_add(out, "\n");
    }
    out->failed |= text.failed;
    buffer_free(&text);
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
void quote_recording(Buffer *out, const char *title, const Submission *submission,
                     const Recording *recording)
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
    add_lines(out, submission, bytes, head);
    if (skipped)
        buffer_printf(out, "  (%zu bytes left out)\n", skipped);
    if (tail < length)
        add_lines(out, submission, bytes + tail, length - tail);
}
