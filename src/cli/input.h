/* The boards in a file or on standard input, one at a time. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "format/read/reader.h"

typedef struct {
    const char *name; /* for messages */
    int descriptor;
    bool failed;    /* and has complained */
    bool exponents; /* set this, and the reader's options, after input_open */
    Reader reader;
    bool warned[WARNING_KINDS];
    Problem problem; /* the last that was complained of */
} Input;

/* "-" is standard input. Call input_close even if this fails. */
void input_open(Input *input, const char *path);

/* Waits for the next board, in any form. Unless the request gives one, it has no time limit. False
 * at the end, or after a complaint. The caller frees the request. Under the reader's keep_going, a
 * bad request gives a complaint and a request without a board. This also prints the reader's
 * warnings, each kind once. */
bool input_read(Input *input, SolveRequest *request);

/* As input_read, but complains if a second board follows. */
bool input_read_one(Input *input, SolveRequest *request);

/* Waits for the next line, in an input that is not read as boards. It is decoded, has no line end,
 * and lasts until the next call. False at the end, or after a complaint. */
bool input_read_line(Input *input, Span *line);

/* Complains, with the problem's place, and fails the input. */
void input_refuse(Input *input, const Problem *problem);

/* Returns whether all went well. */
bool input_close(Input *input);

#endif
