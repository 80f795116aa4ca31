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

static bool is_number(Span field, int wanted)
{
    double number = 0;
    return word_read_number(field, &number) && number == wanted;
}

static bool rows_count_from(Sheet sheet, int start)
{
    for (int i = 0; i < sheet.height; i++)
        if (!is_number(sheet.rows[i].first, start + i))
            return false;
    return sheet.height > 1;
}

/* Whether the row is `count` numbers that go up by `step`, perhaps after an empty corner. */
static bool is_series(const Row *row, int count, int start, int step)
{
    Fields fields = fields_of(row->line);
    Span field;
    bool corner = span_is_empty(row->first) && fields_next(&fields, &field);
    for (int i = 0; i < count; i++)
        if (!fields_next(&fields, &field) || !is_number(field, start + i * step))
            return false;
    return count > 1 && row->fields == corner + count;
}

static GridLayout check_labels(Sheet sheet, const Cells *cells, bool titled)
{
    /* Among tiles, row numbers from 1 are refused anyway once they come to 3. */
    int widest = widest_of(sheet);
    bool from_one = (titled || cells->exponents) && rows_count_from(sheet, 1);
    bool leaves_board =
        widest == sheet.height + 1 || (titled && widest > 1 && widest != sheet.height);
    if ((from_one || rows_count_from(sheet, 0)) && leaves_board)
        return ambiguous("labels", "the first column could be tiles or row numbers; remove any "
                                   "numbers, or write the tiles alone as JSON");
    Sheet below = below_first(sheet);
    if (is_series(sheet.rows, below.height, 0, 1) || is_series(sheet.rows, below.height, 1, 1))
        return ambiguous("labels", "the first line could be tiles or column numbers; remove any "
                                   "header and row numbers, or write the tiles alone as JSON");
    int width = widest_of(below);
    if (width != 2 && sheet.rows->fields == 2 &&
        is_series(sheet.rows, 2, below.height, width - below.height))
        return ambiguous("sizes", "the first line could be a short row, or the numbers of rows and "
                                  "columns; complete a row, or remove the sizes");
    return (GridLayout){0};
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
