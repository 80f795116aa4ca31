/* Splits one line of a text board into its fields. */
#ifndef READ_FIELDS_H
#define READ_FIELDS_H

#include "text/text.h"

/* A copy goes on from the same place. */
typedef struct {
    Span rest;
    char separator; /* '|', ';', ',' or '\t', around which a field may be empty; ' ' for any gap */
    bool ended;
} Fields;

/* Whether the line only frames a drawn table: |---|:-:| or +---+---+. */
bool is_rule(Span line);

/* Works out the line's separator. */
Fields fields_of(Span line);

/* Gives the next field, without its quotes and the space around it. False after the last. */
bool fields_next(Fields *fields, Span *field);

typedef struct {
    int fields;
    int filled;      /* those that are not empty */
    int last_filled; /* the fields up to the last such one */
} FieldCount;

FieldCount fields_count(Fields fields);

/* The N that a judge's size line gives, or 0 if this is not a whole number from 1 to 64. */
int side_in(Span word);

#endif
