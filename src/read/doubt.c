#include "read/doubt.h"

#include "read/word.h"

static bool take_number(Fields *fields, int wanted)
{
    Span field;
    double number = 0;
    return fields_next(fields, &field) && word_read_number(field, &number) && number == wanted;
}

/* The length of a line that counts up from `first` to its end, perhaps after an empty corner. */
static int count_from(Span line, int first)
{
    Fields fields = fields_of(line);
    Fields after_corner = fields;
    Span corner;
    if (fields_next(&after_corner, &corner) && span_is_empty(corner))
        fields = after_corner;
    int length = fields_count(fields).fields;
    for (int i = 0; i < length; i++)
        if (!take_number(&fields, first + i))
            return 0;
    return length;
}

/* Whether a square's rows each follow their number, from 0. */
static bool may_have_row_numbers(Rows rows)
{
    int row = 0;
    Rows all = rows;
    for (Span line; next_row(&rows, &line); row++) {
        Fields fields = fields_of(line);
        if (!take_number(&fields, row))
            return false;
    }
    return row > 1 && shape_of(all).widest == row + 1;
}

const char *doubt_about_labels(Rows rows)
{
    if (may_have_row_numbers(rows))
        return "the first column could be tiles or row numbers; remove the numbers, or write the "
               "board as JSON";
    Span line;
    if (!next_row(&rows, &line))
        return NULL;
    Shape below = shape_of(rows);
    int numbered = count_from(line, 0) + count_from(line, 1);
    if (numbered > 1 && numbered == below.rows)
        return "the first line could be tiles or column numbers; remove the header and any row "
               "numbers, or write the board as JSON";
    Fields fields = fields_of(line);
    if (below.widest != 2 && fields_count(fields).fields == 2 && take_number(&fields, below.rows) &&
        take_number(&fields, below.widest))
        return "the first line could be a short row, or the numbers of rows and columns; a grid "
               "needs no sizes, so remove it";
    return NULL;
}

/* Whether blank lines cut the rows into squares, and nowhere else. */
static bool may_be_several(Rows rows, int height, int width)
{
    if (width == 1 || height % width != 0)
        return false;
    Span line;
    for (int row = 0; next_row(&rows, &line); row++)
        if (row > 0 && rows.after_blank_line != (row % width == 0))
            return false;
    return true;
}

static bool may_be_bulleted(Rows rows, int height, int width)
{
    for (Span line; next_row(&rows, &line);)
        if (!span_starts_with(span_trim(line), "- ") ||
            span_has((Span){span_trim(line).start + 1, line.end}, "-"))
            return false;
    return height > 1 && width == height + 1;
}

/* Four cells are left alone, because "2 2 4 4" is how everyone tries out the rule. */
static bool may_be_flat(int height, int width)
{
    for (int side = 3; height == 1 && side * side <= width; side++)
        if (side * side == width)
            return true;
    return false;
}

const char *doubt_about_layout(Rows rows, int height, int width)
{
    if (height == width)
        return NULL;
    if (may_be_several(rows, height, width))
        return "the blank lines could separate boards; remove them, or give each board a size line";
    if (may_be_bulleted(rows, height, width))
        return "the dashes could be empty cells or a list's bullets; write 0, or remove them";
    if (may_be_flat(height, width))
        return "this line could be one row or a whole square; put [ ] around a square's cells, or "
               "[[ ]] around a row's";
    return NULL;
}
