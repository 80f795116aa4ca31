/* The readers of a board written as text, one a form. Each fills an empty grid from text that is
 * not blank, or sets a problem with its line and column. */
#ifndef READ_FORMS_H
#define READ_FORMS_H

#include "read/grid.h"

/* A row on each line: the judge's text, or a grid without a size line. */
bool table_read(Text text, Grid *grid, Problem *problem);

/* Lists in brackets: a JSON array, or a literal from source code. */
bool literal_read(Text text, Grid *grid, Problem *problem);

/* Whether the text is for literal_read. */
bool is_literal(Span text);

#endif
