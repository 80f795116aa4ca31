#include "read/rows.h"

#include <limits.h>

#include "maxtile.h"
#include "read/word.h"

bool next_row(Rows *rows, Span *line)
{
    rows->after_blank_line = false;
    while (!span_is_empty(rows->rest)) {
        *line = span_take_line(&rows->rest);
        if (is_rule(*line))
            continue;
        if (!span_is_empty(span_trim(*line)) ||
            (rows->tab_fields && fields_count(fields_of(*line)).fields == rows->tab_fields))
            return true;
        rows->after_blank_line = true;
    }
    return false;
}

Rows rows_of(Span text)
{
    Rows rows = {.rest = text};
    Span line;
    if (next_row(&(Rows){.rest = text}, &line) && fields_of(line).separator == '\t')
        rows.tab_fields = fields_count(fields_of(line)).fields;
    return rows;
}

Shape shape_of(Rows rows)
{
    Shape shape = {0};
    for (Span line; next_row(&rows, &line); shape.rows++) {
        FieldCount count = fields_count(fields_of(line));
        shape.widest = count.fields > shape.widest ? count.fields : shape.widest;
        shape.empty_fields += count.fields - count.filled;
    }
    return shape;
}

bool spells_empty_cells(Rows rows)
{
    for (Span line; next_row(&rows, &line);) {
        Fields fields = fields_of(line);
        double number = 0;
        for (Span field; fields_next(&fields, &field);)
            if (!span_is_empty(field) && word_read_cell(field, &number) && number == 0)
                return true;
    }
    return false;
}

bool find_padded_square(Rows rows, Block *square)
{
    Shape shape = shape_of(rows);
    if (shape.empty_fields == 0 || shape.rows == shape.widest)
        return false;
    *square = (Block){.top = INT_MAX, .left = INT_MAX};
    int bottom = 0;
    int right = 0;
    int filled = 0;
    Span line;
    for (int row = 0; next_row(&rows, &line); row++) {
        Fields fields = fields_of(line);
        Span field;
        for (int column = 0; fields_next(&fields, &field); column++) {
            if (span_is_empty(field))
                continue;
            square->top = row < square->top ? row : square->top;
            square->left = column < square->left ? column : square->left;
            bottom = row;
            right = column > right ? column : right;
            filled++;
        }
    }
    int side = square->side = bottom - square->top + 1;
    return side > 2 && side <= MAXTILE_MAX_SIDE && right - square->left + 1 == side &&
           filled == side * side;
}
