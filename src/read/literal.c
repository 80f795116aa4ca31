/* Reads lists in brackets, as JSON, Python, NumPy, C, Java and their like write them. Code around
 * the lists is skipped only where it is known to leave the board as it is. */
#include "read/forms.h"
#include "read/word.h"

enum { MAX_TYPE_LENGTH = 80 };

typedef struct {
    Text text;
    Span rest;
    enum { GAPS_UNKNOWN, GAPS_COMMAS, GAPS_SPACES } gaps; /* NumPy prints no commas */
    int dimensions;                                       /* 2 for `int board[4][4]` */
    int declared[2];                                      /* their sizes; 0 for none */
    Grid *grid;
    Problem *problem;
} Literal;

typedef struct {
    char closer;
    bool wrapped; /* in array( ) */
    int items;
} List;

/* Functions that take a list, and functions whose arguments are the list. */
static const char *const wrappers[] = {"array", "asarray", "matrix", "tensor", NULL};
static const char *const makers[] = {"of", "asList", "listOf", "arrayOf", "intArrayOf", NULL};

bool is_literal(Span text)
{
    char first = span_first(span_trim(text));
    return (is_letter(first) || is_one_of(first, "[{(#/$@")) &&
           (span_has(text, "[") || span_has(text, "{") || span_has(text, "("));
}

/* ---- Scanning ---- */

static char peek(Literal *literal)
{
    for (Span *rest = &literal->rest; !span_is_empty(*rest);) {
        if (is_space(*rest->start)) {
            rest->start++;
        } else if (*rest->start == '#' || span_starts_with(*rest, "//")) {
            span_take_line(rest);
        } else if (span_starts_with(*rest, "/*")) {
            const char *close = memmem(rest->start + 2, span_length(*rest) - 2, "*/", 2);
            if (!close)
                break;
            rest->start = close + 2;
        } else {
            break;
        }
    }
    return span_first(literal->rest);
}

static bool take(Literal *literal, char c)
{
    if (peek(literal) != c)
        return false;
    literal->rest.start++;
    return true;
}

/* Takes letters, digits and `others`. */
static Span take_run(Span *rest, const char *others)
{
    const char *start = rest->start;
    for (char c = span_first(*rest); is_digit(c) || is_letter(c) || is_one_of(c, others);
         c = span_first(*rest))
        rest->start++;
    return (Span){start, rest->start};
}

/* Takes "np.array", and returns "array". */
static Span take_name(Literal *literal)
{
    Span name = take_run(&literal->rest, "._");
    const char *dot = memrchr(name.start, '.', span_length(name));
    return (Span){dot ? dot + 1 : name.start, name.end};
}

static bool is_among(Span name, const char *const *names)
{
    while (*names && !span_is(name, *names))
        names++;
    return *names != NULL;
}

static bool blame(const Literal *literal, const char *at)
{
    return text_blame(literal->text, at, literal->problem);
}

static bool expected(Literal *literal, const char *what)
{
    peek(literal);
    Span rest = literal->rest;
    if (span_is_empty(rest))
        problem_set(literal->problem, PROBLEM_UNREADABLE_BOARD,
                    "the text ends where %s should follow; is it cut short?", what);
    else
        problem_set(literal->problem, PROBLEM_UNREADABLE_BOARD, "expected %s, not '%s'", what,
                    span_excerpt(span_take_line(&rest)).text);
    return blame(literal, literal->rest.start);
}

/* ---- Lists ---- */

static bool open_bracket(Literal *literal, List *list)
{
    list->closer = take(literal, '[')   ? ']'
                   : take(literal, '{') ? '}'
                   : take(literal, '(') ? ')'
                                        : 0;
    return list->closer != 0;
}

/* Looks no further than any type is long, because this is tried at every word. */
static const char *type_end(Span rest)
{
    if (span_length(rest) > MAX_TYPE_LENGTH)
        rest.end = rest.start + MAX_TYPE_LENGTH;
    return take_run(&rest, "_:<>[] ").end;
}

static bool open_named_list(Literal *literal, List *list)
{
    const char *start = literal->rest.start;
    Span name = take_name(literal);
    if (is_among(name, wrappers)) {
        list->wrapped = true;
        if (take(literal, '(') && open_bracket(literal, list))
            return true;
    }
    if (is_among(name, makers) && peek(literal) == '(')
        return open_bracket(literal, list);

    /* A type before a brace: `new int[][] {` or `vector<vector<int>> board{`. */
    *list = (List){0};
    literal->rest.start = start;
    literal->rest.start = type_end(literal->rest);
    bool brace_follows = (span_is(name, "new") ? peek(literal) : span_first(literal->rest)) == '{';
    return brace_follows && open_bracket(literal, list);
}

