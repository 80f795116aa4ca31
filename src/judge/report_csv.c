#include "judge/report_csv.h"

#include <inttypes.h>

#include "format/text/text.h"
#include "judge/quote.h"

void report_add_csv_head(Buffer *out)
{
    buffer_add(out, "\xEF\xBB\xBF"); /* without the byte order mark, Excel garbles Hangul */
    buffer_add(out, "student,verdict,likely_mistake,cpu_ms,memory_kib,program,feedback\r\n");
}

/* Excel in East Asian languages takes the full-width signs too. */
static bool starts_formula(Span text)
{
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    span_take_all(&text, " \t\"");
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (span_starts_with(text, signs[i]))
            return true;
    return false;
}

/* An apostrophe before a formula makes it text. A cell may also start after a semicolon or a tab:
 * where the decimal sign is a comma, Excel splits lines at semicolons, even between quotes. */
static void add_text_cell(Buffer *out, const char *raw)
{
    Buffer text = {0};
    quote_text(&text, raw);
    buffer_add(out, "\"");
    bool may_start_cell = true;
    for (Span rest = buffer_from(&text, 0); !span_is_empty(rest); rest.start++) {
        if (may_start_cell && starts_formula(rest))
            buffer_add(out, "'");
        if (*rest.start == '"')
            buffer_add(out, "\"");
        buffer_add_bytes(out, rest.start, 1);
        may_start_cell = is_one_of(*rest.start, ";\t");
    }
    buffer_add(out, "\"");
    out->failed |= text.failed;
    buffer_free(&text);
}

void report_add_csv_row(Buffer *out, const char *student, const Grade *grade, const char *program,
                        const char *feedback)
{
    add_text_cell(out, student);
    buffer_printf(out, ",%s,%s,", grade->verdict, grade->mistake ? grade->mistake : "");
    if (grade->was_measured)
        buffer_printf(out, "%" PRIu64 ",%" PRIu64 ",", grade->cpu_ms, grade->memory_kib);
    else
        buffer_add(out, ",,");
    add_text_cell(out, program);
    buffer_add(out, ",");
    add_text_cell(out, feedback);
    buffer_add(out, "\r\n");
}
