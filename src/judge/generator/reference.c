#include "judge/generator/reference.h"

#include <string.h>

bool reference_open(Reference *reference, int moves)
{
    *reference = (Reference){.moves = moves};
    reference->failed = maxtile_solver_new(NULL, &reference->solver) != MAXTILE_OK;
    return !reference->failed;
}

void reference_close(Reference *reference)
{
    if (reference->solver)
        maxtile_solver_free(reference->solver);
}

/* With a target, any path will do. */
static Solution solve(Reference *reference, const Square *square, int moves, uint64_t target)
{
    maxtile_options options = MAXTILE_OPTIONS_INIT;
    options.max_moves = moves;
    options.time_limit_ms = 0;
    options.target = target;
    options.shortest = target == 0;

    Solution solution = {0};
    const maxtile_result *result = NULL;
    maxtile_board *board = square_to_board(square);
    if (board && reference->solver &&
        maxtile_solve(reference->solver, board, &options, &result) == MAXTILE_OK) {
        solution.rank = rank_within(result->max_tile);
        solution.length = (int)result->path_length;
        memcpy(solution.path, result->path, result->path_length);
    } else {
        reference->failed = true;
    }
    maxtile_board_free(board);
    return solution;
}

Solution reference_solve(Reference *reference, const Square *square, int moves)
{
    return solve(reference, square, moves, 0);
}

bool reference_reaches(Reference *reference, const Square *square, int moves, int rank)
{
    return square_sum(square, rank - moves) >= rank_to_tile(rank) &&
           solve(reference, square, moves, rank_to_tile(rank)).rank >= rank;
}
