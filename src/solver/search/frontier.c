#include "solver/search/frontier.h"

#include <assert.h>
#include <string.h>

/* A record:   | header | planes | a tally for each axis | the path, at two bits a move | */
typedef struct {
    alignas(16) uint8_t lines;
    uint8_t length;
    uint8_t lane_width;
    uint8_t planes;
    uint8_t wall;
} RecordHeader;

enum { MOVES_PER_BYTE = 4, CHUNK_WORDS = 2, CHUNK_BYTES = CHUNK_WORDS * sizeof(uint64_t) };

static size_t tally_bytes(const FrontierRoom *room)
{
    return offsetof(Tally, of_code) + (size_t)(room->last_code + 1) * sizeof(uint16_t);
}

static size_t tally_offset(const FrontierRoom *room, int axis)
{
    return sizeof(RecordHeader) + (size_t)room->plane_words * sizeof(uint64_t) +
           (size_t)axis * tally_bytes(room);
}

static size_t path_offset(const FrontierRoom *room)
{
    return tally_offset(room, AXES);
}

size_t frontier_record_bytes(const FrontierRoom *room)
{
    size_t bytes = path_offset(room) + (size_t)room->moves / MOVES_PER_BYTE + 1;
    return (bytes + CHUNK_BYTES - 1) / CHUNK_BYTES * CHUNK_BYTES;
}

static uint8_t *record_at(const Frontier *frontier, size_t index)
{
    return frontier->records + index * frontier_record_bytes(&frontier->room);
}

void frontier_put(const Frontier *frontier, size_t index, const Bitboard *board,
                  const Tally after[AXES])
{
    uint8_t *record = record_at(frontier, index);
    *(RecordHeader *)record =
        (RecordHeader){board->lines, board->length, board->lane_width, board->planes, board->wall};
    uint8_t *next = record + sizeof(RecordHeader);
    int words = bitboard_words(board->lines, board->lane_width);
    assert(board->planes * words <= frontier->room.plane_words);
    for (int word = 0; word < words; word += CHUNK_WORDS)
        for (int plane = 0; plane < board->planes; plane++, next += CHUNK_BYTES)
            memcpy(next, &board->codes[plane].lanes64[word], CHUNK_BYTES);
    for (int axis = 0; axis < AXES; axis++)
        memcpy(record + tally_offset(&frontier->room, axis), &after[axis],
               tally_bytes(&frontier->room));
}

void frontier_get(const Frontier *frontier, size_t index, int axis, Bitboard *board, Tally *after)
{
    const uint8_t *record = record_at(frontier, index);
    const RecordHeader *header = (const RecordHeader *)record;
    bitboard_shape(board, header->lines, header->length, header->lane_width, header->planes);
    board->wall = header->wall;
    const uint8_t *next = record + sizeof(RecordHeader);
    int words = bitboard_words(board->lines, board->lane_width);
    for (int word = 0; word < words; word += CHUNK_WORDS) {
        uint64_t cells[CHUNK_WORDS] = {0};
        for (int plane = 0; plane < header->planes; plane++, next += CHUNK_BYTES) {
            memcpy(&board->codes[plane].lanes64[word], next, CHUNK_BYTES);
            for (int i = 0; i < CHUNK_WORDS; i++)
                cells[i] |= ((const uint64_t *)next)[i];
        }
        memcpy(&board->cells.lanes64[word], cells, CHUNK_BYTES);
    }
    memcpy(after, record + tally_offset(&frontier->room, axis), tally_bytes(&frontier->room));
}

static uint8_t *path_at(const Frontier *frontier, size_t index)
{
    return record_at(frontier, index) + path_offset(&frontier->room);
}

void frontier_extend_path(const Frontier *frontier, size_t index, const Frontier *parents,
                          size_t parent, int depth, int move)
{
    assert(depth < frontier->room.moves);
    uint8_t *path = path_at(frontier, index);
    int byte = depth / MOVES_PER_BYTE;
    int shift = 2 * (depth % MOVES_PER_BYTE);
    memcpy(path, path_at(parents, parent), (size_t)byte + 1);
    path[byte] = (uint8_t)((path[byte] & ((1 << shift) - 1)) | move << shift);
}

int frontier_move(const Frontier *frontier, size_t index, int depth)
{
    return path_at(frontier, index)[depth / MOVES_PER_BYTE] >> 2 * (depth % MOVES_PER_BYTE) & 3;
}
