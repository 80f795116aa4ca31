/* Reads a path into one maxtile_direction a byte. Memory that runs out shows in moves->failed. */
#ifndef READ_PATH_H
#define READ_PATH_H

#include "text/buffer.h"
#include "text/text.h"

/* One move: a direction's name or its first letter, in any case. */
bool path_add_move(Buffer *moves, Span word, Problem *problem);

/* Letters or names, with any spaces, commas, quotes and brackets between: LURD or left,up. */
bool path_add_text(Buffer *moves, Span text, Problem *problem);

#endif
