/* Reads a board with a row on each line: the judge's text, or a grid. */
#include "format/read/forms.h"

#include "format/read/doubt.h"
#include "format/read/layout.h"
#include "format/read/prose.h"
#include "format/read/source.h"
#include "format/read/word.h"

/* A cell on each line, and room for a spreadsheet's padding. */
enum { MAX_ROWS = 2 * MAXTILE_MAX_SIDE * MAXTILE_MAX_SIDE };

/* ---- Taking the rows ---- */

/* The first row shows which lines of tabs or bars are rows. */
static Lines rows_of(const BoardScan *scan)
{
    Lines rows = scan_lines(scan, scan->rest.start);
    Lines ahead = rows;
    ahead.skips_spacers = true;
    Span line;
    if (!lines_next(&ahead, &line))
        return rows;
    Fields fields = fields_of(line);
    int count = row_of(line).fields;
    rows.tab_fields = fields.separator == '\t' ? count : 0;
    rows.skips_spacers = fields.framed && fields.separator == ' ' && count > 1;
    return rows;
}

static Sheet sheet_of(const BoardScan *scan, const Buffer *rows)
{
    Sheet sheet = {(const Row *)rows->bytes, (int)(rows->length / sizeof(Row))};
    /* Markdown has no table without a header, so people leave one empty above a square. */
    bool header =
        scan->found.last_block == 1 && sheet.height > 1 && sheet.rows->filled == 0 &&
        sheet.rows->fields == sheet.height - 1 &&
        !span_is_empty(span_trim((Span){sheet.rows[0].line.end, sheet.rows[1].line.start}));
    return header ? (Sheet){sheet.rows + 1, sheet.height - 1} : sheet;
}

static void add_row(BoardScan *scan, const Lines *lines, Span line, Buffer *rows)
{
    Row row = row_of(line);
    note_gap(scan, lines->gap, (int)(rows->length / sizeof row));
    buffer_add_bytes(rows, &row, sizeof row);
    scan->rest = lines->rest;
}

static GridLayout take_judge_rows(BoardScan *scan, Buffer *rows)
{
    Lines lines = scan_lines(scan, scan->rest.start);
    Span line;
    lines_next(&lines, &line);
    add_row(scan, &lines, line, rows);
    int side = side_of_size_line(line);
    if (lines_next(&lines, &line) && is_prose(line) && !could_be_row(span_trim(line), side, false))
        scan->rest = lines.rest; /* column letters */
    lines = rows_of(scan);
    for (int i = 0; i < side && lines_next(&lines, &line); i++) {
        add_row(scan, &lines, line, rows);
        if (i == 0 && side > 1 && row_of(line).fields == side * side)
            return (GridLayout){LAYOUT_RUN, .side = side};
    }
    return (GridLayout){LAYOUT_SIZED, .side = side};
}

/* In a spreadsheet, the blank line between two squares is a row of empty fields. */
static bool is_two_squares(Sheet sheet)
{
    int side = sheet.height / 2;
    return side > 2 && sheet.height == 2 * side + 1 && sheet.rows->fields == side &&
           sheet.rows[side].filled == 0;
}

static bool is_whole_square(Sheet sheet, const Cells *cells, bool titled)
{
    if (sheet.height < 2)
        return false;
    GridLayout layout = layout_of(sheet, cells, titled);
    return layout.side > 1 && (layout.kind != LAYOUT_SIZED || sheet.height > layout.side);
}

/* A RowCounter. */
static int count_rows(const void *rows, int columns, int most)
{
    Lines lines = *(const Lines *)rows;
    int count = 0;
    for (Span line; count < most && lines_next(&lines, &line) && !is_prose(line); count++)
        if (row_of(line).fields != columns)
            return most;
    return count;
}

static GridLayout take_grid_rows(BoardScan *scan, const Cells *cells, Buffer *rows)
{
    bool titled = !span_is_empty(scan->found.above) && scan->found.gap_above < GAP_OF_BLANK_LINE;
    Lines lines = rows_of(scan);
    Sheet sheet = {0};
    do {
        Span line;
        int gap = lines_gap_ahead(lines);
        if (gap > scan->found.widest_gap && is_whole_square(sheet, cells, titled) &&
            gap_ends_square(scan, gap, sheet.rows->fields, count_rows, &lines))
            break;
        if (!lines_next(&lines, &line) || (is_two_squares(sheet) && row_of(line).filled == 0))
            break;
        if (sheet.height > 0 && is_prose(line)) {
            scan->found.below = span_trim(line);
            scan->found.gap_below = lines.gap;
            break;
        }
        add_row(scan, &lines, line, rows);
        sheet = sheet_of(scan, rows);
    } while (sheet.height != scan->told.size && sheet.height < MAX_ROWS && !rows->failed);

    if (sheet.height == 0 || rows->failed)
        return (GridLayout){0};
    if (is_two_squares(sheet)) {
        scan->rest.start = sheet.rows[sheet.height / 2 + 1].line.start;
        scan->found.below = span_of("");
        rows->length -= (size_t)(sheet.height / 2 + 1) * sizeof(Row);
    }
    if (scan->told.size == sheet.height &&
        scan->told.size == sheet.rows->fields) /* so no number is a size */
        return (GridLayout){.side = scan->told.size};
    return layout_of(sheet_of(scan, rows), cells, titled);
}

