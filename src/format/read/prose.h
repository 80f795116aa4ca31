/* Tells the prose around a board from its rows. Skipping a mistyped row would give a
 * wrong answer silently, so whatever is in doubt counts as a row, and is then refused. */
#ifndef FORMAT_READ_PROSE_H
#define FORMAT_READ_PROSE_H

#include "format/text/text.h"

/* Judges a line by itself. It is prose if it has no cells, or has words and no two tiles side by
 * side. */
bool is_prose(Span line);

/* Judges a line of prose again, beside rows. If those are `whole`, as a square is, they are hardly
 * short of one, and it takes more to doubt the line. */
bool could_be_row(Span line, int columns, bool whole);

/* Whether a line of prose announces the answer, as "Output" does. */
bool announces_answer(Span line);

/* Whether a word such as "case", or a label such as "score:", shows a line to be a title or a note.
 */
bool is_caption(Span line);

/* Whether the word is such as "null" or "empty". */
bool names_empty_cell(Span word);

#endif
