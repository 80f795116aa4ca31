/* Puts what the readers make of some text into words, for a test to compare. The words last until
 * the next call. */
#ifndef UNIT_READ_READING_H
#define UNIT_READ_READING_H

#include "format/write/reply.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

extern const RequestLimits server_limits;

/* `query` is as in an address, "a=1&b", or NULL. */
RequestText http_text(const char *body, const char *query);

/* "ragged_rows 2:1 /board/1": the code, and the place and pointer if there are any. */
const char *describe_problem(const Problem *problem);

/* "not_square 2:1;skipped_line/row 1:1;", or "" for none. */
const char *describe_warnings(const Warnings *warnings);

/* "[[2,0],[4,4]]" */
const char *describe_board(const maxtile_board *board);

/* A solve request's board or problem. */
const char *describe_reading(RequestText text);

/* Ends the buffer with a NUL, and returns its text. */
const char *text_of(Buffer *buffer);

/* Adds the text `count` times. */
void add_repeated(Buffer *buffer, const char *text, int count);

#endif
