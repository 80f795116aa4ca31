/* One pass over the text for one board: find_board detects its form, and that form's reader takes
 * it off the text. Each function that fails has set the problem.
 *
 * A stream may hold only the start of a board. So whatever reaches the end of the text sets
 * `ran_out`, and if more text comes, the pass is made again. */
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

typedef struct {
    Reading reading;
    Span rest;
    bool ran_out;
    bool listed;       /* the lines were a list of strings */
    int size;          /* of bare grids, if the caller knows it */
    BoardForm earlier; /* the board before this one */
    int earlier_gap;   /* the widest gap within that */

    BoardForm form;
    Span line;        /* the board's first */
    Span declaration; /* of a list */
    int widest_gap;   /* between its rows; a wider one after a square may end the board */
    int last_block;   /* the row below the last gap that wide */
    Span above;       /* the nearest prose, or empty */
    Span below;
    int gap_above;
    int gap_below;
    Buffer string; /* the board is in here, and still to be read; the caller frees it */
    const char *string_at;
} BoardScan;

/* Notes the gap above a row. */
static inline void note_gap(BoardScan *scan, int gap, int rows_above)
{
    if (rows_above > 0 && gap >= scan->widest_gap) {
        scan->widest_gap = gap;
        scan->last_block = rows_above;
    }
}

/* Fewer rows than this beside a square are its own, whatever the gap. These many may be a second
 * square that has lost a row. */
static inline int least_second_square(int side)
{
    return side > 2 ? side - 1 : side;
}

/* Passes over prose and comments to the next board. The form stays FORM_NONE if there is none. */
bool find_board(BoardScan *scan);

/* For a text with none: takes its first line for one, so that a reader says why it is not. */
bool find_board_anyway(BoardScan *scan);

/* Refuses the line after a board, with the code that goes with that board's form. */
bool refuse_sequel(const BoardScan *scan, const char *reason, const char *complaint);

/* Whether a list of rows or cells starts the line. */
bool starts_list(Span line);

bool table_read(BoardScan *scan, Cells *cells);
bool list_read(BoardScan *scan, Cells *cells);
bool object_read(BoardScan *scan, Members *members, Cells *cells);

/* Refuses the prose that touches bare rows, if it could be another row. */
bool check_neighbours(const BoardScan *scan, Cells *cells, int rows, int columns);

/* For what an object holds: an array that is known to be JSON, and a saved game's `grid`. */
bool list_read_json(BoardScan *scan, const char *at, Cells *cells);
bool saved_game_read(const Json *json, const cJSON *saved, Cells *board);

#endif
