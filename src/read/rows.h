/* Finds the lines of a text board that are rows, and measures them. */
#ifndef READ_ROWS_H
#define READ_ROWS_H

#include "read/fields.h"

/* A copy goes on from the same place. */
typedef struct {
    Span rest;
    int tab_fields; /* a line of nothing but tabs is a row if it has this many fields */
    bool after_blank_line;
} Rows;

Rows rows_of(Span text);

/* Passes over blank lines and rules. False after the last row. */
bool next_row(Rows *rows, Span *line);

typedef struct {
    int rows;
    int widest; /* in fields */
    int empty_fields;
} Shape;

Shape shape_of(Rows rows);

/* Whether some field is an empty cell that is written out, such as 0. */
bool spells_empty_cells(Rows rows);

/* Where a square of fields stands among the rows. */
typedef struct {
    int top;
    int left;
    int side;
} Block;

/* Finds a square of 3 by 3 or more without an empty field, in a table that is no square and
 * otherwise empty. */
bool find_padded_square(Rows rows, Block *square);

#endif