/* Takes nothing unless a list starts here. */
static bool open_list(Literal *literal, List *list)
{
    *list = (List){0};
    peek(literal);
    if (span_starts_with(literal->rest, "@(")) /* PowerShell */
        literal->rest.start++;
    else if (span_starts_with(literal->rest, "vec![")) /* Rust */
        literal->rest.start += strlen("vec!");
    if (!is_letter(span_first(literal->rest)))
        return open_bracket(literal, list);
    const char *start = literal->rest.start;
    if (open_named_list(literal, list))
        return true;
    literal->rest.start = start;
    return false;
}

static bool is_at_list(Literal literal)
{
    return open_list(&literal, &(List){0});
}

static bool close_wrapper(Literal *literal)
{
    if (take(literal, ',') && peek(literal) &&
        (span_starts_with(literal->rest, "dtype") || span_starts_with(literal->rest, "np.") ||
         span_starts_with(literal->rest, "int")))
        take_run(&literal->rest, "=._'\" ");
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
    if (literal->gaps == GAPS_UNKNOWN)
        literal->gaps = comma ? GAPS_COMMAS : GAPS_SPACES;
    return comma == (literal->gaps == GAPS_COMMAS) ||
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
    *word = take_run(&ahead.rest, ".+-");
    if (span_is_empty(*word) || !take(&ahead, ')'))
        return false;
    *literal = ahead;
    return true;
}

static bool take_cell(Literal *literal, Span *word)
{
    char first = peek(literal);
    if (is_letter(first) && take_typed_number(literal, word))
        return true;
    Span *rest = &literal->rest;
    if (first == '"' || first == '\'') {
        const char *close = memchr(rest->start + 1, first, span_length(*rest) - 1);
        if (!close)
            return expected(literal, "a value with both its quotes");
        *word = span_trim((Span){rest->start + 1, close});
        rest->start = close + 1;
        return true;
    }
    *word = take_run(&literal->rest, ".+-^*_");
    return !span_is_empty(*word) || expected(literal, "a tile");
}

static bool store_cell(Literal *literal, Span word, int row, int column)
{
    Span tile = grouped_tile_at((Span){word.start, literal->rest.end});
    if (tile.end > word.end)
        refuse_grouped_tile(tile, row, column, literal->problem);
    else if (grid_set_word(literal->grid, row, column, word, literal->problem))
        return true;
    return blame(literal, word.start);
}

static bool refuse_nesting(Literal *literal)
{
    problem_set(literal->problem, PROBLEM_INVALID_BOARD,
                "a list stands where a cell should; a board is a list of rows, and a row is a list "
                "of numbers");
    problem_point(literal->problem, "/board");
    return blame(literal, literal->rest.start);
}

static bool refuse_member(Literal *literal, Span name)
{
    problem_set(literal->problem, PROBLEM_UNREADABLE_BOARD,
                "'%s' names a member, where a cell should stand. Put no comment or code before a "
                "request; several go to /batch, or one a line to the command",
                span_excerpt(name).text);
    return blame(literal, name.start);
}

typedef enum { CELLS_COUNTED, CELLS_OF_ROW, CELLS_OF_SQUARE } CellUse;

static bool read_cells(Literal *literal, List *list, CellUse use)
{
    const Grid *grid = literal->grid;
    for (bool more = true; next_item(literal, list, &more);) {
        if (!more)
            return true;
        if (!is_digit(peek(literal)) && is_at_list(*literal))
            return refuse_nesting(literal);
        Span word = literal->rest;
        int index = list->items - 1;
        int row = use == CELLS_OF_SQUARE ? index / grid->columns : grid->rows;
        int column = use == CELLS_OF_SQUARE ? index % grid->columns : index;
        if (!take_cell(literal, &word))
            return false;
        if (peek(literal) == ':')
            return refuse_member(literal, word);
        if (use != CELLS_COUNTED && !store_cell(literal, word, row, column))
            return false;
    }
    return false;
}

/* ---- Boards ---- */

static bool read_row(Literal *literal)
{
    peek(literal);
    const char *start = literal->rest.start;
    List row;
    if (!open_list(literal, &row))
        return refuse_row(literal->grid, literal->problem) || blame(literal, start);
    return read_cells(literal, &row, CELLS_OF_ROW) &&
           (grid_end_row(literal->grid, row.items, literal->problem) || blame(literal, start));
}

