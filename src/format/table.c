/* Reads a board with a row on each line. The work is in telling what the first line is, and in
 * refusing a table that could mean two different boards. */
#include "format/fields.h"
#include "format/forms.h"
#include "format/word.h"

typedef struct {
    Text text;
    Grid *grid;
    Problem *problem;
} Table;

/* Walks the lines that are rows. A copy goes on from the same place. */
typedef struct {
    Span rest;
    int tab_fields; /* a line of nothing but tabs is a row if it has this many fields */
    bool after_blank_line;
} Rows;

static bool next_row(Rows *rows, Span *line)
{
    rows->after_blank_line = false;
    while (!span_is_empty(rows->rest)) {
        *line = span_take_line(&rows->rest);
        if (!span_is_empty(span_trim(*line)) ||
            (rows->tab_fields && fields_count(fields_of(*line)).fields == rows->tab_fields))
            return true;
        rows->after_blank_line = true;
    }
    return false;
}

static Rows rows_of(Span text)
{
    Rows rows = {.rest = text};
    Span line;
    if (next_row(&(Rows){.rest = text}, &line) && fields_of(line).separator == '\t')
        rows.tab_fields = fields_count(fields_of(line)).fields;
    return rows;
}

/* What the layout is decided from. */
typedef struct {
    int rows;
    int widest;             /* in fields */
    bool ends_in_separator; /* every row does */
    int empty_fields;
} Shape;

static Shape shape_of(Rows rows)
{
    Shape shape = {.ends_in_separator = true};
    for (Span line; next_row(&rows, &line); shape.rows++) {
        FieldCount count = fields_count(fields_of(line));
        shape.widest = count.fields > shape.widest ? count.fields : shape.widest;
        shape.ends_in_separator &= count.last_filled < count.fields;
        shape.empty_fields += count.fields - count.filled;
    }
    return shape;
}

static bool blame(const Table *table, Span place)
{
    return text_blame(table->text, place.start, table->problem);
}

/* A line is prose if it starts with a word, or if it is the first and holds one. */
static bool check_for_prose(const Table *table, Span line, bool first)
{
    Fields fields = fields_of(line);
    int words = 0;
    int cells = 0;
    for (Span field; fields_next(&fields, &field);) {
        double number = 0;
        if (span_is_empty(field))
            continue;
        if (word_read_cell(field, &number))
            cells++;
        else if (!is_digit(*field.start))
            words++;
    }
    if (words == 0 || cells > (first ? words : 0))
        return true;
    refuse_title(line, table->problem);
    return blame(table, span_trim(line));
}

static bool read_cell(const Table *table, const Fields *fields, Span field, int row, int column)
{
    if (fields->separator == ',' && !span_has(field, ",")) {
        Span tile = grouped_tile_at((Span){field.start, fields->rest.end});
        if (!span_is_empty(tile))
            return refuse_grouped_tile(tile, row, column, table->problem) || blame(table, field);
    }
    return grid_set_word(table->grid, row, column, field, table->problem) || blame(table, field);
}

static bool read_row(const Table *table, Span line, Fields fields, int *cells)
{
    int row = table->grid->rows;
    *cells = 0;
    for (Span field; fields_next(&fields, &field); ++*cells) {
        if (!read_cell(table, &fields, field, row, *cells)) {
            check_for_prose(table, line, row == 0); /* the better explanation, if it applies */
            return false;
        }
    }
    return true;
}

/* ---- The judge's text ---- */

static bool refuse_size(const Table *table, Span place, int side, const char *subject, int count,
                        const char *unit)
{
    problem_set(table->problem, PROBLEM_SIZE_MISMATCH,
                "the size line says %d, but %s %d %s%s; correct one of them", side, subject, count,
                unit, count == 1 ? "" : "s");
    problem_point(table->problem, "/board");
    return blame(table, place);
}

static bool read_sized_row(const Table *table, Span line, int side)
{
    Fields fields = fields_of(line);
    if (fields.separator == '\t' && fields_count(fields).filled >= side)
        fields.separator = ' '; /* the tabs only align */
    int cells = 0;
    if (!read_row(table, line, fields, &cells))
        return false;
    if (cells > side && fields_count(fields).last_filled <= side)
        cells = side; /* separators at the end */
    if (cells != side) {
        refuse_size(table, line, side, "this row has", cells, "cell");
        return problem_point(table->problem, "/board/%d", table->grid->rows);
    }
    table->grid->rows++;
    return true;
}

