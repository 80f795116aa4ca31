/* What the commands share in writing their results. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "format/text/buffer.h"

/* Writes the buffer to standard output at once, and empties it. Complains and returns false if the
 * buffer or the write has failed. */
bool output_print(Buffer *out);

/* Whether standard output is a terminal that takes colour, and NO_COLOR is not set. */
bool output_takes_colour(void);

/* Whether standard error is a terminal on which a line can be redrawn. */
bool output_takes_progress(void);

#endif
