/* Reads a board from lists in brackets: a list of rows, a flat list, a list of lines, or a list for
 * each row with none around them. literal.h has the syntax of one list. */
#include "format/read/forms.h"

#include "format/read/literal.h"
#include "format/read/word.h"

/* A place among a board's lists. A copy looks ahead. */
typedef struct {
    Literal literal;
    BoardScan *scan;
    Cells *cells;
} ListReader;

/* ---- Cells ---- */

static bool is_string(Span word)
{
    return *word.start == '"' || *word.start == '\'';
}

static bool store_cell(ListReader *reader, Span word, int row, int column)
{
    Cells *cells = reader->cells;
    if (!is_string(word))
        return (reader->literal.json ||
                cells_check_commas(cells, row, column,
                                   (Span){word.start, reader->literal.rest.end})) &&
               cells_set_word(cells, row, column, word, word.start);
    Buffer *string = &reader->scan->found.string;
    json_add_unquoted(string, word);
    bool stored = cells_set_word(cells, row, column, span_trim(buffer_from(string, 0)), word.start);
    string->length = 0;
    return stored;
}

typedef enum { CELLS_COUNTED, CELLS_OF_ROW, CELLS_OF_SQUARE } CellUse;

static bool read_cells(ListReader *reader, List *list, CellUse use)
{
    const Cells *cells = reader->cells;
    for (bool more = true; literal_next_item(&reader->literal, list, &more);) {
        if (!more)
            return true;
        if (!reader->literal.json && literal_is_at_list(reader->literal))
            return refuse(
                &cells->reading,
                (Refusal){PROBLEM_INVALID_BOARD, "nesting", reader->literal.rest.start,
                          .pointer = "/board"},
                "a list stands where a cell should; a board is a list of rows, and a row "
                "is a list of numbers. Give one board alone; a list of boards goes to /batch");
        Span word = reader->literal.rest;
        if (!literal_take_cell(&reader->literal, &word))
            return false;
        if (literal_peek(&reader->literal) == ':')
            return refuse_quoting(&cells->reading,
                                  (Refusal){PROBLEM_UNREADABLE_BOARD, "member", .quoted = word},
                                  "names a member, where a cell should stand. Several requests go "
                                  "to /batch, or one a line to the command");
        int index = list->items - 1;
        int row = use == CELLS_OF_SQUARE ? index / cells->columns : cells->rows;
        int column = use == CELLS_OF_SQUARE ? index % cells->columns : index;
        if (use != CELLS_COUNTED && !store_cell(reader, word, row, column))
            return false;
    }
    return false;
}

/* ---- Boards ---- */

static bool read_row(ListReader *reader)
{
    Cells *cells = reader->cells;
    List row;
    if (literal_open(&reader->literal, &row))
        return read_cells(reader, &row, CELLS_OF_ROW) && cells_end_row(cells, row.items, row.start);
    refuse(&cells->reading, (Refusal){PROBLEM_INVALID_BOARD, .at = row.start},
           "this is not a row; give the board alone, with each row as a list of numbers");
    return problem_point(cells->reading.problem, "/board/%d", cells->rows);
}

static bool read_nested_rows(ListReader *reader, List *rows)
{
    bool more = true;
    while (literal_next_item(&reader->literal, rows, &more))
        if (!more || !read_row(reader))
            return !more;
    return false;
}

/* The gap between the row that has just ended and the next, as far as the text holds it so far. A
 * line of comment counts as a blank one. */
static int gap_ahead(Literal literal)
{
    const char *end = literal.rest.start;
    literal.reading = &(Reading){.ran_out = NULL};
    literal_take(&literal, ',');
    literal_peek(&literal);
    Span between = {end, literal.rest.start};
    span_take_line(&between);
    int gap = 0;
    for (; span_has(between, "\n"); gap += GAP_OF_BLANK_LINE)
        span_take_line(&between);
    return gap;
}

/* Steps from the end of a row that has no list around it to the next such row, if there is one. */
static bool next_loose_row(ListReader *reader)
{
    literal_take(&reader->literal, ',');
    literal_peek(&reader->literal);
    Literal inside = reader->literal;
    return literal_open(&inside, &(List){0}) && !literal_is_at_list(inside) &&
           starts_list(
               span_take_line(&(Span){reader->literal.rest.start, reader->literal.rest.end}));
}

/* A RowCounter. */
static int count_loose_rows(const void *rows, int columns, int most)
{
    ListReader reader = *(const ListReader *)rows;
    int count = 0;
    for (List row; count < most && next_loose_row(&reader); count++)
        if (!literal_open(&reader.literal, &row) || !read_cells(&reader, &row, CELLS_COUNTED) ||
            row.items != columns)
            return most;
    return count;
}

/* As `for row in board: print(row)` gives them. */
static bool read_loose_rows(ListReader *reader)
{
    BoardScan *scan = reader->scan;
    const Cells *cells = reader->cells;
    for (;;) {
        if (!read_row(reader))
            return false;
        if (cells->rows == scan->told.size)
            break;
        int gap = gap_ahead(reader->literal);
        if (cells->rows == cells->columns && cells->rows > 1 &&
            gap_ends_square(scan, gap, cells->columns, count_loose_rows, reader))
            break;
        ListReader ahead = *reader;
        if (!next_loose_row(&ahead)) {
            scan->found.below = span_take_line(&ahead.literal.rest);
            scan->found.gap_below = gap;
            break;
        }
        note_gap(scan, gap, cells->rows);
        *reader = ahead;
    }
    if (!check_neighbours(scan, reader->cells, cells->rows, cells->columns))
        return false;
    return scan->told.size > 0 || cells->rows == cells->columns ||
           !side_of_square(cells->columns) ||
           refuse(&cells->reading,
                  (Refusal){PROBLEM_AMBIGUOUS_BOARD, "rows_or_flat",
                            .at = span_trim(scan->found.line).start},
                  "these lists could be the rows of one board, or a flat board each; put brackets "
                  "around the rows of each board");
}

