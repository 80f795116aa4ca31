/* First a short search finds a good tile. Then a breadth-first search runs from the board, until
 * its queue holds about the wanted number of boards. Those boards are the pieces.
 *
 * Every better tile can be reached through a piece. Take a shortest path to one: its first board
 * that was not expanded is in the queue, and breadth-first order put it there with all the moves
 * that it can have left. No board on that path was dropped, since each has a bound of at least that
 * tile. */
#include "split/split.h"

#include <search.h>
#include <stdlib.h>

/* On a cramped board the queue may never grow long, so the boards seen are limited too. */
enum { SEEN_PER_PIECE = 4, SPARE_SEEN = 64 };

typedef struct {
    maxtile_solver *solver;
    size_t max_path;
    Piece best; /* the end of the best path so far */
    uint64_t tile;
    SplitForecast forecast;
    Piece *seen; /* in the order found; the queue is those from `front` on */
    size_t front;
    size_t count;
    void *boards; /* of `seen`, as a tsearch tree */
} Expansion;

static int compare_boards(const void *a, const void *b)
{
    for (int row = 0; row < maxtile_board_rows(a); row++) {
        for (int column = 0; column < maxtile_board_columns(a); column++) {
            uint64_t left = maxtile_board_tile(a, row, column);
            uint64_t right = maxtile_board_tile(b, row, column);
            if (left != right)
                return left < right ? -1 : 1;
        }
    }
    return 0;
}

/* Makes the piece that these moves lead to. It inherits its parent's bound. */
static maxtile_error play(const Piece *parent, const uint8_t *moves, size_t count, Piece *piece)
{
    size_t length = strlen(parent->path);
    *piece = (Piece){.path = calloc(length + count + 1, 1),
                     .max_moves = parent->max_moves,
                     .bound = parent->bound};
    if (!piece->path || maxtile_board_copy(parent->board, &piece->board) != MAXTILE_OK) {
        piece_free(piece);
        return MAXTILE_ERROR_MEMORY;
    }
    memcpy(piece->path, parent->path, length);
    for (size_t i = 0; i < count; i++) {
        maxtile_board_move(piece->board, moves[i], NULL, NULL);
        piece->path[length + i] = MOVE_LETTERS[moves[i]];
        piece->max_moves -= piece->max_moves != MAXTILE_UNLIMITED;
    }
    return MAXTILE_OK;
}

/* Searches the piece briefly. That may lower its bound, and may find a better tile. */
static maxtile_error examine(Expansion *expansion, Piece *piece, uint64_t max_nodes)
{
    maxtile_options options = MAXTILE_OPTIONS_INIT;
    options.max_moves = piece->max_moves;
    options.time_limit_ms = 0;
    options.shortest = false;
    options.max_nodes = max_nodes;
    options.min_tile = min_tile_above(expansion->tile);
    const maxtile_result *result = NULL;
    maxtile_error error = maxtile_solve(expansion->solver, piece->board, &options, &result);
    if (error)
        return error;
    /* The pieces repeat the short search of the whole board, and then do what that left. */
    if (!expansion->best.board && result->remaining_nodes)
        expansion->forecast = (SplitForecast){result->nodes + result->remaining_nodes,
                                              result->solve_us + result->remaining_us};
    if (result->upper_bound < piece->bound)
        piece->bound = result->upper_bound;
    if (expansion->best.board && result->max_tile <= expansion->tile)
        return MAXTILE_OK;

    /* A path that an id cannot hold is cut short. The pieces then find its tile again. */
    size_t room = expansion->max_path - strlen(piece->path);
    Piece end;
    error =
        play(piece, result->path, result->path_length < room ? result->path_length : room, &end);
    if (!error && (!expansion->best.board || maxtile_board_max_tile(end.board) > expansion->tile)) {
        piece_free(&expansion->best);
        expansion->best = end;
        expansion->best.max_moves = 0;
        expansion->best.bound = expansion->tile = maxtile_board_max_tile(end.board);
    } else {
        piece_free(&end);
    }
    return error;
}

/* Queues the piece if it is new and may hold a better tile, and frees it if not. */
static maxtile_error enqueue(Expansion *expansion, Piece piece, uint64_t max_nodes)
{
    bool is_new = !tfind(piece.board, &expansion->boards, compare_boards);
    maxtile_error error = is_new ? examine(expansion, &piece, max_nodes) : MAXTILE_OK;
    if (!error && is_new && piece.bound > expansion->tile) {
        if (tsearch(piece.board, &expansion->boards, compare_boards)) {
            expansion->seen[expansion->count++] = piece;
            return MAXTILE_OK;
        }
        error = MAXTILE_ERROR_MEMORY;
    }
    piece_free(&piece);
    return error;
}

static maxtile_error expand_front(Expansion *expansion)
{
    const Piece *parent = &expansion->seen[expansion->front++];
    maxtile_error error = MAXTILE_OK;
    /* Without moves left, a piece's bound is its own tile, so this also keeps to the budget. */
    for (uint8_t move = 0; move < MAXTILE_DIRECTIONS && parent->bound > expansion->tile; move++) {
        Piece child;
        if ((error = play(parent, &move, 1, &child)) || (error = enqueue(expansion, child, 1)))
            break;
    }
    return error;
}

static bool may_expand(const Expansion *expansion, size_t wanted, size_t capacity)
{
    size_t queued = expansion->count - expansion->front;
    return queued > 0 && queued + 1 < wanted && expansion->count + MAXTILE_DIRECTIONS <= capacity &&
           strlen(expansion->seen[expansion->front].path) < expansion->max_path;
}

/* Moves the best path's end and the queue into the set. */
static maxtile_error collect(Expansion *expansion, PieceSet *set)
{
    set->pieces = calloc(1 + expansion->count - expansion->front, sizeof *set->pieces);
    if (!set->pieces)
        return MAXTILE_ERROR_MEMORY;
    set->pieces[set->count++] = expansion->best;
    expansion->best = (Piece){0};
    for (size_t i = expansion->front; i < expansion->count; i++) {
        if (expansion->seen[i].bound > expansion->tile) {
            set->pieces[set->count++] = expansion->seen[i];
            expansion->seen[i] = (Piece){0};
        }
    }
    set->checksum = pieces_checksum(set);
    return MAXTILE_OK;
}

static void keep_board(void *board)
{
    (void)board;
}

maxtile_error split_board(maxtile_solver *solver, const maxtile_board *board,
                          const SplitOptions *options, PieceSet *set, SplitForecast *forecast)
{
    *set = (PieceSet){0};
    size_t wanted = (size_t)options->pieces;
    size_t capacity = SEEN_PER_PIECE * wanted + SPARE_SEEN;
    Expansion expansion = {
        .solver = solver, .max_path = options->max_path, .seen = calloc(capacity, sizeof(Piece))};
    const Piece given = {(maxtile_board *)board, "", options->max_moves, MAXTILE_MAX_SUM};
    Piece whole;
    maxtile_error error = expansion.seen ? play(&given, NULL, 0, &whole) : MAXTILE_ERROR_MEMORY;
    if (!error)
        error = enqueue(&expansion, whole, options->search_nodes);
    while (!error && may_expand(&expansion, wanted, capacity))
        error = expand_front(&expansion);
    if (!error)
        error = collect(&expansion, set);
    *forecast = expansion.forecast;

    tdestroy(expansion.boards, keep_board);
    piece_free(&expansion.best);
    pieces_free(&(PieceSet){.pieces = expansion.seen, .count = expansion.count});
    return error;
}