static bool read_sized_rows(const Table *table, Rows rows, Span size, int side)
{
    Grid *grid = table->grid;
    grid->columns = side;
    Rows all = rows;
    Span line;
    while (grid->rows < side && next_row(&rows, &line))
        if (!read_sized_row(table, line, side))
            return false;
    bool more = next_row(&(Rows){.rest = rows.rest}, &line);
    if (more && !check_for_prose(table, line, false))
        return false;
    if (more && side_in(span_trim(line))) {
        problem_set(table->problem, PROBLEM_SIZE_MISMATCH,
                    "the size line says %d, and more follows that board; give one board at a time",
                    side);
        return blame(table, line);
    }
    if (more || grid->rows < side)
        return refuse_size(table, more ? line : size, side, "the board has", shape_of(all).rows,
                           "row");
    return true;
}

/* side * side cells on one line or on a line each, as scanf would take them. */
static bool read_cell_run(const Table *table, Span cells, int side)
{
    table->grid->rows = table->grid->columns = side;
    int index = 0;
    Rows rows = {.rest = cells};
    for (Span line; next_row(&rows, &line);) {
        Fields fields = fields_of(line);
        for (Span field; fields_next(&fields, &field); index++)
            if (!read_cell(table, &fields, field, index / side, index % side))
                return false;
    }
    return true;
}

/* ---- A grid without a size line ---- */

/* Rows and columns of nothing but empty fields, at the edges. */
typedef struct {
    int top;
    int bottom; /* the last row and column that hold something */
    int left;
    int right;
    int filled;
} Extent;

static Extent extent_of(Rows rows)
{
    Extent extent = {.top = MAXTILE_MAX_SIDE, .left = MAXTILE_MAX_SIDE};
    Span line;
    for (int row = 0; next_row(&rows, &line); row++) {
        Fields fields = fields_of(line);
        Span field;
        for (int column = 0; fields_next(&fields, &field); column++) {
            if (span_is_empty(field))
                continue;
            extent.top = row < extent.top ? row : extent.top;
            extent.left = column < extent.left ? column : extent.left;
            extent.bottom = row;
            extent.right = column > extent.right ? column : extent.right;
            extent.filled++;
        }
    }
    return extent;
}

/* A spreadsheet pads a table with empty fields, and those look like empty cells. Believe them on a
 * square, and on a rectangle that has empty fields among its tiles too. */
static bool may_have_margin(const Grid *grid, Rows rows)
{
    Extent extent = extent_of(rows);
    int height = extent.bottom - extent.top + 1;
    int width = extent.right - extent.left + 1;
    if (grid->rows == grid->columns || extent.filled == 0 ||
        (height == grid->rows && width == grid->columns))
        return false;
    return height == width || extent.filled == height * width;
}

/* Whether blank lines cut the rows into squares, and nowhere else. */
static bool may_be_several(const Grid *grid, Rows rows)
{
    if (grid->columns == 1 || grid->rows == grid->columns || grid->rows % grid->columns != 0)
        return false;
    Span line;
    for (int row = 0; next_row(&rows, &line); row++)
        if (row > 0 && rows.after_blank_line != (row % grid->columns == 0))
            return false;
    return true;
}

/* pandas numbers the columns from 0, and perhaps the rows. Past 0, 1, 2 that fails as a tile. */
static bool may_be_numbered(const Grid *grid)
{
    int labels = grid->columns - 3;
    if (grid->rows != 4 || labels < 0 || labels > 1)
        return false;
    for (int i = 0; i < 3; i++)
        if (grid_tile(grid, 0, labels + i) != (uint64_t)i ||
            (labels && grid_tile(grid, 1 + i, 0) != (uint64_t)i))
            return false;
    return true;
}

static bool refuse_ambiguous(const Table *table, const char *cause)
{
    problem_set(table->problem, PROBLEM_AMBIGUOUS_BOARD, "%s", cause);
    Span line = table->text.span;
    next_row(&(Rows){.rest = line}, &line);
    return blame(table, line);
}

