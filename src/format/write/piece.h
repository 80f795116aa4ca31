/* The requests that `maxtile split` prints. */
#ifndef FORMAT_WRITE_PIECE_H
#define FORMAT_WRITE_PIECE_H

#include "format/request.h"
#include "format/text/buffer.h"

/* One line with the id, the board, max_moves and any min_tile. It sets no time limit, so that
 * whoever runs it can. */
void piece_add_request(Buffer *out, const SolveRequest *request);

#endif
