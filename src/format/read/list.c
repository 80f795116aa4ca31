/* Reads lists in brackets, as JSON, Python, NumPy, C, Java and their like write them. Code around
 * the lists is skipped only where it is known to leave the board as it is. */
#include "format/read/forms.h"

#include "format/read/json.h"
#include "format/read/prose.h"
#include "format/read/source.h"
#include "format/read/word.h"

/* For what is tried at every word or row, so that a long line costs no more than its length. */
enum { MAX_LOOK_AHEAD = 200 };

/* A copy looks ahead. */
typedef struct {
    Span rest;
    enum { COMMAS_UNKNOWN, COMMAS_USED, COMMAS_UNUSED } commas; /* NumPy prints none */
    bool json;
    BoardScan *scan;
    Cells *cells;
} Literal;

typedef struct {
    const char *start;
    char closer;
    bool wrapped; /* in array( ) */
    int items;
} List;

/* Functions that take a list, and functions whose arguments are the list. */
static const char *const wrappers[] = {"array", "asarray", "matrix", "tensor", NULL};
static const char *const makers[] = {"of",      "asList",     "listOf", "mutableListOf",
                                     "arrayOf", "intArrayOf", NULL};

/* ---- Scanning ---- */

static char peek(Literal *literal)
{
    do
        literal->rest = span_skip_space(literal->rest);
    while (is_one_of(span_first(literal->rest), "#/") && take_comment(&literal->rest));
    literal->scan->ran_out |= span_is_empty(literal->rest);
    return span_first(literal->rest);
}

static bool take(Literal *literal, char c)
{
    if (peek(literal) != c)
        return false;
    literal->rest.start++;
    return true;
}

/* Takes "np.array", and returns "array". */
static Span take_name(Literal *literal)
{
    Span name = span_take_word(&literal->rest, "._");
    const char *dot = memrchr(name.start, '.', span_length(name));
    return (Span){dot ? dot + 1 : name.start, name.end};
}

static bool expected(Literal *literal, const char *what)
{
    peek(literal);
    Span line = span_take_line(&(Span){literal->rest.start, literal->rest.end});
    Refusal refusal = {PROBLEM_UNREADABLE_BOARD, .quoted = line};
    const Reading *reading = &literal->scan->reading;
    if (span_is_empty(line))
        return refuse(reading, refusal, "the text ends where %s should follow; is it cut short?",
                      what);
    return refuse(reading, refusal, "expected %s, not '%s'", what, span_excerpt(line).text);
}

/* ---- Lists ---- */

static bool open_bracket(Literal *literal, List *list)
{
    list->closer = take(literal, '[')   ? ']'
                   : literal->json      ? 0
                   : take(literal, '{') ? '}'
                   : take(literal, '(') ? ')'
                                        : 0;
    return list->closer != 0;
}

static bool open_named_list(Literal *literal, List *list)
{
    Span type = literal->rest;
    Span name = take_name(literal);
    list->wrapped = span_is_among(name, wrappers) && take(literal, '(');
    if (list->wrapped || (span_is_among(name, makers) && peek(literal) == '('))
        return open_bracket(literal, list);

    /* A type before a brace: `new int[][] {` or `vector<int>{`.  */
    if (span_length(type) > MAX_LOOK_AHEAD)
        type.end = type.start + MAX_LOOK_AHEAD;
    literal->rest.start = span_take_word(&type, "_:<>[] ").end;
    bool brace_follows =
        (span_equals_ignoring_case(name, "new") ? peek(literal) : span_first(literal->rest)) == '{';
    return brace_follows && open_bracket(literal, list);
}

/* Takes nothing unless a list starts here. */
static bool open_list(Literal *literal, List *list)
{
    peek(literal);
    *list = (List){.start = literal->rest.start};
    if (span_starts_with(literal->rest, "@(")) /* PowerShell */
        literal->rest.start++;
    else if (span_starts_with(literal->rest, "vec![")) /* Rust */
        literal->rest.start += strlen("vec!");
    if ((is_letter(span_first(literal->rest)) ? open_named_list : open_bracket)(literal, list))
        return true;
    literal->rest.start = list->start;
    return false;
}

