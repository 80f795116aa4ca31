/* Where the reader had to choose between two readings of a board. These are plain values that own
 * no memory, and {0} is no warning. */
#ifndef FORMAT_TEXT_WARNING_H
#define FORMAT_TEXT_WARNING_H

#include "format/text/problem.h"

typedef enum {
    WARNING_NOT_SQUARE,       /* rows with no brackets around them made no square */
    WARNING_SKIPPED_LINE,     /* a line that was taken for a note may be more than that */
    WARNING_AMBIGUOUS_LAYOUT, /* the numbers may stand for another board */
    WARNING_KINDS
} WarningKind;

/* A finer cause: what else the text could be. */
typedef enum {
    DOUBT_NONE,
    DOUBT_ROW, /* these three are of a skipped line */
    DOUBT_SIZE,
    DOUBT_OPTION,
    DOUBT_LABELS, /* these two are of a layout */
    DOUBT_BLANK_CELLS
} Doubt;

typedef struct {
    size_t line;   /* from 1; 0 if there is no warning */
    size_t column; /* in characters, from 1 */
    Doubt doubt;
    int rows; /* of the board that was read */
    int columns;
    Excerpt quoted; /* the skipped line */
} Warning;

/* A board keeps the first warning of each kind. */
typedef struct {
    Warning of[WARNING_KINDS];
} Warnings;

typedef struct {
    char text[320];
} WarningDetail;

const char *warning_code(WarningKind kind);

/* NULL for DOUBT_NONE. */
const char *warning_reason(const Warning *warning);

/* Says what was read, and how to make that certain. */
WarningDetail warning_detail(const Warning *warning);

#endif
