/* The code and comments of a source file that holds a board. */
#ifndef FORMAT_READ_SOURCE_H
#define FORMAT_READ_SOURCE_H

#include "format/text/text.h"

/* Whether a line is code that could change a list above it. */
bool could_change_list(Span line);

/* Takes a comment that starts right here, up to its line end or through its closing mark. */
bool take_comment(Span *rest);

/* Whether the text holds what starts a program, such as #include or import. */
bool is_program(Span opening);

/* Whether the program reads standard input. */
bool reads_input(Span program);

/* Overwrites statements with spaces, so that the rest keeps its lines and columns. */
void erase_code(Buffer *text);

/* Does the same to the comment marks at both ends of each line. */
void erase_comment_marks(Buffer *text);

#endif