static bool is_at_list(Literal literal)
{
    return !is_digit(peek(&literal)) && open_list(&literal, &(List){0});
}

static bool close_wrapper(Literal *literal)
{
    if (take(literal, ',') && peek(literal) &&
        (span_starts_with(literal->rest, "dtype") || span_starts_with(literal->rest, "np.") ||
         span_starts_with(literal->rest, "int")))
        span_take_word(&literal->rest, "=._'\" ");
    return take(literal, ')') || expected(literal, "')'");
}

/* Steps to the list's next item, or over its end, and says which in *more. */
static bool next_item(Literal *literal, List *list, bool *more)
{
    bool comma = list->items > 0 && take(literal, ',');
    *more = !take(literal, list->closer);
    if (!*more)
        return !list->wrapped || close_wrapper(literal);
    if (is_one_of(peek(literal), ",;]})") || span_is_empty(literal->rest))
        return expected(literal, comma || !list->items ? "a value"
                                 : list->closer == ']' ? "',' or ']'"
                                 : list->closer == '}' ? "',' or '}'"
                                                       : "',' or ')'");
    if (list->items++ == 0)
        return true;
    if (literal->commas == COMMAS_UNKNOWN)
        literal->commas = comma ? COMMAS_USED : COMMAS_UNUSED;
    return comma == (literal->commas == COMMAS_USED) ||
           expected(literal, "commas between all values or between none");
}

/* ---- Cells ---- */

/* NumPy 2 shows a list's numbers as np.int64(2). */
static bool take_typed_number(Literal *literal, Span *word)
{
    Literal ahead = *literal;
    Span type = take_name(&ahead);
    type.start += span_first(type) == 'u';
    if (!(span_starts_with(type, "int") || span_starts_with(type, "float")) || !take(&ahead, '('))
        return false;
    *word = span_take_word(&ahead.rest, ".+-");
    if (span_is_empty(*word) || !take(&ahead, ')'))
        return false;
    *literal = ahead;
    return true;
}

/* Gives a string with its quotes. */
static bool take_cell(Literal *literal, Span *word)
{
    char first = peek(literal);
    if (is_letter(first) && take_typed_number(literal, word))
        return true;
    if (first == '"' || first == '\'') {
        const char *end = end_of_string(literal->rest);
        if (!end)
            return expected(literal, "a value with both its quotes");
        *word = (Span){literal->rest.start, end};
        literal->rest.start = end;
        return true;
    }
    *word =
        literal->json ? json_take_value(&literal->rest) : span_take_word(&literal->rest, ".+-^*_");
    return !span_is_empty(*word) || expected(literal, "a tile");
}

static bool is_string(Span word)
{
    return *word.start == '"' || *word.start == '\'';
}

static bool store_cell(Literal *literal, Span word, int row, int column)
{
    Cells *cells = literal->cells;
    if (!is_string(word))
        return (literal->json ||
                cells_check_commas(cells, row, column, (Span){word.start, literal->rest.end})) &&
               cells_set_word(cells, row, column, word, word.start);
    Buffer *string = &literal->scan->string;
    json_add_unquoted(string, word);
    bool stored = cells_set_word(cells, row, column, span_trim(buffer_from(string, 0)), word.start);
    string->length = 0;
    return stored;
}

typedef enum { CELLS_COUNTED, CELLS_OF_ROW, CELLS_OF_SQUARE } CellUse;

static bool read_cells(Literal *literal, List *list, CellUse use)
{
    const Cells *cells = literal->cells;
    for (bool more = true; next_item(literal, list, &more);) {
        if (!more)
            return true;
        if (!literal->json && is_at_list(*literal))
            return refuse(&cells->reading,
                          (Refusal){PROBLEM_INVALID_BOARD, "nesting", literal->rest.start,
                                    .pointer = "/board"},
                          "a list stands where a cell should; a board is a list of rows, and a row "
                          "is a list of numbers. A list of boards goes to /batch");
        Span word = literal->rest;
        if (!take_cell(literal, &word))
            return false;
        if (peek(literal) == ':')
            return refuse_quoting(&cells->reading,
                                  (Refusal){PROBLEM_UNREADABLE_BOARD, "member", .quoted = word},
                                  "names a member, where a cell should stand. Several requests go "
                                  "to /batch, or one a line to the command");
        int index = list->items - 1;
        int row = use == CELLS_OF_SQUARE ? index / cells->columns : cells->rows;
        int column = use == CELLS_OF_SQUARE ? index % cells->columns : index;
        if (use != CELLS_COUNTED && !store_cell(literal, word, row, column))
            return false;
    }
    return false;
}