static bool read_plain_rows(const Table *table, Rows all)
{
    /* A full square with a separator after each cell, as a printing loop leaves it. */
    Shape shape = shape_of(all);
    bool trailing = shape.ends_in_separator && shape.empty_fields == shape.rows &&
                    shape.widest == shape.rows + 1;
    Rows rows = all;
    for (Span line; next_row(&rows, &line);) {
        int cells = 0;
        if (!read_row(table, line, fields_of(line), &cells))
            return false;
        if (!grid_end_row(table->grid, cells - trailing, table->problem))
            return blame(table, line);
    }
    if (may_have_margin(table->grid, all))
        return refuse_ambiguous(table, "the empty fields along an edge could be cells or a margin; "
                                       "write 0 in them, or remove them");
    if (may_be_several(table->grid, all))
        return refuse_ambiguous(table, "the blank lines could separate boards; remove them, or "
                                       "give each board a size line");
    if (may_be_numbered(table->grid))
        return refuse_ambiguous(table, "0, 1, 2 could be tiles or column numbers; remove the "
                                       "header, or write the board as JSON");
    return true;
}

/* ---- Telling them apart ---- */

static bool refuse_size_or_tile(const Table *table)
{
    return refuse_ambiguous(table, "the first number could be the board's size or a tile; put a "
                                   "size alone on its line above whole rows, or write the board "
                                   "as JSON, such as [[2,0],[4,4]]");
}

/* The first line holds one field, and `below` is the text under it. */
static bool read_under_single(const Table *table, Rows all, Span first, Span below)
{
    int side = side_in(first);
    Shape shape = shape_of(rows_of(below));
    bool column = shape.widest <= 1;
    if (side == 0 && !column) {
        double number = 0;
        if (!word_read_number(first, &number))
            return read_plain_rows(table, all);
        problem_set(
            table->problem, PROBLEM_SIZE_MISMATCH,
            "a size line holds a number from 1 to %d, not '%s'; if it is a title, remove it",
            MAXTILE_MAX_SIDE, span_excerpt(first).text);
        return blame(table, first);
    }
    if (side == 0)
        return read_plain_rows(table, all);
    if (side > 1 && column && shape.rows == side * side)
        return is_tile(side) ? refuse_size_or_tile(table) : read_cell_run(table, below, side);
    if (side > 1 && column && shape.rows > 0 && is_tile(side))
        return read_plain_rows(table, all);
    if (side > 1 && shape.rows == 1 && shape.widest == side * side)
        return read_cell_run(table, below, side);
    return read_sized_rows(table, rows_of(below), first, side);
}

/* Excel reads and writes a first line such as "sep=;". */
static Span skip_separator_line(Span text)
{
    Span rest = text;
    Span line = span_take_line(&rest);
    bool skip = span_starts_with(line, "sep=") && span_length(line) == sizeof "sep=;" - 1;
    return skip && !span_is_empty(span_trim(rest)) ? rest : text;
}

bool table_read(Text text, Grid *grid, Problem *problem)
{
    text = text_from(text, skip_separator_line(text.span).start);
    const Table table = {text, grid, problem};
    Rows all = rows_of(text.span);
    Rows below = {.rest = text.span};
    Span line = text.span;
    next_row(&below, &line);
    Fields after_first = fields_of(line);
    FieldCount count = fields_count(after_first);
    Span first = line;
    fields_next(&after_first, &first);
    if (count.fields == 1)
        return read_under_single(&table, all, first, below.rest);

    int side = side_in(first);
    bool padded_size = side > 0 && count.last_filled == 1; /* "4,,,", from a spreadsheet */
    if (padded_size) {
        Shape shape = shape_of(rows_of(below.rest));
        if (shape.rows == side && shape.empty_fields == 0 && shape.widest != count.fields)
            return read_sized_rows(&table, rows_of(below.rest), first, side);
        if (shape.rows == side && count.fields >= side)
            return is_tile(side) ? refuse_size_or_tile(&table)
                                 : read_sized_rows(&table, rows_of(below.rest), first, side);
    }
    if (side > 0 && count.fields == 1 + side * side && span_is_empty(span_trim(below.rest)))
        return is_tile(side) ? refuse_size_or_tile(&table)
                             : read_cell_run(&table, after_first.rest, side);
    return read_plain_rows(&table, all);
}
