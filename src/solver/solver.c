/* Iterative deepening over the plain slide rule. */
#include <stdlib.h>
#include <string.h>

#include "maxtile.h"
#include "pool/clock.h"
#include "solver/public_board.h"

enum { MAX_DEPTH = 64 };

struct maxtile_solver {
    maxtile_options options;
    uint64_t deadline_us;
    bool stopped;
    uint64_t nodes;
    uint8_t trail[MAX_DEPTH];
    uint8_t paths[1 + DIRECTIONS][MAX_DEPTH];
    maxtile_result results[1 + DIRECTIONS];
};

const char *maxtile_kernel_name(int index)
{
    return index == 0 ? "portable" : NULL;
}

maxtile_error maxtile_solver_new(const maxtile_config *config, maxtile_solver **solver)
{
    if (config && config->kernel && strcmp(config->kernel, "portable") != 0)
        return MAXTILE_ERROR_KERNEL;
    *solver = calloc(1, sizeof **solver);
    return *solver ? MAXTILE_OK : MAXTILE_ERROR_MEMORY;
}

void maxtile_solver_free(maxtile_solver *solver)
{
    free(solver);
}

void maxtile_solver_trim(maxtile_solver *solver)
{
    (void)solver; /* this search holds no table */
}

static bool must_stop(maxtile_solver *solver)
{
    const maxtile_options *options = &solver->options;
    if (++solver->nodes % 256 == 0 && !solver->stopped)
        solver->stopped =
            (options->time_limit_ms && clock_now_us() >= solver->deadline_us) ||
            (options->max_nodes && solver->nodes >= options->max_nodes) ||
            (options->keep_going && !options->keep_going(options->context, solver->results));
    return solver->stopped;
}

static bool reaches(maxtile_solver *solver, const Board *board, int goal, int depth, int limit)
{
    int rank = board_max_rank(board);
    if (rank >= goal || rank + limit - depth < goal || must_stop(solver))
        return rank >= goal;
    uint8_t ranks[BOARD_MAX_CELLS];
    Board next = {board->rows, board->columns, ranks};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        memcpy(ranks, board->ranks, (size_t)board_cells(board));
        solver->trail[depth] = (uint8_t)direction;
        if (board_slide(&next, direction, NULL, NULL) &&
            reaches(solver, &next, goal, depth + 1, limit))
            return true;
    }
    return false;
}

static void deepen(maxtile_solver *solver, const Board *board, int played, int slot)
{
    const maxtile_options *options = &solver->options;
    maxtile_result *result = &solver->results[slot];
    uint64_t sum = 0;
    for (int i = 0; i < board_cells(board); i++)
        sum += rank_to_tile(board->ranks[i]);
    *result = (maxtile_result){.max_tile = rank_to_tile(board_max_rank(board)),
                               .upper_bound = rank_to_tile(rank_within(sum)),
                               .path = solver->paths[slot],
                               .path_length = (size_t)played,
                               .shortest = true,
                               .threads = 1,
                               .kernel = "portable"};
    solver->paths[slot][0] = solver->trail[0];
    uint64_t target = options->target ? options->target : UINT64_MAX;
    int limit = played;
    while (result->max_tile < result->upper_bound && result->max_tile < target) {
        if (solver->stopped || limit == MAX_DEPTH)
            break;
        if (limit == options->max_moves) {
            result->upper_bound = result->max_tile;
        } else if (reaches(solver, board, rank_within(result->max_tile) + 1, played, ++limit)) {
            result->max_tile *= 2;
            result->path_length = (size_t)limit;
            memcpy(solver->paths[slot], solver->trail, (size_t)limit);
        }
    }
    result->status = result->max_tile >= target                ? MAXTILE_TARGET_REACHED
                     : result->max_tile == result->upper_bound ? MAXTILE_OPTIMAL
                                                               : MAXTILE_TIME_LIMIT;
    result->finished = result->status != MAXTILE_TIME_LIMIT;
    solver->results[0].finished &= result->finished;
}

maxtile_error maxtile_solve(maxtile_solver *solver, const maxtile_board *board,
                            const maxtile_options *options, const maxtile_result **result)
{
    uint64_t start = clock_now_us();
    solver->options = options ? *options : (maxtile_options)MAXTILE_OPTIONS_INIT;
    options = &solver->options;
    solver->deadline_us = start + (uint64_t)options->time_limit_ms * 1000 - options->spent_us;
    solver->stopped = false;
    solver->nodes = 0;
    deepen(solver, &board->board, 0, 0);
    for (int move = 0; move < DIRECTIONS && options->first_moves && options->max_moves; move++) {
        uint8_t ranks[BOARD_MAX_CELLS];
        Board next = {board->board.rows, board->board.columns, ranks};
        memcpy(ranks, board->ranks, (size_t)board_cells(&next));
        solver->trail[0] = (uint8_t)move;
        if (board_slide(&next, move, NULL, NULL)) {
            deepen(solver, &next, 1, 1 + move);
            solver->results[0].first_moves[move] = &solver->results[1 + move];
        }
    }
    solver->results[0].nodes = solver->nodes;
    solver->results[0].solve_us = clock_now_us() - start;
    *result = solver->results;
    return MAXTILE_OK;
}
