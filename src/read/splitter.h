/* Cuts a stream into the text of one board after another, in bounded memory.
 *
 * Boards in the judge's format may follow one another, and so may JSON objects and nested arrays.
 * Each is given as soon as its last line has ended. Any other form runs to the end of the stream.
 * The splitter only cuts: the request readers find the faults inside a piece. */
#ifndef READ_SPLITTER_H
#define READ_SPLITTER_H

#include "read/decode.h"
#include "read/request.h"

enum { SPLITTER_MAX_BOARD_MIB = 4 };

typedef enum { FORM_UNSEEN, FORM_JUDGE, FORM_JSON, FORM_OTHER } StreamForm;

/* What the lines of the current board have shown. */
typedef struct {
    StreamForm form;
    int side;
    int first_fields; /* on the size line, empty ones included */
    int rows;
    int numbers;
    int open_brackets;
    bool nests; /* so it is no mere row */
    bool complete;
} BoardProgress;

/* Start from {0}. */
typedef struct {
    Decoder decoder;
    Buffer undecoded;
    Buffer text;
    bool ended;
    size_t start;   /* of the current board in `text` */
    size_t scanned; /* up to here, in whole lines */
    size_t lines_before;
    size_t lines_scanned;
    StreamForm earlier_form;
    BoardProgress board;
} Splitter;

typedef enum { SPLIT_BOARD, SPLIT_WANTS_MORE, SPLIT_END, SPLIT_FAILED } SplitOutcome;

/* Adds bytes from the stream. A length of 0 ends it. */
void splitter_feed(Splitter *splitter, const char *bytes, size_t length);

/* With SPLIT_BOARD, the text lasts until the next call of any function here. A stream without a
 * board gives one blank text, for the reader to refuse. */
SplitOutcome splitter_next(Splitter *splitter, RequestText *text, Problem *problem);

void splitter_free(Splitter *splitter);

#endif