/* ---- Reading their cells ---- */

static bool refuse_line(const Cells *cells, Span line)
{
    return refuse_quoting(&cells->reading,
                          (Refusal){PROBLEM_UNREADABLE_BOARD, "not_row", .quoted = span_trim(line)},
                          "is not a row of tiles; correct it if it is meant as one, and otherwise "
                          "give the board alone");
}

/* Where a cell has failed, it may be truer to say that the line is no row at all. */
static bool explain_line(const Cells *cells, Span line, bool first)
{
    Fields fields = fields_of(line);
    int words = 0;
    int numbers = 0;
    for (Span field; fields_next(&fields, &field);) {
        bool cell = word_read_cell(field, &(double){0});
        numbers += cell && !span_is_empty(field);
        words += !cell && !is_digit(*field.start);
    }
    return words > 0 && numbers <= (first ? words : 0) && refuse_line(cells, line);
}

static bool read_cell(Cells *cells, const Fields *fields, Span field, int row, int column)
{
    if (fields->separator == ',' && !span_has(field, ",") &&
        !cells_check_commas(cells, row, column, (Span){field.start, fields->rest.end}))
        return false;
    double number = 0;
    return word_read_local_tile(field, &number)
               ? cells_set_number(cells, row, column, number, field.start)
               : cells_set_word(cells, row, column, field, field.start);
}

/* Empty fields set nothing, so they may lie outside the board. */
static bool read_row(Cells *cells, Span line, Fields fields, int row, int column)
{
    for (Span field; fields_next(&fields, &field); column++)
        if (!read_cell(cells, &fields, field, row, column))
            return explain_line(cells, line, row == 0);
    return true;
}

static bool refuse_size(const Cells *cells, const char *at, int side, int count, bool of_rows)
{
    Refusal refusal = {
        PROBLEM_SIZE_MISMATCH, of_rows ? "rows" : "cells", at, .pointer = "/board", .found = count,
        .expected = side};
    return refuse(&cells->reading, refusal,
                  "the size line says %d, but %s has %d %s%s; correct one of them", side,
                  of_rows ? "the board" : "this row", count, of_rows ? "row" : "cell",
                  count == 1 ? "" : "s");
}

static bool read_sized(Cells *cells, Sheet sheet, int side)
{
    Span size = sheet.rows->first;
    if (side == 0)
        return refuse(
            &cells->reading, (Refusal){PROBLEM_SIZE_MISMATCH, "size_line", .quoted = size},
            "a size line holds a number from 1 to %d, not '%s'; if it is a title, remove it",
            MAXTILE_MAX_SIDE, span_excerpt(size).text);
    for (int i = 0; i < sheet.height - 1; i++) {
        const Row *row = &sheet.rows[i + 1];
        Fields fields = fields_of(row->line);
        int count = row->fields > side && row->reach <= side ? side : row->fields;
        if (fields.separator == '\t' && row->filled >= side) { /* the tabs only align */
            fields.separator = ' ';
            count = row->filled;
        }
        if (!read_row(cells, row->line, fields, i, 0))
            return false;
        if (count != side) {
            refuse_size(cells, row->line.start, side, count, false);
            return problem_point(cells->reading.problem, "/board/%d", i);
        }
    }
    return sheet.height - 1 == side || refuse_size(cells, size.start, side, sheet.height - 1, true);
}

static bool read_run(Cells *cells, Sheet sheet, int side)
{
    int row = 0;
    int column = 0;
    for (int i = sheet.height > 1; i < sheet.height; i++) {
        Fields fields = fields_of(sheet.rows[i].line);
        Span field;
        if (i == 0) /* the size shares the line */
            fields_next(&fields, &field);
        while (fields_next(&fields, &field)) {
            if (!read_cell(cells, &fields, field, row, column))
                return false;
            column = column + 1 < side ? column + 1 : 0;
            row += column == 0;
        }
    }
    return true;
}

