/* Reads a path into one maxtile_direction a byte. Memory that runs out shows in moves->failed. */
#ifndef FORMAT_READ_PATH_H
#define FORMAT_READ_PATH_H

#include "format/text/buffer.h"
#include "format/text/text.h"

/* One move: a direction's name or its first letter, in any case. */
bool path_add_move(Buffer *moves, Span word, Problem *problem);

/* Letters or names, with any spaces, commas, quotes and brackets between: LURD or left,up. */
bool path_add_text(Buffer *moves, Span text, Problem *problem);

#endif
