/* One pass over the text for one board. find_board skips the prose before the board and detects its
 * form, and that form's reader then takes it off the text. A function that fails has set the
 * problem.
 *
 * A stream may hold only the start of a board. No reader checks for that: the functions that take
 * the next line, character or JSON token note when the text runs out (see refusal.h), and the pass
 * is then thrown away and made again with more text. */
#ifndef FORMAT_READ_FORMS_H
#define FORMAT_READ_FORMS_H

#include "format/read/cells.h"
#include "format/read/lines.h"
#include "format/read/members.h"

typedef enum {
    FORM_NONE,
    FORM_JUDGE, /* a size line, and rows */
    FORM_GRID,  /* a row on each line */
    FORM_JSON,  /* an object or a string */
    FORM_LIST,  /* a list of rows; its reader may find it to be one of the following */
    FORM_FLAT_LIST,
    FORM_LOOSE_LISTS, /* a list for each row, and none around them */
    FORM_STRINGS      /* a list of lines */
} BoardForm;

static inline bool is_bracketed(BoardForm form)
{
    return form >= FORM_JSON;
}

/* Bare rows have no size line and no outer brackets to show where they end. */
static inline bool is_bare(BoardForm form)
{
    return form == FORM_GRID || form == FORM_LOOSE_LISTS;
}

/* The board before the one that is being read. {0} if there is none. */
typedef struct {
    BoardForm form;
    int widest_gap; /* between its rows */
    int rows;
    int columns;
    uint64_t sum; /* of its tiles */
} EarlierBoard;

/* What a pass is told. */
typedef struct {
    Reading reading;
    bool listed; /* the lines were a list of strings */
    bool paused; /* the stream has fallen silent, so its writer may be waiting for an answer */
    int size;    /* of bare rows, if the caller knows it */
    EarlierBoard earlier;
} ScanSetting;

/* What a pass finds, besides the cells. */
typedef struct {
    BoardForm form;
    Span line;        /* the board's first */
    Span declaration; /* of a list */
    int widest_gap;   /* between its rows */
    int last_block;   /* the row below the last gap that wide */
    Span above;       /* the nearest prose, or empty */
    Span below;
    int gap_above;
    int gap_below;
    Buffer string; /* the board is in here, and still to be read; the caller frees it */
    const char *string_at;
    Warnings warnings;
} Findings;

typedef struct {
    ScanSetting told;
    Span rest;
    Findings found;
} BoardScan;

static inline BoardScan scan_start(ScanSetting told, const char *at)
{
    Span none = {at, at};
    return (BoardScan){told,
                       {at, told.reading.text.span.end},
                       {.line = none, .declaration = none, .above = none, .below = none}};
}

static inline Lines scan_lines(const BoardScan *scan, const char *from)
{
    return (Lines){&scan->told.reading, .rest = {from, scan->rest.end}};
}

/* ---- find.c ---- */

/* Passes over prose and comments to the next board. The form stays FORM_NONE if there is none. */
bool find_board(BoardScan *scan);

/* For a text with no board: takes its first line for one, so that a reader says why it is not. */
bool find_board_anyway(BoardScan *scan);

/* Checks the rest of the line on which the earlier board's brackets closed. */
bool check_end_of_brackets(BoardScan *scan);

/* Refuses the line after a board, with the code that goes with that board's form. */
bool refuse_sequel(const BoardScan *scan, const char *reason, const char *complaint);

/* ---- gaps.c ---- */

/* Notes the gap above a row. */
void note_gap(BoardScan *scan, int gap, int rows_above);

/* Counts the rows that follow, up to `most`. Gives `most` if one of them is not `columns` long. */
typedef int RowCounter(const void *rows, int columns, int most);

/* Whether a gap under a square of bare rows, each `columns` long, ends the board. */
bool gap_ends_square(const BoardScan *scan, int gap, int columns, RowCounter *count,
                     const void *rows_below);

/* Refuses bare rows whose last gap could also have started a second board. */
bool check_gaps(const BoardScan *scan, const Cells *cells);

/* ---- The reader of each form ---- */

bool table_read(BoardScan *scan, Cells *cells);
bool list_read(BoardScan *scan, Cells *cells);
bool object_read(BoardScan *scan, Members *members, Cells *cells);

/* Refuses the prose that touches bare rows, if it could be another row. */
bool check_neighbours(const BoardScan *scan, Cells *cells, int rows, int columns);

/* For what an object holds: an array that is known to be JSON, and a saved game's `grid`. */
bool list_read_json(BoardScan *scan, const char *at, Cells *cells);
bool saved_game_read(const Json *json, const cJSON *saved, Cells *board);

#endif
