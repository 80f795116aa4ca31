#include "format/text/warning.h"

#include <stdio.h>

/* Clients depend on these codes and reasons: add to them, and never rename one. */
static const char *const codes[WARNING_KINDS] = {
    [WARNING_NOT_SQUARE] = "not_square",
    [WARNING_SKIPPED_LINE] = "skipped_line",
    [WARNING_AMBIGUOUS_LAYOUT] = "ambiguous_layout",
};

static const struct {
    const char *reason;
    const char *advice;
} doubts[] = {
    [DOUBT_NONE] = {NULL, "which is no square; if that is meant, write it as JSON, such as "
                          "[[2,0,2],[4,4,8]], and otherwise give the board alone, with 0 for each "
                          "empty cell"},
    [DOUBT_ROW] = {"row", "which could be a row of tiles; correct that line if it is one, and "
                          "otherwise remove it"},
    [DOUBT_SIZE] = {"size", "which could give another size; correct the board or that line"},
    [DOUBT_OPTION] = {"option", "which could be an option; give it as one, or remove that line"},
    [DOUBT_LABELS] = {"labels", "but its first row or column could be labels; remove any labels, "
                                "or write the tiles alone as JSON"},
    [DOUBT_BLANK_CELLS] = {"blank_cells", "but its blanks may or may not be empty cells; write 0 "
                                          "for each empty cell, and give the board alone"},
};

const char *warning_code(WarningKind kind)
{
    return codes[kind];
}

const char *warning_reason(const Warning *warning)
{
    return doubts[warning->doubt].reason;
}

WarningDetail warning_detail(const Warning *warning)
{
    WarningDetail detail;
    bool skipped = warning->quoted.text[0];
    snprintf(detail.text, sizeof detail.text,
             "the board was read as %d row%s of %d cell%s, %s%s%s%s", warning->rows,
             warning->rows == 1 ? "" : "s", warning->columns, warning->columns == 1 ? "" : "s",
             skipped ? "without the line '" : "", warning->quoted.text, skipped ? "', " : "",
             doubts[warning->doubt].advice);
    return detail;
}
