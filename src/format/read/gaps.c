/* Decides where bare rows end, when only a gap (blank lines or a drawn rule) shows it. Tables and
 * loose lists share these rules. */
#include "format/read/forms.h"

/* Fewer rows than this beside a square are its own, whatever the gap. This many may be a second
 * square that has lost a row. */
static int least_second_square(int side)
{
    return side > 2 ? side - 1 : side;
}

void note_gap(BoardScan *scan, int gap, int rows_above)
{
    if (rows_above > 0 && gap >= scan->found.widest_gap) {
        scan->found.widest_gap = gap;
        scan->found.last_block = rows_above;
    }
}

/* The first board may be a rectangle with a stray blank line in it. A later one must be square. */
bool gap_ends_square(const BoardScan *scan, int gap, int columns, RowCounter *count,
                     const void *rows_below)
{
    int least = least_second_square(columns);
    return gap > scan->found.widest_gap &&
           (scan->told.earlier.form != FORM_NONE || count(rows_below, columns, least) == least);
}

bool check_gaps(const BoardScan *scan, const Cells *cells)
{
    const Findings *found = &scan->found;
    int side = cells->columns;
    bool square_below = side > 2 && cells->rows - found->last_block == side &&
                        found->last_block >= least_second_square(side);
    return !square_below || found->widest_gap < GAP_OF_BLANK_LINE ||
           refuse(&scan->told.reading,
                  (Refusal){PROBLEM_AMBIGUOUS_BOARD, "blank_lines",
                            .at = span_trim(found->line).start},
                  "the blank lines could separate boards, but not all of those are square; write "
                  "each board as JSON, such as [[2,0,2],[4,4,8]]");
}
