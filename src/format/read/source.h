/* The code and comments of a source file that holds a board. */
#ifndef FORMAT_READ_SOURCE_H
#define FORMAT_READ_SOURCE_H

#include "format/text/text.h"

/* Whether a line is code that could change a list above it. */
bool could_change_list(Span line);

/* Takes a comment that starts right here, up to its line end or through its closing mark. */
bool take_comment(Span *rest);

/* Whether the text opens as a program does, and whether that reads standard input. */
bool is_program(Span opening);
bool reads_input(Span program);

/* Each puts spaces in place: of statements, or of the comment marks at the ends of each line. */
void erase_code(Buffer *text);
void erase_comment_marks(Buffer *text);

#endif
