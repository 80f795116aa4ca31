/* Tells the prose around a board from its rows. Skipping a mistyped row would give a
 * wrong answer silently, so whatever is in doubt counts as a row, and is then refused. */
#ifndef FORMAT_READ_PROSE_H
#define FORMAT_READ_PROSE_H

#include "format/text/text.h"

/* Judges a line by itself. It is prose if it has no cells, or has words and no two tiles side by
 * side. */
bool is_prose(Span line);

/* Whether a line of prose could be a mistyped row of the board that it touches. A `whole` board,
 * such as a square, is unlikely to lack a row, so the line must then look more like one. */
bool could_be_row(Span line, int columns, bool whole);

/* Whether a line of prose announces the answer, as "Output" does. */
bool announces_answer(Span line);

/* Whether a word such as "case", or a label such as "score:", shows the line to be a note. */
bool is_caption(Span line);

/* Whether the word is such as "null" or "empty". */
bool names_empty_cell(Span word);

#endif