static bool read_nested_rows(Literal *literal, List *rows)
{
    bool more = true;
    while (next_item(literal, rows, &more))
        if (!more || !read_row(literal))
            return !more;
    return false;
}

/* Rows with no list around them, as `for row in board: print(row)` gives. */
static bool read_loose_rows(Literal *literal)
{
    const char *start = literal->rest.start;
    while (is_at_list(*literal)) {
        if (!read_row(literal))
            return false;
        take(literal, ',');
    }
    const Grid *grid = literal->grid;
    if (grid->rows == grid->columns || !grid_make_square(&(Grid){0}, grid->columns, &(Problem){0}))
        return true;
    problem_set(literal->problem, PROBLEM_AMBIGUOUS_BOARD,
                "these lists could be the rows of one board, or a flat board each; put brackets "
                "around the rows of a board");
    return blame(literal, start);
}

static bool is_at_braced_rows(Literal literal)
{
    return take(&literal, '{') && peek(&literal) == '{';
}

static bool read_braced_rows(Literal *literal)
{
    List rows = {0};
    return open_bracket(literal, &rows) && read_nested_rows(literal, &rows) &&
           (take(literal, '}') || expected(literal, "'}'"));
}

static bool read_board(Literal *literal)
{
    peek(literal);
    const Literal at_start = *literal;
    List list;
    if (!open_list(literal, &list)) {
        Span rest = literal->rest;
        refuse_title(span_take_line(&rest), literal->problem);
        return blame(literal, literal->rest.start);
    }
    if (list.closer == '}' && is_at_braced_rows(*literal)) /* std::array's extra braces */
        return read_braced_rows(literal);
    if (is_at_list(*literal))
        return read_nested_rows(literal, &list);

    /* A list of cells is a whole board or the first row, depending on what follows. */
    if (!read_cells(literal, &list, CELLS_COUNTED))
        return false;
    take(literal, ',');
    bool rows_follow = is_at_list(*literal);
    *literal = at_start;
    if (rows_follow)
        return read_loose_rows(literal);
    if (!grid_make_square(literal->grid, list.items, literal->problem))
        return blame(literal, literal->rest.start);
    return open_list(literal, &list) && read_cells(literal, &list, CELLS_OF_SQUARE);
}

/* ---- Declarations ---- */

static bool take_dimension(Literal *literal, int *size)
{
    if (!take(literal, '['))
        return false;
    double number = 0;
    if (word_read_number(take_run(&literal->rest, "_"), &number) &&
        is_whole_between(number, 1, INT32_MAX))
        *size = (int)number;
    return take(literal, ']');
}

/* Steps over `int board[4][4] =`, and notes those sizes. C++ may leave out the `=`. */
static void skip_declaration(Literal *literal)
{
    if (!is_letter(peek(literal)) && peek(literal) != '$')
        return;
    Literal ahead = *literal;
    Span declaration = take_run(&ahead.rest, "$_.,:<>[] \t");
    if (span_first(ahead.rest) != '{' && !take(&ahead, '='))
        return;
    const char *bracket = memchr(declaration.start, '[', span_length(declaration));
    Literal sizes = {.rest = {bracket ? bracket : declaration.end, declaration.end}};
    while (ahead.dimensions < 2 && take_dimension(&sizes, &ahead.declared[ahead.dimensions]))
        ahead.dimensions++;
    *literal = ahead;
}

/* A lone size counts the cells of a flat list, or the rows of a nested one. */
static bool is_as_declared(const Literal *literal, const Grid *grid)
{
    const int *size = literal->declared;
    if (literal->dimensions == 1 && size[0] == grid->rows * grid->columns)
        return true;
    return (size[0] == 0 || size[0] == grid->rows) && (size[1] == 0 || size[1] == grid->columns);
}

bool literal_read(Text text, Grid *grid, Problem *problem)
{
    Literal literal = {.text = text, .rest = text.span, .grid = grid, .problem = problem};
    skip_declaration(&literal);
    if (!read_board(&literal))
        return false;
    take(&literal, ';');
    peek(&literal);
    if (!span_is_empty(literal.rest))
        return expected(&literal, "nothing after the board");
    if (is_as_declared(&literal, grid))
        return true;
    problem_set(problem, PROBLEM_SIZE_MISMATCH,
                "the declared sizes disagree with the values, which make %d by %d; correct the "
                "sizes, or leave out the declaration",
                grid->rows, grid->columns);
    return blame(&literal, span_trim(text.span).start);
}
