#include "format/write/piece.h"

#include "format/write/reply.h"

void piece_add_request(Buffer *out, const SolveRequest *request)
{
    buffer_add(out, "{\"id\":");
    buffer_add_json_string(out, request->id);
    buffer_add(out, ",\"max_moves\":");
    reply_add_moves(out, request->options.max_moves);
    if (request->options.min_tile) {
        buffer_add(out, ",\"min_tile\":");
        buffer_add_number(out, request->options.min_tile);
    }
    buffer_add(out, ",\"shortest\":false,\"board\":");
    reply_add_board(out, request->board);
    buffer_add(out, "}\n");
}
