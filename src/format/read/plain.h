/* The fast path. Nearly every request is rows of plain integers, alone or beside a few options, and
 * cJSON takes longer over their numbers than the search does. It takes only ASCII that decoding
 * would leave as it is, and explains nothing: if it fails, the full readers find any fault. */
#ifndef FORMAT_READ_PLAIN_H
#define FORMAT_READ_PLAIN_H

#include "format/read/cells.h"
#include "format/read/members.h"

/* Takes [[2,0],[4,4]], or an object with such a board, off `rest`. If `alone`, only space may
 * follow. After a failure, `rest` is unchanged and the members can be read again, but the cells are
 * garbage. */
bool plain_take(Span *rest, bool alone, Members *members, Cells *cells);

#endif
