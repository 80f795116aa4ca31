/* The syntax of a list in brackets, as JSON, Python, NumPy, C, Java and their like write it. Code
 * around a list, such as np.array( ), is skipped only where it is known to leave the values alone.
 */
#ifndef FORMAT_READ_LITERAL_H
#define FORMAT_READ_LITERAL_H

#include "format/read/refusal.h"

/* A place in the text. A copy looks ahead. */
typedef struct {
    const Reading *reading;
    Span rest;
    enum { COMMAS_UNKNOWN, COMMAS_USED, COMMAS_UNUSED } commas; /* NumPy prints none */
    bool json; /* the text is known to be sound JSON */
} Literal;

/* A list that has been opened. */
typedef struct {
    const char *start;
    char closer;
    bool wrapped; /* in array( ) */
    int items;
} List;

/* Skips space and comments, and returns the next character, or NUL at the end. */
char literal_peek(Literal *literal);

/* Takes the next character if it is `c`. */
bool literal_take(Literal *literal, char c);

/* Refuses what stands next, where `what` should. */
bool literal_expect(Literal *literal, const char *what);

/* Takes nothing unless a list starts here. */
bool literal_open(Literal *literal, List *list);
bool literal_is_at_list(Literal literal);

/* Steps to the list's next item, or over its end, and says which in *more. */
bool literal_next_item(Literal *literal, List *list, bool *more);

/* Takes an item that is no list. A string keeps its quotes. */
bool literal_take_cell(Literal *literal, Span *word);

/* Whether a list of rows or cells starts the line, and not a note in brackets. */
bool starts_list(Span line);

/* Whether a brace or a parenthesis opens code or words, as in "class Demo {" or "(see below". */
bool opens_block(Literal literal);

#endif
