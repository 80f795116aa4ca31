#include "format/read/cells.h"

#include <stdio.h>

#include "format/read/word.h"

enum { MAX_EXPONENT = 48 };

bool blame_cell(const Cells *cells, int row, int column)
{
    return problem_point(cells->reading.problem, "/board/%d/%d", row, column);
}

static bool refuse_side(const Cells *cells, bool rows, const char *at)
{
    Refusal refusal = {PROBLEM_LIMIT_EXCEEDED, rows ? "too_many_rows" : "too_many_columns", at,
                       .pointer = "/board", .limit = MAXTILE_MAX_SIDE};
    return refuse(&cells->reading, refusal, "a board has at most %d %s", MAXTILE_MAX_SIDE,
                  rows ? "rows" : "columns");
}

static void explain_number(const Cells *cells, double number, const char *at)
{
    char text[32];
    snprintf(text, sizeof text, "%.16g", number);
    const Reading *reading = &cells->reading;
    Refusal refusal = {PROBLEM_INVALID_TILE, .at = at, .quoted = span_of(text)};
    if (cells->exponents) {
        refusal.reason = "not_exponent";
        refusal.limit = MAX_EXPONENT;
        refuse(
            reading, refusal,
            "%s is not an exponent from 0 to %d; if the cells are tiles, do not ask for exponents",
            text, MAX_EXPONENT);
    } else if (number > (double)MAXTILE_MAX_SUM) {
        refusal.reason = "tile_too_large";
        refusal.limit = MAXTILE_MAX_SUM;
        refuse(reading, refusal, "this tile is too large; all tiles together are at most 2^48");
    } else {
        refuse(reading, refusal, "%s is not a tile; write 0 or a power of two", text);
    }
}

bool cells_accept(const Cells *cells, double number)
{
    return cells->exponents ? is_whole_between(number, 1, MAX_EXPONENT) : is_tile(number);
}

bool cells_set_number(Cells *cells, int row, int column, double number, const char *at)
{
    if (number == 0) /* past the edge too: cells_end_row objects, unless the column is dropped */
        return true;
    if (row >= MAXTILE_MAX_SIDE || column >= MAXTILE_MAX_SIDE)
        return refuse_side(cells, row >= MAXTILE_MAX_SIDE, at);
    if (!cells_accept(cells, number)) {
        explain_number(cells, number, at);
        return blame_cell(cells, row, column);
    }
    uint64_t tile = cells->exponents ? UINT64_C(1) << (int)number : (uint64_t)number;
    cells->ranks[row][column] = rank_of_tile(tile);
    cells->sum += tile;
    if (cells->sum <= MAXTILE_MAX_SUM)
        return true;
    refuse(&cells->reading,
           (Refusal){PROBLEM_LIMIT_EXCEEDED, "sum_too_large", at, .limit = MAXTILE_MAX_SUM},
           "with this tile, the tiles add up to more than 2^48; use smaller ones");
    return blame_cell(cells, row, column);
}

static const char *complaint_about(Span word)
{
    if (span_length(word) > 1 && word.start[0] == '0' && is_digit(word.start[1]))
        return "is not a tile; write it without a leading zero";
    if (span_starts_with(word, "2^") || span_starts_with(word, "2**"))
        return "is not a tile; write the tile itself, not an exponent";
    if (span_has_only(word, "0123456789.-_ \t,;") &&
        (span_has(word, " ") || span_has(word, "\t") || span_has(word, ",") || span_has(word, ";")))
        return "is not a tile; use one kind of separator between cells, and a line for each row";
    return "is not a tile; write a power of two, or 0 for an empty cell. If it is no part of the "
           "board, give the board alone";
}

bool cells_set_word(Cells *cells, int row, int column, Span word, const char *at)
{
    double number = 0;
    if (word_read_cell(word, &number))
        return cells_set_number(cells, row, column, number, at);
    refuse_quoting(&cells->reading, (Refusal){PROBLEM_INVALID_TILE, .at = at, .quoted = word},
                   complaint_about(word));
    return blame_cell(cells, row, column);
}

bool cells_check_commas(const Cells *cells, int row, int column, Span rest)
{
    Span tile = grouped_tile_at(rest);
    if (span_is_empty(tile))
        return true;
    refuse_quoting(&cells->reading, (Refusal){PROBLEM_AMBIGUOUS_BOARD, "thousands", .quoted = tile},
                   "among commas could be one tile or several cells; write tiles without thousands "
                   "separators");
    return blame_cell(cells, row, column);
}

bool cells_end_row(Cells *cells, int count, const char *at)
{
    if (cells->rows == MAXTILE_MAX_SIDE || count > MAXTILE_MAX_SIDE)
        return refuse_side(cells, cells->rows == MAXTILE_MAX_SIDE, at);
    if (cells->rows > 0 && count != cells->columns) {
        refuse(&cells->reading,
               (Refusal){PROBLEM_RAGGED_ROWS, .at = at, .found = count, .expected = cells->columns},
               "this row has %d cell%s and the first has %d; make every row as long, with 0 for an "
               "empty cell",
               count, count == 1 ? "" : "s", cells->columns);
    } else if (count == 0) {
        refuse(&cells->reading, (Refusal){PROBLEM_INVALID_BOARD, .at = at},
               "a row needs at least one cell");
    } else {
        cells->rows++;
        cells->columns = count;
        return true;
    }
    return problem_point(cells->reading.problem, "/board/%d", cells->rows);
}

int side_of_square(int count)
{
    int side = 0;
    while (side * side < count)
        side++;
    return side * side == count ? side : 0;
}

bool cells_make_square(Cells *cells, int count, const char *at)
{
    if (count > MAXTILE_MAX_SIDE * MAXTILE_MAX_SIDE)
        return refuse_side(cells, true, at);
    cells->rows = cells->columns = side_of_square(count);
    Refusal refusal = {PROBLEM_INVALID_BOARD, "not_square", at, .pointer = "/board",
                       .found = count};
    return cells->rows > 0 ||
           refuse(&cells->reading, refusal,
                  "a flat list of %d cells makes no square; write rows, such as [[2,0,2],[4,4,8]]",
                  count);
}

bool cells_to_board(const Cells *cells, maxtile_board **board, Problem *problem)
{
    uint64_t tiles[MAXTILE_MAX_SIDE * MAXTILE_MAX_SIDE];
    uint64_t *tile = tiles;
    for (int row = 0; row < cells->rows; row++)
        for (int column = 0; column < cells->columns; column++)
            *tile++ = (UINT64_C(1) << cells->ranks[row][column]) >> 1;
    /* The cells are within every limit, so only memory can fail. */
    return maxtile_board_new(cells->rows, cells->columns, tiles, board) == MAXTILE_OK ||
           problem_out_of_memory(problem);
}
