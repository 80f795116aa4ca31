/* Tells the prose and comments around a board from its rows. Skipping a mistyped row would give a
 * wrong answer silently, so whatever is in doubt counts as a row, and is then refused. */
#ifndef READ_PROSE_H
#define READ_PROSE_H

#include "text/buffer.h"
#include "text/text.h"

/* Judges a line by itself. It is prose if it has no cells, or has words and no two tiles side by
 * side. */
bool is_prose(Span line);

/* Judges a line of prose again, beside the board that it touches. */
bool could_be_row(Span line, int rows, int columns);

/* Whether a line of prose announces the answer, as "Output" does. */
bool announces_answer(Span line);

/* Whether a line is code that could change a list above it. */
bool could_change_list(Span line);

/* Takes a comment that starts right here, up to its line end or through its closing mark. */
bool take_comment(Span *rest);

/* Puts spaces in place of the comment marks at the ends of each line. */
void erase_comment_marks(Buffer *text);

#endif
