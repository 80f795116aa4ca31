#include "format/read/layout.h"

#include <limits.h>

#include "format/read/word.h"

static GridLayout ambiguous(const char *reason, const char *advice)
{
    return (GridLayout){.reason = reason, .advice = advice};
}

static int widest_of(Sheet sheet)
{
    int widest = 0;
    for (int i = 0; i < sheet.height; i++)
        widest = sheet.rows[i].fields > widest ? sheet.rows[i].fields : widest;
    return widest;
}

static bool has_empty_fields(Sheet sheet)
{
    for (int i = 0; i < sheet.height; i++)
        if (sheet.rows[i].filled < sheet.rows[i].fields)
            return true;
    return false;
}

/* Whether some field is an empty cell that is written out, such as 0. */
static bool spells_empty_cells(Sheet sheet)
{
    for (int i = 0; i < sheet.height; i++) {
        Fields fields = fields_of(sheet.rows[i].line);
        double number = 0;
        for (Span field; fields_next(&fields, &field);)
            if (!span_is_empty(field) && word_read_cell(field, &number) && number == 0)
                return true;
    }
    return false;
}

static Sheet below_first(Sheet sheet)
{
    return (Sheet){sheet.rows + 1, sheet.height - 1};
}

/* ---- A first number that may be the size ---- */

static GridLayout size_or_tile(const Cells *cells, GridLayout as_size)
{
    return !cells_accept(cells, as_size.side)
               ? as_size
               : ambiguous("size_or_tile",
                           "the first number could be the board's size or a tile; put a size alone "
                           "on its line above whole rows, or write the board as JSON, such as "
                           "[[2,0],[4,4]]");
}

/* Gives LAYOUT_ROWS if the number is no size. */
static GridLayout layout_under_size(Sheet sheet, const Cells *cells)
{
    const Row *first = sheet.rows;
    Sheet below = below_first(sheet);
    int side = side_in(first->first);
    int widest = widest_of(below);
    const GridLayout sized = {LAYOUT_SIZED, .side = side};
    const GridLayout run = {LAYOUT_RUN, .side = side};
    if (first->fields == 1 && word_read_number(first->first, &(double){0})) {
        int second = below.height > 1 && below.rows->fields == 1 ? side_in(below.rows->first) : 0;
        if (second > 1 && below.rows[1].filled == second)
            return ambiguous("count", "the first number could be a count of boards, or the size "
                                      "above a short row; remove a count, or complete the row");
        if (widest <= 1 && side > 1 && below.height == side * side)
            return size_or_tile(cells, run);
        bool column = widest <= 1 &&
                      (side == 0 || (side > 1 && below.height > 0 && cells_accept(cells, side)));
        return column ? (GridLayout){0} : sized;
    }
    if (side > 0 && first->reach == 1 && below.height == side) { /* "4,,,", from a spreadsheet */
        if (!has_empty_fields(below) && (widest != first->fields || spells_empty_cells(below)))
            return sized;
        if (first->fields >= side)
            return size_or_tile(cells, sized);
    }
    bool one_line = side > 0 && first->fields == 1 + side * side && below.height == 0 &&
                    !fields_of(first->line).framed;
    return one_line ? size_or_tile(cells, run) : (GridLayout){0};
}

/* ---- Numbers that may be labels ---- */

/* Whole numbers that go up by one, as labels do. The count is 0 if there are none such. */
typedef struct {
    int start;
    int count;
} Series;

/* False if the field does not continue the series. */
static bool extend(Series *series, Span field)
{
    double number = 0;
    if (!word_read_number(field, &number) || !is_whole_between(number, 0, INT_MAX / 2))
        return false;
    if (series->count == 0)
        series->start = (int)number;
    return number == series->start + series->count++;
}

static Series series_down(Sheet sheet)
{
    Series series = {0};
    for (int i = 0; i < sheet.height; i++)
        if (!extend(&series, sheet.rows[i].first))
            return (Series){0};
    return series;
}

/* The corner above the row labels may be empty, or hold their name. */
static Series series_across(const Row *row)
{
    Series series = {0};
    Fields fields = fields_of(row->line);
    Span field;
    if (!word_read_number(row->first, &(double){0}))
        fields_next(&fields, &field);
    while (fields_next(&fields, &field))
        if (!extend(&series, field))
            return (Series){0};
    return series;
}

static bool counts_from(Series series, int start)
{
    return series.count > 1 && series.start == start;
}

/* Of numbers that follow one another, only 0, 1 and 2 can all be cells. */
static bool cannot_be_cells(Series series, const Cells *cells)
{
    return !cells->exponents && series.count > 1 && series.start + series.count > 3;
}

