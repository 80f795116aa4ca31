/* Writes boards as text, in whole lines. A failure shows in out->failed. */
#ifndef FORMAT_WRITE_DRAW_H
#define FORMAT_WRITE_DRAW_H

#include "format/text/buffer.h"
#include "maxtile.h"

/* What a judge's program reads: N, then N rows. The board must be square. */
void draw_judge_text(Buffer *out, const maxtile_board *board);

/* The board, and then the board after each move, each under a heading: aligned columns, with '.'
 * for an empty cell. `colour` adds a terminal's escape codes. */
void draw_path(Buffer *out, const maxtile_board *board, const uint8_t *path, size_t length,
               bool colour);

#endif