/* Whether the list of `count` cells that has just ended is the first of several rows. Long lists
 * between blank lines are a board each, unless there are just enough of them for a square. */
static bool is_first_row(ListReader reader, int count)
{
    const BoardScan *scan = reader.scan;
    if (reader.literal.json || scan->told.size > 0)
        return !reader.literal.json && count != scan->told.size * scan->told.size;
    int lists = 1;
    for (List list; lists <= count; lists++) {
        int gap = gap_ahead(reader.literal);
        if (!next_loose_row(&reader))
            break;
        if (gap == 0 || side_of_square(count) < 3)
            return true;
        if (scan->told.earlier.form == FORM_FLAT_LIST || !literal_open(&reader.literal, &list) ||
            !read_cells(&reader, &list, CELLS_COUNTED))
            return false;
    }
    return lists > 1 && lists == count;
}

/* Joins a list of strings into the lines of a text, if some string is more than a cell. A string of
 * several lines may be a whole board, and is not joined to others. */
static bool join_strings(ListReader reader, List list)
{
    Buffer *text = &reader.scan->found.string;
    bool rows = false;
    bool more = true;
    for (Span word = reader.literal.rest; literal_next_item(&reader.literal, &list, &more) &&
                                          more && literal_take_cell(&reader.literal, &word) &&
                                          is_string(word);) {
        size_t start = text->length;
        json_add_unquoted(text, word);
        Span line = buffer_from(text, start);
        if (span_has(span_trim(line), "\n"))
            break;
        rows |=
            row_of(span_trim(line)).fields > 1 && !word_read_cell(span_trim(line), &(double){0});
        buffer_add(text, span_ends_with(line, "\n") ? "" : "\n");
    }
    text->length = rows && !more ? text->length : 0;
    return text->length > 0;
}

static bool read_board(ListReader *reader)
{
    BoardScan *scan = reader->scan;
    const ListReader at_start = *reader;
    List list;
    if (!literal_open(&reader->literal, &list))
        return literal_expect(&reader->literal, "a list");
    ListReader ahead = *reader;
    if (list.closer == '}' && literal_take(&ahead.literal, '{') &&
        literal_peek(&ahead.literal) == '{') /* std::array's extra braces */
        return literal_open(&reader->literal, &list) && read_nested_rows(reader, &list) &&
               (literal_take(&reader->literal, '}') || literal_expect(&reader->literal, "'}'"));
    if (literal_is_at_list(reader->literal))
        return read_nested_rows(reader, &list);

    /* A list of cells is a whole board or the first row, depending on what follows. */
    ahead = *reader;
    List counted = list;
    if (!read_cells(reader, &counted, CELLS_COUNTED))
        return false;
    if (join_strings(ahead, list)) {
        scan->found.form = FORM_STRINGS;
        scan->found.string_at = list.start;
        return true;
    }
    scan->found.form = is_first_row(*reader, counted.items) ? FORM_LOOSE_LISTS : FORM_FLAT_LIST;
    *reader = scan->found.form == FORM_LOOSE_LISTS ? at_start : ahead;
    if (scan->found.form == FORM_LOOSE_LISTS)
        return read_loose_rows(reader);
    return cells_make_square(reader->cells, counted.items, list.start) &&
           read_cells(reader, &list, CELLS_OF_SQUARE);
}

/* ---- Declarations ---- */

/* Takes [4], and gives `otherwise` for [N] or []. */
static int take_size(Span *rest, int otherwise)
{
    double number = 0;
    span_take_all(rest, "[ ");
    bool known = word_read_number(span_take_word(rest, "_"), &number) &&
                 is_whole_between(number, 0, INT32_MAX);
    span_take_all(rest, "] ");
    return known ? (int)number : otherwise;
}

/* A lone size counts the cells of a flat list, or the rows of a nested one. */
static bool check_declaration(const BoardScan *scan, const Cells *cells)
{
    Span sizes = scan->found.declaration;
    const char *bracket = memchr(sizes.start, '[', span_length(sizes));
    if (!bracket || span_has(sizes, "]:") ||
        scan->found.form == FORM_STRINGS) /* as IPython's In [1]: */
        return true;
    sizes.start = bracket;
    int first = take_size(&sizes, cells->rows);
    if (span_first(sizes) == '['
            ? first == cells->rows && take_size(&sizes, cells->columns) == cells->columns
            : first == cells->rows || first == cells->rows * cells->columns)
        return true;
    return refuse(&scan->told.reading,
                  (Refusal){PROBLEM_SIZE_MISMATCH, "declared", .at = scan->found.declaration.start},
                  "the declared sizes disagree with the values, which make %d by %d; correct the "
                  "sizes, or write each row in full and in brackets of its own",
                  cells->rows, cells->columns);
}

bool list_read(BoardScan *scan, Cells *cells)
{
    ListReader reader = {{&scan->told.reading, .rest = scan->rest}, scan, cells};
    bool read = read_board(&reader);
    scan->rest = reader.literal.rest;
    return read && check_declaration(scan, cells);
}

bool list_read_json(BoardScan *scan, const char *at, Cells *cells)
{
    const Literal array = {&scan->told.reading, {at, scan->rest.end}, .json = true};
    return read_board(&(ListReader){array, scan, cells});
}
