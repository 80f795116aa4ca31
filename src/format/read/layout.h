/* Works out which fields of a grid are the board, and which are a size, labels or padding. A grid
 * that could mean two different boards is refused, or draws a warning. */
#ifndef FORMAT_READ_LAYOUT_H
#define FORMAT_READ_LAYOUT_H

#include "format/read/forms.h"

typedef struct {
    const Row *rows;
    int height;
} Sheet;

typedef struct {
    enum {
        LAYOUT_ROWS,     /* every field is a cell */
        LAYOUT_LABELLED, /* `top` lines and `left` fields of each row, 0 or 1, are labels */
        LAYOUT_PADDED,   /* a square among empty fields, which start at `top` and `left` */
        LAYOUT_SIZED,    /* a size line, and rows */
        LAYOUT_RUN       /* a size, and the cells as scanf would take them */
    } kind;
    int side; /* 0 for rows that make no square */
    int top;
    int left;
    const char *reason; /* why it is ambiguous, or NULL */
    const char *advice;
} GridLayout;

GridLayout layout_of(Sheet sheet, const Cells *cells, bool titled);

/* Rows that make no square are held to a few more rules, once their cells are known to be sound. */
GridLayout layout_of_rectangle(Sheet sheet);

/* Whether the first row or column counts upwards, through a number that is no tile. */
bool edges_could_be_labels(Sheet sheet, const Cells *cells);

/* What else a grid could mean, when all its fields have been read as cells. */
Doubt layout_doubt(Sheet sheet, const Cells *cells);

#endif
