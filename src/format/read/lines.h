/* Steps through the lines of a text that hold something, and through a line's fields. */
#ifndef FORMAT_READ_LINES_H
#define FORMAT_READ_LINES_H

#include "format/read/refusal.h"

/* What a line without content adds to the gap between two rows. */
enum { GAP_OF_RULE = 1, GAP_OF_BLANK_LINE = 2 };

/* A place among the lines. A copy looks ahead. */
typedef struct {
    const Reading *reading;
    Span rest;
    int tab_fields;     /* a line of nothing but tabs is a row if it has this many fields */
    bool skips_spacers; /* a line such as "|    |" is part of a frame, and no row */
    int gap;            /* before the line last taken, or the end */
} Lines;

/* Passes over blank lines and rules. False at the end. */
bool lines_next(Lines *lines, Span *line);

/* The gap above the next line, or as much of it as the text holds so far. */
int lines_gap_ahead(Lines lines);

/* Takes all that is left, which a stream has only once it ends. */
Span lines_take_all(Lines *lines);

/* A place among a line's fields. A copy looks ahead. */
typedef struct {
    Span rest;
    char separator; /* '|', ';', ',' or '\t', around which a field may be empty; ' ' for any gap */
    bool framed;    /* between two | */
    bool ended;
} Fields;

/* Works out the line's separator. */
Fields fields_of(Span line);

/* Gives the next field, without its quotes and the space around it. False after the last. */
bool fields_next(Fields *fields, Span *field);

/* A line, and how many fields it has. */
typedef struct {
    Span line;
    Span first; /* its first field */
    int fields;
    int filled;  /* those that are not empty */
    int leading; /* empty fields before the first filled one */
    int reach;   /* the fields up to the last filled one */
} Row;

Row row_of(Span line);

bool is_one_number(Span line);

/* The N that a judge's size line gives, or 0 if this is not a whole number from 1 to 64. */
int side_in(Span word);
int side_of_size_line(Span line);

#endif
