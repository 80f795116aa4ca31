#include "format/read/advice.h"

#include <stdlib.h>

#include "format/read/source.h"
#include "format/read/word.h"

/* The largest tile of the 4x4 game is 2^17. */
enum { LARGEST_LIKELY_EXPONENT = 17 };

/* ---- Cells that were left out ---- */

/* Strings and comments are passed over. Empty if there is none. */
static Span find_omission(Span rest)
{
    for (;;) {
        span_take_all(&rest, " \t\n|;");
        if (take_comment(&rest))
            continue;
        Span token = json_take_token(&rest);
        bool is_row =
            span_equals_ignoring_case(token, "Array") && span_first(rest) == ']'; /* Node's */
        if (span_is_empty(token) || marks_omission(token) || is_row)
            return token;
    }
}

void advise_on_left_out_cells(const BoardScan *scan)
{
    const Findings *found = &scan->found;
    Problem *problem = scan->told.reading.problem;
    Span board = {found->line.start, scan->rest.start};
    if (is_bracketed(found->form)) /* to the end of the line on which its reader stopped */
        board.end = span_take_line(&(Span){board.end, scan->rest.end}).end;
    Span mark = find_omission(board);
    Span below = found->below;
    if (span_is_empty(mark) && marks_omission(json_take_token(&below)))
        mark = find_omission(found->below);
    if (span_is_empty(mark) || problem->kind == PROBLEM_OUT_OF_MEMORY ||
        problem->kind == PROBLEM_LINE_ENDS_MISSING)
        return;
    const Problem first = *problem;
    bool same_word = first.kind == PROBLEM_INVALID_TILE &&
                     strcmp(first.quoted.text, span_excerpt(mark).text) == 0;
    bool keeps_kind = same_word || first.kind == PROBLEM_INVALID_JSON;
    refuse_quoting(&scan->told.reading,
                   (Refusal){keeps_kind ? first.kind : PROBLEM_UNREADABLE_BOARD, "left_out",
                             .quoted = mark, .pointer = same_word ? first.pointer : NULL},
                   "shows that cells were left out when this was printed; print the board in full, "
                   "with tolist() in NumPy, to_csv() in pandas, or 'set print repeats 0' and "
                   "'set print elements 0' in gdb");
}

/* ---- Exponents ---- */

bool could_be_exponent(const Problem *problem)
{
    int number = side_in(span_of(problem->quoted.text));
    return problem->kind == PROBLEM_INVALID_TILE && !problem->reason && number > 0 &&
           number <= LARGEST_LIKELY_EXPONENT;
}

static int exponent_at(const Cells *cells, int row, int column)
{
    return cells->ranks[row][column] ? cells->ranks[row][column] - 1 : 0;
}

/* Whether the first row, or the first column, only rises or only falls after the corner. */
static bool edge_is_in_order(const Cells *cells, bool across)
{
    int count = across ? cells->columns : cells->rows;
    int trend = 0;
    for (int i = 2; i < count; i++) {
        int step = across ? exponent_at(cells, 0, i) - exponent_at(cells, 0, i - 1)
                          : exponent_at(cells, i, 0) - exponent_at(cells, i - 1, 0);
        trend += (step > 0) - (step < 0);
    }
    return count > 2 && abs(trend) == count - 2;
}

void advise_on_exponents(const Cells *cells, Problem *problem)
{
    bool header = edge_is_in_order(cells, true);
    bool index = edge_is_in_order(cells, false);
    bool labels_explain_all = true;
    for (int row = 0; row < cells->rows; row++) {
        for (int column = 0; column < cells->columns; column++) {
            int exponent = exponent_at(cells, row, column);
            if (exponent > LARGEST_LIKELY_EXPONENT)
                return;
            labels_explain_all &= exponent == 0 || is_tile(exponent) || (row == 0 && header) ||
                                  (column == 0 && index);
        }
    }
    if (labels_explain_all)
        return;
    problem_advise(
        problem,
        "If all the cells are exponents, with %s for the tile %d, give the option exponents",
        problem->quoted.text, 1 << side_in(span_of(problem->quoted.text)));
    problem->reason = "exponent";
}