static GridLayout labelled(Sheet sheet, int top, int left)
{
    int height = sheet.height - top;
    return (GridLayout){LAYOUT_LABELLED, height == sheet.rows[top].fields - left ? height : 0,
                        .top = top, .left = left};
}

/* Finds labels that have no other meaning. pandas counts from 0. Numbers from 1 could be a mistyped
 * row or exponents, so those must stand on both edges, or leave a square. */
static GridLayout layout_of_labels(Sheet sheet, const Cells *cells)
{
    if (sheet.height < 2)
        return (GridLayout){0};
    Sheet below = below_first(sheet);
    int width = widest_of(below);
    Series header = series_across(sheet.rows);
    Series index = series_down(below);
    bool sure_index = cannot_be_cells(index, cells);
    bool sure_header = cannot_be_cells(header, cells);
    if (header.count > 1 && header.count == width - 1 && (index.count > 0 || header.start == 0)) {
        bool no_corner = sheet.rows->fields < width && (header.count > 2 || header.start == 0);
        bool named = !word_read_cell(sheet.rows->first, &(double){0}) && counts_from(index, 0);
        bool corner = sheet.rows->fields == width && (sure_header || sure_index || named);
        if (no_corner || corner)
            return labelled(sheet, 1, 1);
    }
    GridLayout headed = labelled(sheet, 1, sure_index);
    if (sure_header && header.count == width && header.count == sheet.rows->fields &&
        (header.start == 0 || (header.start == 1 && headed.side > 0)))
        return headed;
    index = series_down(sheet);
    GridLayout indexed = labelled(sheet, 0, 1);
    bool sure = cannot_be_cells(index, cells) && sheet.rows->fields > 1 &&
                (index.start == 0 || (index.start == 1 && indexed.side > 0));
    return sure ? indexed : (GridLayout){0};
}

/* Whether the row is the two numbers `first` and `second`. */
static bool is_pair(const Row *row, int first, int second)
{
    Fields fields = fields_of(row->line);
    Span field;
    return row->fields == 2 && fields_next(&fields, &field) && side_in(field) == first &&
           fields_next(&fields, &field) && side_in(field) == second;
}

/* Refuses numbers that could be cells, where they would also be the labels of a likelier board. */
static GridLayout check_labels(Sheet sheet, const Cells *cells, bool titled)
{
    int widest = widest_of(sheet);
    Series index = series_down(sheet);
    bool from_one = (titled || cells->exponents) && counts_from(index, 1);
    bool leaves_board =
        widest == sheet.height + 1 || (titled && widest > 1 && widest != sheet.height);
    if ((from_one || counts_from(index, 0)) && leaves_board)
        return ambiguous("labels", "the first column could be tiles or row numbers; remove any "
                                   "labels, or write the tiles alone as JSON");
    Sheet below = below_first(sheet);
    Series header = series_across(sheet.rows);
    bool corner = span_is_empty(sheet.rows->first);
    bool above_square = header.count == below.height && header.count + corner == sheet.rows->fields;
    bool above_index = corner && counts_from(series_down(below), 0);
    if ((counts_from(header, 0) && (above_square || above_index)) ||
        (counts_from(header, 1) && above_square))
        return ambiguous("labels", "the first line could be tiles or column numbers; remove any "
                                   "labels, or write the tiles alone as JSON");
    int width = widest_of(below);
    if (width != 2 && below.height > 0 && is_pair(sheet.rows, below.height, width))
        return ambiguous("sizes", "the first line could be a short row, or the numbers of rows and "
                                  "columns; complete a row, or remove the sizes");
    return (GridLayout){0};
}

bool edges_could_be_labels(Sheet sheet, const Cells *cells)
{
    while (sheet.height > 1 && sheet.rows->filled == 0) /* a spreadsheet's padding */
        sheet = below_first(sheet);
    return cannot_be_cells(series_across(sheet.rows), cells) ||
           cannot_be_cells(series_down(sheet), cells) ||
           cannot_be_cells(series_down(below_first(sheet)), cells);
}

/* ---- Padding ---- */

/* A spreadsheet pads a table with empty fields, and a printing loop ends each row with one. Read as
 * cells they would give the same tile and path, so dropping them risks no wrong answer. */
