#include "search/weight.h"

void weights_of(const Board *board, Weights *weights)
{
    uint16_t counts[MAX_RANK + 2] = {0};
    for (int cell = 0; cell < board_cells(board); cell++)
        counts[board->ranks[cell]]++;

    uint64_t sum = 0;
    weights->max_rank = 0;
    for (int rank = MAX_RANK + 1; rank >= 0; rank--) {
        if (sum == 0)
            weights->max_rank = rank;
        sum += counts[rank] * rank_to_tile(rank);
        weights->from_rank[rank] = sum;
    }
}

int weights_ceiling(const Weights *weights, int moves)
{
    int rank = weights->max_rank;
    while (weight_towards(weights, rank + 1, moves) >= rank_to_tile(rank + 1))
        rank++;
    return rank;
}
