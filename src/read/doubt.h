/* Finds what could make a grid without a size line mean two different boards. Each function returns
 * the cause and its remedy, or NULL. */
#ifndef READ_DOUBT_H
#define READ_DOUBT_H

#include "read/rows.h"

/* Before the cells are read, since labels may be numbers that are no tiles. */
const char *doubt_about_labels(Rows rows);

/* Once the rows are known to be equally long. */
const char *doubt_about_layout(Rows rows, int height, int width);

#endif
