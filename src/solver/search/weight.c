#include "solver/search/weight.h"

void weights_of(const Board *board, Weights *weights)
{
    *weights = (Weights){0};
    int max_rank = 0;
    for (int cell = 0, cells = board_cells(board); cell < cells; cell++) {
        int rank = board->ranks[cell];
        weights->from_rank[rank] += rank_to_tile(rank);
        max_rank = rank > max_rank ? rank : max_rank;
    }
    weights->max_rank = max_rank;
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
