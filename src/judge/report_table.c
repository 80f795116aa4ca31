#include "judge/report_table.h"

#include <inttypes.h>
#include <stdio.h>

#include "judge/quote.h"

#define COLUMNS "  %-13s  %-25s  %8s  %8s"

enum { MAX_NAME_WIDTH = 56 };

/* Returns about how many columns of a terminal the name takes: two for each character of three
 * bytes or more, as for Korean. */
static int add_name(Buffer *out, const char *name)
{
    size_t start = out->length;
    quote_text(out, name);
    int width = 0;
    for (size_t i = start; i < out->length; i++) {
        unsigned char byte = (unsigned char)out->bytes[i];
        width += byte >= 0xE0 ? 2 : (byte & 0xC0) != 0x80;
    }
    return width;
}

int report_add_table_head(Buffer *out, const char *title, const PathList *names)
{
    int widest = (int)strlen(title);
    for (int i = 0; i < names->count; i++) {
        size_t length = out->length;
        int width = add_name(out, names->paths[i]);
        out->length = length;
        widest = width > widest && width <= MAX_NAME_WIDTH ? width : widest;
    }
    buffer_printf(out, "%-*s" COLUMNS "  smallest failing board\n", widest, title, "verdict",
                  "likely mistake", "slowest", "memory");
    return widest;
}

void report_add_table_row(Buffer *out, const char *name, const Grade *grade, int name_width)
{
    int width = add_name(out, name);
    buffer_printf(out, "%*s", width < name_width ? name_width - width : 0, "");

    char slowest[32] = "-";
    char memory[32] = "-";
    if (grade->was_measured) {
        snprintf(slowest, sizeof slowest, "%" PRIu64 " ms", grade->cpu_ms);
        snprintf(memory, sizeof memory, "%" PRIu64 " MiB", (grade->memory_kib + 1023) / 1024);
    }
    const char *unnamed = grade->has_failure ? "unknown" : "-";
    buffer_printf(out, COLUMNS "  ",
                  grade_is(grade, GRADE_NOT_JUDGED) ? "not judged" : grade->verdict,
                  grade->mistake ? grade->mistake : unnamed, slowest, memory);
    if (grade->board.size > 0)
        buffer_add(out, square_brief(&grade->board).text);
    else
        buffer_add(out, grade->over_limits ? "- (beyond Baekjoon's limits on this machine)" : "-");
    buffer_add(out, "\n");
}
