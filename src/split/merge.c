#include "split/merge.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "format/read/result.h"

/* What is known of one piece. */
typedef struct {
    uint64_t tile;
    uint64_t bound;
    /* Of the reply that gave the bound, so that a repeated one counts once. */
    uint64_t nodes;
    uint64_t solve_us;
} PieceState;

struct Merger {
    const PieceSet *set;
    maxtile_result whole; /* owns its path */
    size_t best_index;    /* the piece that the path goes through */
    PieceState states[];
};

/* Ties go to the earlier piece, so that the order of the replies does not matter. */
static bool offer_path(Merger *merger, size_t index, const maxtile_result *result)
{
    maxtile_result *whole = &merger->whole;
    if (whole->path && (result->max_tile < whole->max_tile ||
                        (result->max_tile == whole->max_tile && index >= merger->best_index)))
        return true;
    const char *letters = merger->set->pieces[index].path;
    size_t length = strlen(letters);
    uint8_t *path = malloc(length + result->path_length + 1);
    if (!path)
        return false;
    for (size_t i = 0; i < length; i++)
        path[i] = (uint8_t)(strchr(MOVE_LETTERS, letters[i]) - MOVE_LETTERS);
    for (size_t i = 0; i < result->path_length; i++)
        path[length + i] = result->path[i];
    free((void *)whole->path);
    whole->path = path;
    whole->path_length = length + result->path_length;
    whole->max_tile = result->max_tile;
    merger->best_index = index;
    return true;
}

Merger *merger_new(const PieceSet *set)
{
    Merger *merger = calloc(1, sizeof *merger + set->count * sizeof *merger->states);
    if (!merger)
        return NULL;
    merger->set = set;
    merger->whole = (maxtile_result){.threads = 1, .kernel = maxtile_kernel_name(0)};
    for (size_t i = 0; i < set->count; i++) {
        uint64_t tile = maxtile_board_max_tile(set->pieces[i].board);
        merger->states[i] = (PieceState){.tile = tile, .bound = set->pieces[i].bound};
        if (!offer_path(merger, i, &(maxtile_result){.max_tile = tile})) {
            merger_free(merger);
            return NULL;
        }
    }
    return merger;
}

void merger_free(Merger *merger)
{
    if (merger)
        free((void *)merger->whole.path);
    free(merger);
}

static bool is_within(size_t moves, int max_moves)
{
    return max_moves == MAXTILE_UNLIMITED || moves <= (size_t)max_moves;
}

static bool check_path(const Piece *piece, const maxtile_result *result, Problem *problem)
{
    maxtile_board *board = NULL;
    if (maxtile_board_copy(piece->board, &board) != MAXTILE_OK)
        return problem_out_of_memory(problem);
    bool replays = is_within(result->path_length, piece->max_moves);
    for (size_t i = 0; replays && i < result->path_length; i++)
        replays = maxtile_board_move(board, result->path[i], NULL, NULL);
    replays = replays && maxtile_board_max_tile(board) == result->max_tile;
    maxtile_board_free(board);
    return replays || problem_set(problem, PROBLEM_INVALID_PATH,
                                  "the path does not give its tile within the piece's moves");
}

/* `asked` is the piece's min_tile, or less. */
static bool status_fits(const maxtile_result *result, uint64_t asked)
{
    switch (result->status) {
    case MAXTILE_OPTIMAL: return result->upper_bound == result->max_tile;
    case MAXTILE_TIME_LIMIT:
        return result->upper_bound > result->max_tile && result->upper_bound >= asked;
    default: return result->upper_bound >= result->max_tile;
    }
}

static bool check_reply(const Merger *merger, const SolveReply *reply, size_t *index,
                        Problem *problem)
{
    if (!pieces_find(merger->set, reply->id, index))
        return problem_set(problem, PROBLEM_INVALID_OPTION, "the reply %s",
                           reply->id ? "is to another split" : "has no id");
    const Piece *piece = &merger->set->pieces[*index];
    /* MAXTILE_UNLIMITED converts to the largest size. A bound for more moves holds for fewer. */
    if (!is_within((size_t)piece->max_moves, reply->max_moves))
        return problem_set(problem, PROBLEM_INVALID_OPTION,
                           "the reply is for %d moves, fewer than the piece's; run the pieces "
                           "without --max-moves",
                           reply->max_moves);
    if (!status_fits(&reply->result, min_tile_above(merger->states[0].tile)))
        return problem_set(problem, PROBLEM_INVALID_OPTION,
                           "the status does not fit the tile and the bound");
    return check_path(piece, &reply->result, problem);
}

static bool take_result(Merger *merger, size_t index, const maxtile_result *result,
                        Problem *problem)
{
    PieceState *state = &merger->states[index];
    if (result->max_tile > state->tile)
        state->tile = result->max_tile;
    if (result->upper_bound < state->bound ||
        (result->upper_bound == state->bound && !state->nodes))
        *state = (PieceState){state->tile, result->upper_bound, result->nodes, result->solve_us};
    /* A path that replays has shown a bound to be false, so its source's other bounds may be. */
    if (state->tile > state->bound)
        return problem_set(problem, PROBLEM_INVALID_OPTION,
                           "piece %zu reaches %" PRIu64 ", yet was said to reach at most %" PRIu64
                           "; remove all replies from the source of that bound",
                           index + 1, state->tile, state->bound);

    maxtile_result *whole = &merger->whole;
    whole->threads = int_max(whole->threads, result->threads);
    if (result->depth > 0)
        whole->depth =
            int_max(whole->depth, (int)strlen(merger->set->pieces[index].path) + result->depth);
    return offer_path(merger, index, result) || problem_out_of_memory(problem);
}

/* A resumed run appends its first reply to the line that the interruption cut off. */
static Span last_reply_in(Span line)
{
    for (Span rest = {line.end, line.end}; rest.start > line.start;) {
        rest.start--;
        if (span_starts_with(rest, "{\"max_tile\""))
            return rest;
    }
    return line;
}

MergeStep merger_add_line(Merger *merger, Span line, Problem *problem)
{
    SolveReply reply;
    size_t index = 0;
    bool is_read =
        result_read(line, &reply, problem) || (problem->kind == PROBLEM_INVALID_JSON &&
                                               result_read(last_reply_in(line), &reply, problem));
    MergeStep step = MERGE_IGNORED;
    if (is_read && check_reply(merger, &reply, &index, problem))
        step = take_result(merger, index, &reply.result, problem) ? MERGE_TAKEN : MERGE_FAILED;
    else if (problem->kind == PROBLEM_OUT_OF_MEMORY)
        step = MERGE_FAILED;
    solve_reply_free(&reply);
    return step;
}

bool merger_needs(const Merger *merger, size_t index)
{
    return merger->states[index].bound > merger->whole.max_tile;
}

const maxtile_result *merger_result(Merger *merger)
{
    maxtile_result *whole = &merger->whole;
    whole->upper_bound = whole->nodes = whole->solve_us = 0;
    for (size_t i = 0; i < merger->set->count; i++) {
        const PieceState *state = &merger->states[i];
        if (state->bound > whole->upper_bound)
            whole->upper_bound = state->bound;
        whole->nodes += state->nodes;
        whole->solve_us += state->solve_us;
    }
    whole->finished = whole->upper_bound == whole->max_tile;
    whole->status = whole->finished ? MAXTILE_OPTIMAL : MAXTILE_TIME_LIMIT;
    return whole;
}
