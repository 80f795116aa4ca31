#include "solver/search/weight.h"

void weights_of(const Board *board, Weights *weights)
{
    *weights = (Weights){0};
    for (int cell = 0; cell < board_cells(board); cell++)
        weights->from_rank[board->ranks[cell]] += rank_to_tile(board->ranks[cell]);
    weights->max_rank = board_max_rank(board);
    for (int rank = weights->max_rank; rank > 0; rank--)
        weights->from_rank[rank - 1] += weights->from_rank[rank];
}

int weights_ceiling(const Weights *weights, int moves)
{
    int rank = weights->max_rank;
    while (weight_towards(weights, rank + 1, moves) >= rank_to_tile(rank + 1))
        rank++;
    return rank;
}
