/* Nearly every request is rows of plain integers, alone or beside a few options, and cJSON takes
 * longer over their numbers than the search does. The shortcut reads such rows straight into the
 * grid, and leaves the rest to cJSON. It explains nothing: the full readers find any fault. */
#ifndef READ_SHORTCUT_H
#define READ_SHORTCUT_H

#include "read/grid.h"

typedef struct {
    const char *end;     /* of the request, in the text */
    char remainder[256]; /* the request with [] for its rows; not yet known to be JSON */
    size_t remainder_length;
} Shortcut;

/* Reads the request that starts the text into an empty grid. A failure leaves the grid spoilt. */
bool shortcut_read(Span text, Grid *grid, Shortcut *shortcut);

static inline Text shortcut_remainder(const Shortcut *shortcut)
{
    return (Text){{shortcut->remainder, shortcut->remainder + shortcut->remainder_length}, 1, 1};
}

#endif