static bool read_padded(Cells *cells, Sheet sheet, GridLayout layout)
{
    for (int i = 0; i < layout.side; i++) {
        Span line = sheet.rows[layout.top + i].line;
        if (!read_row(cells, line, fields_of(line), i, -layout.left))
            return false;
    }
    return true;
}

/* `labels` is 1 if each row starts with a label, and otherwise 0. */
static bool read_rows(Cells *cells, Sheet sheet, int labels)
{
    for (int i = 0; i < sheet.height; i++) {
        const Row *row = &sheet.rows[i];
        Fields fields = fields_of(row->line);
        if (labels)
            fields_next(&fields, &(Span){0});
        if (read_row(cells, row->line, fields, i, 0) &&
            cells_end_row(cells, row->fields - labels, row->line.start))
            continue;
        if (cells->columns > 1 && (i == cells->columns || i == sheet.height - 1) &&
            is_one_number(row->line)) {
            refuse_quoting(&cells->reading,
                           (Refusal){cells->reading.problem->kind, "lone_number",
                                     .quoted = span_trim(row->line)},
                           LONE_NUMBER);
            problem_point(cells->reading.problem, "/board/%d", i);
        }
        return false;
    }
    return true;
}

static bool check_layout(const Cells *cells, Sheet sheet, GridLayout layout)
{
    Refusal refusal = {PROBLEM_AMBIGUOUS_BOARD, layout.reason, .at = sheet.rows->line.start};
    return !layout.reason || refuse(&cells->reading, refusal, "%s", layout.advice);
}

static bool read_sheet(Cells *cells, Sheet sheet, GridLayout layout)
{
    if (!check_layout(cells, sheet, layout))
        return false;
    if (layout.kind == LAYOUT_ROWS)
        return read_rows(cells, sheet, 0) &&
               (layout.side > 0 || check_layout(cells, sheet, layout_of_rectangle(sheet)));
    if (layout.kind == LAYOUT_LABELLED)
        return read_rows(cells, (Sheet){sheet.rows + layout.top, sheet.height - layout.top},
                         layout.left);
    cells->rows = cells->columns = layout.side;
    if (layout.kind == LAYOUT_PADDED)
        return read_padded(cells, sheet, layout);
    return (layout.kind == LAYOUT_RUN ? read_run : read_sized)(cells, sheet, layout.side);
}

static bool check_neighbour(const BoardScan *scan, Cells *cells, bool above, int rows, int columns)
{
    Span line = above ? scan->found.above : scan->found.below;
    int gap = above ? scan->found.gap_above : scan->found.gap_below;
    bool touches =
        gap < GAP_OF_BLANK_LINE || gap <= scan->found.widest_gap || (rows == 1 && !above);
    bool square = rows == columns && rows > 1;
    bool comment =
        scan->found.form == FORM_LOOSE_LISTS && take_comment(&(Span){line.start, line.end});
    if (span_is_empty(line) || comment || (square && !touches))
        return true;
    bool doubtful =
        (scan->told.listed && !square) || could_be_row(line, columns, square || !touches);
    return !doubtful || (read_row(cells, line, fields_of(line), above ? 0 : rows, 0) &&
                         refuse_line(cells, line));
}

bool check_neighbours(const BoardScan *scan, Cells *cells, int rows, int columns)
{
    return check_neighbour(scan, cells, true, rows, columns) &&
           check_neighbour(scan, cells, false, rows, columns);
}

bool table_read(BoardScan *scan, Cells *cells)
{
    Buffer rows = {0};
    GridLayout layout = scan->found.form == FORM_JUDGE ? take_judge_rows(scan, &rows)
                                                       : take_grid_rows(scan, cells, &rows);
    Sheet sheet = sheet_of(scan, &rows);
    int rows_in_board = layout.side ? layout.side : sheet.height;
    bool read = false;
    if (rows.failed || !sheet.rows)
        problem_out_of_memory(scan->told.reading.problem);
    else if (scan->found.form == FORM_JUDGE ||
             check_neighbours(scan, cells, rows_in_board,
                              layout.side ? layout.side : sheet.rows->fields))
        read = read_sheet(cells, sheet, layout);
    Problem *problem = scan->told.reading.problem;
    if (read && layout.kind == LAYOUT_ROWS)
        warn_of_layout(scan, cells, layout_doubt(sheet, cells));
    else if (!read && problem->kind == PROBLEM_INVALID_TILE && edges_could_be_labels(sheet, cells))
        problem_advise(problem, "If the first row or column holds labels, remove them");
    buffer_free(&rows);
    return read;
}
