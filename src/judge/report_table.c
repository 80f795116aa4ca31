#include "judge/report_table.h"

#include <inttypes.h>
#include <stdio.h>

#include "judge/quote.h"

#define COLUMNS "  %-13s  %-25s  %8s"

enum { MAX_NAME_WIDTH = 48, MAX_WRITTEN_SIZE = 5 };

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

int report_add_table_head(Buffer *out, const PathList *solutions)
{
    int widest = sizeof "solution" - 1;
    for (int i = 0; i < solutions->count; i++) {
        size_t length = out->length;
        int width = add_name(out, solutions->paths[i]);
        out->length = length;
        widest = width > widest && width <= MAX_NAME_WIDTH ? width : widest;
    }
    buffer_printf(out, "%-*s" COLUMNS "  smallest failing board\n", widest, "solution", "verdict",
                  "likely mistake", "slowest");
    return widest;
}

/* Such as "2x2: 2 0 / 0 2". */
static void add_board(Buffer *out, const Square *square)
{
    buffer_printf(out, "%dx%d", square->size, square->size);
    for (int i = 0; i < square_cells(square) && square->size <= MAX_WRITTEN_SIZE; i++)
        buffer_printf(out, "%s %" PRIu64,
                      i == 0             ? ":"
                      : i % square->size ? ""
                                         : " /",
                      rank_to_tile(square->ranks[i]));
}

void report_add_table_row(Buffer *out, const Judgement *judgement, int name_width)
{
    int width = add_name(out, judgement->submission.name);
    buffer_printf(out, "%*s", width < name_width ? name_width - width : 0, "");

    const char *mistake = mistake_name(judgement->diagnosis.findings[0].mistake);
    char slowest[32] = "-";
    if (judgement->trial.slowest_us)
        snprintf(slowest, sizeof slowest, "%" PRIu64 " ms",
                 (judgement->trial.slowest_us + 999) / 1000);
    bool has_failure = judgement_has_failure(judgement);
    buffer_printf(out, COLUMNS "  ",
                  judgement_has_verdict(judgement) ? verdict_name(judgement->verdict)
                                                   : "not judged",
                  mistake       ? mistake
                  : has_failure ? "unknown"
                                : "-",
                  slowest);
    if (has_failure && !judgement->is_setup_fault)
        add_board(out, &judgement->trial.evidence.failure.square);
    else
        buffer_add(out, "-");
    buffer_add(out, "\n");
}
