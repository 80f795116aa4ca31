/* Reads a board with a row on each line. The work is in telling what the first line is, and in
 * refusing a table that could mean two different boards. */
#include "read/doubt.h"
#include "read/forms.h"
#include "read/word.h"

typedef struct {
    Text text;
    Grid *grid;
    Problem *problem;
} Table;

static bool blame(const Table *table, Span place)
{
    return text_blame(table->text, place.start, table->problem);
}

/* A line of words is prose. Where a title or note may stand, so is one like "Level 3". */
static bool check_for_prose(const Table *table, Span line, bool at_edge)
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
    if (words == 0 || cells > (at_edge ? words : 0))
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
    double number = 0;
    if (word_read_local_tile(field, &number))
        return grid_set_number(table->grid, row, column, number, table->problem) ||
               blame(table, field);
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
    if (more && !check_for_prose(table, line, true))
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

static bool refuse_ambiguous(const Table *table, const char *cause)
{
    problem_set(table->problem, PROBLEM_AMBIGUOUS_BOARD, "%s", cause);
    Span line = table->text.span;
    next_row(&(Rows){.rest = line}, &line);
    return blame(table, line);
}

/* A spreadsheet pads a table with empty fields, and a printing loop ends each row with one. Read as
 * cells they would give the same tile and path, so dropping them risks no wrong answer. */
static bool read_padded_square(const Table *table, Rows rows, Block square)
{
    table->grid->rows = table->grid->columns = square.side;
    Span line;
    for (int row = -square.top; next_row(&rows, &line); row++) {
        Fields fields = fields_of(line);
        Span field;
        for (int column = -square.left; fields_next(&fields, &field); column++)
            if (!span_is_empty(field) && !read_cell(table, &fields, field, row, column))
                return false;
    }
    return true;
}

static bool read_plain_rows(const Table *table, Rows all)
{
    const char *doubt = doubt_about_labels(all);
    if (doubt)
        return refuse_ambiguous(table, doubt);
    Block square;
    if (find_padded_square(all, &square))
        return read_padded_square(table, all, square);
    Rows rows = all;
    for (Span line; next_row(&rows, &line);) {
        int cells = 0;
        if (!read_row(table, line, fields_of(line), &cells))
            return false;
        if (!grid_end_row(table->grid, cells, table->problem))
            return blame(table, line);
    }
    doubt = doubt_about_layout(all, table->grid->rows, table->grid->columns);
    return !doubt || refuse_ambiguous(table, doubt);
}

/* ---- Telling them apart ---- */

static bool refuse_size_or_tile(const Table *table)
{
    return refuse_ambiguous(table, "the first number could be the board's size or a tile; put a "
                                   "size alone on its line above whole rows, or write the board "
                                   "as JSON, such as [[2,0],[4,4]]");
}

/* Whether the text opens with a size line and a row of that size. */
static bool starts_sized_board(Span text)
{
    Rows rows = {.rest = text};
    Span line;
    if (!next_row(&rows, &line) || fields_count(fields_of(line)).fields != 1)
        return false;
    int side = side_in(span_trim(line));
    return side > 1 && next_row(&rows, &line) && fields_count(fields_of(line)).filled == side;
}

/* The first line holds one field, and `below` is the text under it. */
static bool read_under_single(const Table *table, Rows all, Span first, Span below)
{
    if (word_read_number(first, &(double){0}) && starts_sized_board(below))
        return refuse_ambiguous(table, "the first number could be a count of boards, or the size "
                                       "above a short row; remove a count, or complete the row");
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

/* Markdown has no table without a header, so people leave one empty above a square. */
static Span skip_empty_header(Span text)
{
    Span rest = span_skip_space(text);
    FieldCount header = fields_count(fields_of(span_take_line(&rest)));
    bool skip = header.filled == 0 && is_rule(span_take_line(&rest)) &&
                shape_of(rows_of(rest)).rows == header.fields;
    return skip ? rest : text;
}

bool table_read(Text text, Grid *grid, Problem *problem)
{
    text = text_from(text, skip_empty_header(skip_separator_line(text.span)).start);
    const Table table = {text, grid, problem};
    Rows all = rows_of(text.span);
    Rows below = {.rest = text.span};
    Span line = text.span;
    if (!next_row(&below, &line)) {
        problem_set(problem, PROBLEM_UNREADABLE_BOARD, "the table has a frame but no rows");
        return blame(&table, text.span);
    }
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
        if (shape.rows == side && shape.empty_fields == 0 &&
            (shape.widest != count.fields || spells_empty_cells(rows_of(below.rest))))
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