/* ---- Boards ---- */

static bool read_row(Literal *literal)
{
    Cells *cells = literal->cells;
    List row;
    if (open_list(literal, &row))
        return read_cells(literal, &row, CELLS_OF_ROW) &&
               cells_end_row(cells, row.items, row.start);
    refuse(&cells->reading, (Refusal){PROBLEM_INVALID_BOARD, .at = row.start},
           "this is not a row; write each row as a list of numbers");
    return problem_point(cells->reading.problem, "/board/%d", cells->rows);
}

static bool read_nested_rows(Literal *literal, List *rows)
{
    bool more = true;
    while (next_item(literal, rows, &more))
        if (!more || !read_row(literal))
            return !more;
    return false;
}

/* Steps from the end of a row that has no list around it to the next such row, if there is one. */
static bool next_loose_row(Literal *literal, int *gap)
{
    const char *end = literal->rest.start;
    take(literal, ',');
    peek(literal);
    Span between = {end, literal->rest.start};
    span_take_line(&between);
    for (*gap = 0; span_has(between, "\n"); *gap += GAP_OF_BLANK_LINE)
        span_take_line(&between);
    Literal inside = *literal;
    return open_list(&inside, &(List){0}) && !is_at_list(inside) &&
           starts_list(span_take_line(&(Span){literal->rest.start, literal->rest.end}));
}

/* Counts the rows that follow, up to `most`, or gives `most` if one is not `columns` long. */
static int count_loose_rows(Literal literal, int columns, int most)
{
    int count = 0;
    for (List row; count < most && next_loose_row(&literal, &(int){0}); count++)
        if (!open_list(&literal, &row) || !read_cells(&literal, &row, CELLS_COUNTED) ||
            row.items != columns)
            return most;
    return count;
}

/* As `for row in board: print(row)` gives them. */
static bool read_loose_rows(Literal *literal)
{
    BoardScan *scan = literal->scan;
    const Cells *cells = literal->cells;
    for (;;) {
        if (!read_row(literal))
            return false;
        if (cells->rows == scan->size)
            break;
        Literal ahead = *literal;
        int gap = 0;
        bool more = next_loose_row(&ahead, &gap);
        if (gap > scan->widest_gap && cells->rows == cells->columns && cells->rows > 1) {
            int least = least_second_square(cells->columns);
            scan->ran_out &= scan->earlier == FORM_NONE; /* a later square ends, whatever comes */
            if (scan->earlier != FORM_NONE ||
                count_loose_rows(*literal, cells->columns, least) == least)
                break;
        }
        if (!more) {
            scan->below = span_take_line(&ahead.rest);
            scan->gap_below = gap;
            break;
        }
        note_gap(scan, gap, cells->rows);
        *literal = ahead;
    }
    if (!check_neighbours(scan, literal->cells, cells->rows, cells->columns))
        return false;
    return scan->size > 0 || cells->rows == cells->columns || !side_of_square(cells->columns) ||
           refuse(&cells->reading,
                  (Refusal){PROBLEM_AMBIGUOUS_BOARD, "rows_or_flat",
                            .at = span_trim(scan->line).start},
                  "these lists could be the rows of one board, or a flat board each; put brackets "
                  "around the rows of each board");
}

/* Whether the list of `count` cells that has just ended is the first of several rows. Long lists
 * between blank lines are a board each, unless there are just enough of them for a square. */
static bool is_first_row(Literal literal, int count)
{
    const BoardScan *scan = literal.scan;
    if (literal.json || scan->size > 0)
        return !literal.json && count != scan->size * scan->size;
    int gap = 0;
    int lists = 1;
    for (List list; lists <= count && next_loose_row(&literal, &gap); lists++) {
        if (gap == 0 || side_of_square(count) < 3)
            return true;
        if (scan->earlier == FORM_FLAT_LIST || !open_list(&literal, &list) ||
            !read_cells(&literal, &list, CELLS_COUNTED))
            return false;
    }
    return lists > 1 && lists == count;
}