static GridLayout layout_of_padding(Sheet sheet)
{
    GridLayout square = {LAYOUT_PADDED, .top = INT_MAX, .left = INT_MAX};
    int reach = 0;
    int filled = 0;
    for (int i = 0; i < sheet.height; i++) {
        const Row *row = &sheet.rows[i];
        if (row->filled == 0)
            continue;
        square.top = i < square.top ? i : square.top;
        square.left = row->leading < square.left ? row->leading : square.left;
        square.side = i - square.top + 1;
        reach = row->reach > reach ? row->reach : reach;
        filled += row->filled;
    }
    int side = square.side;
    bool full = side > 2 && side <= MAXTILE_MAX_SIDE && reach - square.left == side &&
                filled == side * side;
    return full ? square : (GridLayout){0};
}

GridLayout layout_of(Sheet sheet, const Cells *cells, bool titled)
{
    GridLayout layout = layout_under_size(sheet, cells);
    if (layout.kind == LAYOUT_ROWS && !layout.reason)
        layout = layout_of_labels(sheet, cells);
    if (layout.kind == LAYOUT_ROWS && !layout.reason)
        layout = check_labels(sheet, cells, titled);
    if (layout.kind != LAYOUT_ROWS || layout.reason)
        return layout;
    return sheet.height == widest_of(sheet) ? (GridLayout){.side = sheet.height}
                                            : layout_of_padding(sheet);
}

/* ---- Rectangles ---- */

static bool may_be_bulleted(Sheet sheet)
{
    for (int i = 0; i < sheet.height; i++) {
        Span line = span_trim(sheet.rows[i].line);
        if (!span_starts_with(line, "- ") || span_has((Span){line.start + 1, line.end}, "-"))
            return false;
    }
    return sheet.height > 1 && sheet.rows->fields == sheet.height + 1;
}

GridLayout layout_of_rectangle(Sheet sheet)
{
    if (may_be_bulleted(sheet))
        return ambiguous("bullets", "the dashes could be empty cells or a list's bullets; write 0 "
                                    "for a cell, or remove the bullets");
    /* Four cells are left alone, because "2 2 4 4" is how everyone tries out the rule. */
    if (sheet.height == 1 && side_of_square(sheet.rows->fields) > 2)
        return ambiguous("flat_or_row", "this line could be one row or a whole square; put [ ] "
                                        "around a square's cells, or [[ ]] around a row's");
    Fields fields = fields_of(sheet.rows->line);
    if (sheet.height > 1 && sheet.rows->fields > 1 && fields.framed && fields.separator == ' ' &&
        !spells_empty_cells(sheet))
        return ambiguous("blank_cells", "the spaces in this frame could hide empty cells; write 0 "
                                        "for each, or put | between all cells");
    return (GridLayout){0};
}

/* ---- Doubts ---- */

/* Whether some field of `row` stands where `other` has a wide blank, as if that left a cell out. */
static bool stands_in_blank(const Row *row, const Row *other)
{
    Span content = span_trim(other->line);
    Fields fields = fields_of(row->line);
    if (fields.separator != ' ' || !span_has(content, "  "))
        return false;
    for (Span field; fields_next(&fields, &field);) {
        ptrdiff_t end = field.end - row->line.start;
        ptrdiff_t start = field.start - row->line.start;
        if (end >= content.end - other->line.start)
            break;
        Span same_place = {other->line.start + start - (start > 0), other->line.start + end + 1};
        if (span_has_only(same_place, " "))
            return true;
    }
    return false;
}

/* Whether the last row or the last column is blank but for one field, such as an answer. */
static bool has_stray_field(Sheet sheet)
{
    int in_last_column = 0;
    for (int i = 0; i < sheet.height; i++)
        in_last_column += sheet.rows[i].reach == sheet.rows[i].fields;
    return sheet.height > 2 && (in_last_column == 1 || sheet.rows[sheet.height - 1].filled == 1);
}

Doubt layout_doubt(Sheet sheet, const Cells *cells)
{
    Series header = series_across(sheet.rows);
    bool corner = header.count > 1 && header.count < sheet.rows->fields;
    bool long_enough = !cells->exponents || (cells->rows > 2 && cells->columns > 2);
    if (sheet.height > 1 && long_enough &&
        (counts_from(header, 0) || counts_from(series_down(sheet), 0) ||
         (corner && series_down(below_first(sheet)).count > 1)))
        return DOUBT_LABELS;
    /* A sheet that writes 0 for an empty cell may mean by a blank that the board has ended. */
    if (cells->rows == cells->columns && has_stray_field(sheet) && spells_empty_cells(sheet))
        return DOUBT_BLANK_CELLS;
    for (const Row *row = sheet.rows + 1; row < sheet.rows + sheet.height; row++)
        if (stands_in_blank(row, row - 1) || stands_in_blank(row - 1, row))
            return spells_empty_cells(sheet) ? DOUBT_NONE : DOUBT_BLANK_CELLS;
    return DOUBT_NONE;
}
