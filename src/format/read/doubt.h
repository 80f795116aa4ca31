/* Warns where a board was read, but the text could also mean something else. A clean input, such as
 * JSON, the judge's text, or a square grid under a title, must draw no warning. */
#ifndef FORMAT_READ_DOUBT_H
#define FORMAT_READ_DOUBT_H

#include "format/read/forms.h"

/* Each adds to the scan's warnings, unless it has one of that kind. */

void warn_of_layout(BoardScan *scan, const Cells *cells, Doubt doubt);
void warn_of_shape(BoardScan *scan, const Cells *cells);

/* `skipped` is prose around `board`. A size or an option in it counts only if `is_own`: the prose
 * under one board may be the title of the next. */
void warn_of_prose(BoardScan *scan, Span skipped, EarlierBoard board, bool is_own);

/* Gives every warning the line and column of `place`. */
void warnings_move(Warnings *warnings, Text place);

#endif
