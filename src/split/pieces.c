#include "split/pieces.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "format/write/piece.h"

#define ID_PREFIX "split1:"

enum { ID_BYTES = 1024 };

typedef struct {
    uint64_t checksum;
    uint64_t number; /* from 1 */
    uint64_t count;
    uint64_t bound;
    const char *path;
} PieceId;

void piece_free(Piece *piece)
{
    maxtile_board_free(piece->board);
    free(piece->path);
    *piece = (Piece){0};
}

void pieces_free(PieceSet *set)
{
    for (size_t i = 0; i < set->count; i++)
        piece_free(&set->pieces[i]);
    free(set->pieces);
    *set = (PieceSet){0};
}

/* Files hold the checksum, so any change to it needs a new version in ID_PREFIX. */
static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash + value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 29);
}

static uint64_t mix_piece(uint64_t hash, const Piece *piece)
{
    int rows = maxtile_board_rows(piece->board);
    int columns = maxtile_board_columns(piece->board);
    hash = mix(mix(hash, (uint64_t)rows), (uint64_t)columns);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            hash = mix(hash, maxtile_board_tile(piece->board, row, column));
    for (const char *letter = piece->path; *letter; letter++)
        hash = mix(hash, (uint8_t)*letter);
    return mix(mix(hash, (uint64_t)piece->max_moves), piece->bound);
}

uint64_t pieces_checksum(const PieceSet *set)
{
    uint64_t hash = set->count;
    for (size_t i = 0; i < set->count; i++)
        hash = mix_piece(hash, &set->pieces[i]);
    return hash;
}

static void write_id(const PieceSet *set, size_t index, char id[ID_BYTES])
{
    const Piece *piece = &set->pieces[index];
    snprintf(id, ID_BYTES, ID_PREFIX "%016" PRIx64 ":%zu/%zu:%" PRIu64 ":%s", set->checksum,
             index + 1, set->count, piece->bound, piece->path);
}

static bool take_number(const char **text, int base, char separator, uint64_t *number)
{
    char *end = NULL;
    *number = strtoull(*text, &end, base);
    *text = end + 1;
    return *end == separator;
}

static bool read_id(const char *text, PieceId *id)
{
    if (!text || strncmp(text, ID_PREFIX, strlen(ID_PREFIX)) != 0)
        return false;
    id->path = text + strlen(ID_PREFIX);
    return take_number(&id->path, 16, ':', &id->checksum) &&
           take_number(&id->path, 10, '/', &id->number) &&
           take_number(&id->path, 10, ':', &id->count) &&
           take_number(&id->path, 10, ':', &id->bound) && id->number >= 1 &&
           id->number <= id->count && id->count <= MAX_PIECES + MAXTILE_DIRECTIONS &&
           strlen(id->path) <= PIECE_MAX_PATH && strspn(id->path, MOVE_LETTERS) == strlen(id->path);
}

uint64_t min_tile_above(uint64_t tile)
{
    return tile < MAXTILE_MAX_SUM ? 2 * tile : 0;
}

void pieces_add_request(Buffer *out, const PieceSet *set, size_t index, uint64_t tile)
{
    const Piece *piece = &set->pieces[index];
    char id[ID_BYTES];
    write_id(set, index, id);
    SolveRequest request = {.board = piece->board, .id = id};
    request.options.max_moves = piece->max_moves;
    request.options.min_tile = min_tile_above(tile);
    piece_add_request(out, &request);
}

bool pieces_take(PieceSet *set, SolveRequest *request, Problem *problem)
{
    PieceId id;
    if (!read_id(request->id, &id))
        return problem_set(problem, PROBLEM_INVALID_OPTION,
                           "a request has no id that this version of 'maxtile split' gives");
    if (!set->pieces) {
        Piece *pieces = calloc(id.count, sizeof *pieces);
        if (!pieces)
            return problem_out_of_memory(problem);
        *set = (PieceSet){pieces, id.count, id.checksum};
    }
    if (id.checksum != set->checksum || id.count != set->count)
        return problem_set(problem, PROBLEM_INVALID_OPTION, "the pieces are of several splits");

    Piece *piece = &set->pieces[id.number - 1];
    Piece taken = {request->board, strdup(id.path), request->options.max_moves, id.bound};
    if (!taken.path)
        return problem_out_of_memory(problem);
    bool differs = piece->board && mix_piece(0, piece) != mix_piece(0, &taken);
    request->board = NULL;
    piece_free(piece);
    *piece = taken;
    return !differs || problem_set(problem, PROBLEM_INVALID_OPTION,
                                   "piece %" PRIu64 " is there twice, and differs", id.number);
}

bool pieces_verify(const PieceSet *set, Problem *problem)
{
    size_t found = 0;
    for (size_t i = 0; i < set->count; i++)
        found += set->pieces[i].board != NULL;
    if (found == 0 || found < set->count)
        return problem_set(problem, PROBLEM_INVALID_OPTION,
                           "only %zu of the %zu pieces are there; give all that split printed",
                           found, set->count);
    if (pieces_checksum(set) != set->checksum)
        return problem_set(problem, PROBLEM_INVALID_OPTION,
                           "a board, max_moves or id has been changed since the split");
    return true;
}

bool pieces_find(const PieceSet *set, const char *id, size_t *index)
{
    PieceId parts;
    if (!read_id(id, &parts) || parts.number > set->count)
        return false;
    char expected[ID_BYTES];
    *index = parts.number - 1;
    write_id(set, *index, expected);
    return strcmp(id, expected) == 0;
}
