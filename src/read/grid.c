#include "read/grid.h"

#include "read/word.h"

enum { LARGEST_LIKELY_EXPONENT = 17 }; /* the largest tile of the 4x4 game is 2^17 */

bool blame_cell(int row, int column, Problem *problem)
{
    return problem_point(problem, "/board/%d/%d", row, column);
}

bool refuse_grouped_tile(Span tile, int row, int column, Problem *problem)
{
    problem_set(problem, PROBLEM_AMBIGUOUS_BOARD,
                "'%s' among commas could be one tile or several cells; write tiles without "
                "thousands separators",
                span_excerpt(tile).text);
    return blame_cell(row, column, problem);
}

bool refuse_row(const Grid *grid, Problem *problem)
{
    problem_set(problem, PROBLEM_INVALID_BOARD,
                "this is not a row; write each row as a list of numbers");
    return problem_point(problem, "/board/%d", grid->rows);
}

bool refuse_title(Span line, Problem *problem)
{
    return problem_set(problem, PROBLEM_UNREADABLE_BOARD,
                       "'%s' is not a row of tiles; remove any title, header or note",
                       span_excerpt(span_trim(line)).text);
}

static bool refuse_side(const char *what, Problem *problem)
{
    problem_set(problem, PROBLEM_LIMIT_EXCEEDED, "a board has at most %d %s", MAXTILE_MAX_SIDE,
                what);
    return problem_point(problem, "/board");
}

static void explain_number(double number, Problem *problem)
{
    if (number > (double)MAXTILE_MAX_SUM)
        problem_set(problem, PROBLEM_INVALID_TILE,
                    "this tile is too large; all tiles together are at most 2^48");
    else if (is_whole_between(number, 1, LARGEST_LIKELY_EXPONENT))
        problem_set(problem, PROBLEM_INVALID_TILE,
                    "%d is not a tile; write 0 or a power of two. If the cells are exponents, "
                    "write the tiles themselves: %d for %d",
                    (int)number, 1 << (int)number, (int)number);
    else
        problem_set(problem, PROBLEM_INVALID_TILE, "%.16g is not a tile; write 0 or a power of two",
                    number);
}

bool grid_set_number(Grid *grid, int row, int column, double number, Problem *problem)
{
    if (number == 0) /* past the edge too: grid_end_row objects, unless the column is dropped */
        return true;
    if (row >= MAXTILE_MAX_SIDE || column >= MAXTILE_MAX_SIDE)
        return refuse_side(row >= MAXTILE_MAX_SIDE ? "rows" : "columns", problem);
    if (grid->exponents && !is_whole_between(number, 1, 48))
        return problem_set(problem, PROBLEM_INVALID_TILE, "%.16g is not an exponent from 0 to 48",
                           number) ||
               blame_cell(row, column, problem);
    if (grid->exponents)
        number = (double)(UINT64_C(1) << (int)number);
    if (!is_tile(number)) {
        explain_number(number, problem);
        return blame_cell(row, column, problem);
    }
    grid->sum += (uint64_t)number;
    if (grid->sum > MAXTILE_MAX_SUM) {
        problem_set(problem, PROBLEM_LIMIT_EXCEEDED,
                    "with this tile, the tiles add up to more than 2^48; use smaller ones");
        return blame_cell(row, column, problem);
    }
    grid->ranks[row][column] = grid_rank_of((uint64_t)number);
    return true;
}

static const char *advice_on(Span word)
{
    if (span_length(word) > 1 && word.start[0] == '0' && is_digit(word.start[1]))
        return "write it without a leading zero";
    if (span_has(word, "^") || span_has(word, "**"))
        return "write the tile itself, not an exponent";
    if (!is_letter(span_first(word)) &&
        (span_has(word, " ") || span_has(word, "\t") || span_has(word, ",") || span_has(word, ";")))
        return "use one kind of separator between cells";
    return "write a power of two, or 0 for an empty cell";
}

bool grid_set_word(Grid *grid, int row, int column, Span word, Problem *problem)
{
    double number = 0;
    if (word_read_cell(word, &number))
        return grid_set_number(grid, row, column, number, problem);
    problem_set(problem, PROBLEM_INVALID_TILE, "'%s' is not a tile; %s", span_excerpt(word).text,
                advice_on(word));
    return blame_cell(row, column, problem);
}

bool grid_end_row(Grid *grid, int cells, Problem *problem)
{
    if (grid->rows == MAXTILE_MAX_SIDE)
        return refuse_side("rows", problem);
    if (cells > MAXTILE_MAX_SIDE)
        return refuse_side("columns", problem);
    if (grid->rows > 0 && cells != grid->columns) {
        problem_set(problem, PROBLEM_RAGGED_ROWS,
                    "this row has %d cell%s and the first has %d; make every row as long, with 0 "
                    "for an empty cell",
                    cells, cells == 1 ? "" : "s", grid->columns);
        return problem_point(problem, "/board/%d", grid->rows);
    }
    if (cells == 0) {
        problem_set(problem, PROBLEM_INVALID_BOARD, "a row needs at least one cell");
        return problem_point(problem, "/board/%d", grid->rows);
    }
    grid->rows++;
    grid->columns = cells;
    return true;
}

bool grid_make_square(Grid *grid, int cells, Problem *problem)
{
    if (cells > MAXTILE_MAX_SIDE * MAXTILE_MAX_SIDE)
        return refuse_side("rows and as many columns", problem);
    int side = 1;
    while (side * side < cells)
        side++;
    grid->rows = grid->columns = side;
    if (side * side == cells)
        return true;
    problem_set(problem, PROBLEM_INVALID_BOARD,
                "a flat list of %d cells makes no square; write rows, such as [[2,0,2],[4,4,8]]",
                cells);
    return problem_point(problem, "/board");
}

static uint64_t grid_tile(const Grid *grid, int row, int column)
{
    return (UINT64_C(1) << grid->ranks[row][column]) >> 1;
}

bool grid_to_board(const Grid *grid, maxtile_board **board, Problem *problem)
{
    uint64_t cells[MAXTILE_MAX_SIDE * MAXTILE_MAX_SIDE];
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            cells[row * grid->columns + column] = grid_tile(grid, row, column);
    maxtile_error error = maxtile_board_new(grid->rows, grid->columns, cells, board);
    if (error == MAXTILE_ERROR_MEMORY)
        return problem_out_of_memory(problem);
    return !error || problem_set(problem, PROBLEM_INVALID_BOARD, "%s", maxtile_error_text(error));
}