/* Joins a list of strings into the lines of a text, if some string is more than a cell. A string of
 * several lines may be a whole board, and is not joined to others. */
static bool join_strings(Literal literal, List list)
{
    Buffer *text = &literal.scan->string;
    bool rows = false;
    bool more = true;
    for (Span word = literal.rest; next_item(&literal, &list, &more) && more &&
                                   take_cell(&literal, &word) && is_string(word);) {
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

static bool read_board(Literal *literal)
{
    BoardScan *scan = literal->scan;
    const Literal at_start = *literal;
    List list;
    if (!open_list(literal, &list))
        return expected(literal, "a list");
    Literal ahead = *literal;
    if (list.closer == '}' && take(&ahead, '{') &&
        peek(&ahead) == '{') /* std::array's extra braces */
        return open_list(literal, &list) && read_nested_rows(literal, &list) &&
               (take(literal, '}') || expected(literal, "'}'"));
    if (is_at_list(*literal))
        return read_nested_rows(literal, &list);

    /* A list of cells is a whole board or the first row, depending on what follows. */
    ahead = *literal;
    List counted = list;
    if (!read_cells(literal, &counted, CELLS_COUNTED))
        return false;
    if (join_strings(ahead, list)) {
        scan->form = FORM_STRINGS;
        scan->string_at = list.start;
        return true;
    }
    scan->form = is_first_row(*literal, counted.items) ? FORM_LOOSE_LISTS : FORM_FLAT_LIST;
    *literal = scan->form == FORM_LOOSE_LISTS ? at_start : ahead;
    if (scan->form == FORM_LOOSE_LISTS)
        return read_loose_rows(literal);
    return cells_make_square(literal->cells, counted.items, list.start) &&
           read_cells(literal, &list, CELLS_OF_SQUARE);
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
    Span sizes = scan->declaration;
    const char *bracket = memchr(sizes.start, '[', span_length(sizes));
    if (!bracket || span_has(sizes, "]:") || scan->form == FORM_STRINGS) /* as IPython's In [1]: */
        return true;
    sizes.start = bracket;
    int first = take_size(&sizes, cells->rows);
    if (span_first(sizes) == '['
            ? first == cells->rows && take_size(&sizes, cells->columns) == cells->columns
            : first == cells->rows || first == cells->rows * cells->columns)
        return true;
    return refuse(&scan->reading,
                  (Refusal){PROBLEM_SIZE_MISMATCH, "declared", .at = scan->declaration.start},
                  "the declared sizes disagree with the values, which make %d by %d; correct the "
                  "sizes, or write each row in full and in brackets of its own",
                  cells->rows, cells->columns);
}

bool starts_list(Span line)
{
    if (span_length(line) > MAX_LOOK_AHEAD)
        line.end = line.start + MAX_LOOK_AHEAD;
    Literal literal = {line, .scan = &(BoardScan){.ran_out = false}};
    List list;
    if (!open_list(&literal, &list))
        return list.wrapped && !peek(&literal);
    Span items = {literal.rest.start - 1, literal.rest.start};
    if (list.wrapped || !peek(&literal) || is_at_list(literal))
        return true;
    bool commas = false;
    bool digits = false;
    for (; items.end < line.end && !is_one_of(*items.end, commas ? "#/)]}" : "#/"); items.end++) {
        commas |= *items.end == ',';
        digits |= is_digit(*items.end);
    }
    bool goes_on = items.end == line.end && !memchr(items.start, list.closer, span_length(items));
    return goes_on || (list.closer == ']' && commas && digits) || span_has(items, "np.") ||
           !is_prose(items);
}

bool list_read(BoardScan *scan, Cells *cells)
{
    Literal literal = {scan->rest, .scan = scan, .cells = cells};
    bool read = read_board(&literal);
    scan->rest = literal.rest;
    return read && check_declaration(scan, cells);
}

bool list_read_json(BoardScan *scan, const char *at, Cells *cells)
{
    return read_board(&(Literal){{at, scan->rest.end}, .json = true, .scan = scan, .cells = cells});
}
