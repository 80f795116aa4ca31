/* The fast path. Nearly every request is rows of plain integers, alone or beside a few options, and
 * cJSON takes longer over their numbers than the search does. These functions explain nothing: if
 * they fail, the full readers find any fault. */
#ifndef READ_PLAIN_H
#define READ_PLAIN_H

#include "read/cells.h"

/* Takes [[2,0],[4,4]] off `rest`. A failure takes nothing, and leaves the cells empty. */
bool plain_rows_take(Span *rest, Cells *cells);

/* A request with [] for its rows, which is not yet known to be JSON. The text views the bytes. */
typedef struct {
    bool has_options; /* without any, it needs no parsing */
    Text text;
    char bytes[ID_MAX_BYTES + 256];
} Remainder;

/* Takes an object whose board is such rows. A failure spoils `rest` and the cells. */
bool plain_request_take(Span *rest, Cells *cells, Remainder *remainder);

#endif
