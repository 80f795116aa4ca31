#include "solver/search/root.h"

#include <assert.h>
#include <string.h>

/* A rank gets a code if the tiles of that rank and below add up to one of its tiles. Two tiles that
 * merge add up to the next rank, so a merge always gives the next code. Returns the last code. */
static int assign_codes(Root *root)
{
    const uint64_t *from_rank = root->weights->from_rank;
    int code = 0;
    memset(root->code_of_rank, 0, sizeof root->code_of_rank);
    root->tiles[0] = 0;
    root->tile_count = 0;
    for (int rank = 1; rank <= rank_within(from_rank[0]); rank++)
        if (from_rank[0] - from_rank[rank + 1] >= rank_to_tile(rank)) {
            root->code_of_rank[rank] = (uint8_t)++code;
            root->tiles[code] = (uint16_t)((from_rank[rank] - from_rank[rank + 1]) >> (rank - 1));
            root->tile_count += root->tiles[code];
        }
    return code;
}

void root_init(Root *root, const Board *board, const Weights *weights, const Kernel *kernel)
{
    root->kernel = kernel;
    root->cells = board_cells(board);
    root->weights = weights;
    int last_code = assign_codes(root);
    Bitboard *rows = &root->boards[HORIZONTAL];
    bitboard_from_rows(rows, board, root->code_of_rank, planes_for(last_code));
    kernel_transpose(kernel, rows, &root->boards[VERTICAL]);
    kernel_pack(kernel, rows);

    memset(root->pairs, 0, sizeof root->pairs);
    uint64_t codes = codes_with_pairs(root->tiles, last_code);
    for (int axis = 0; axis < AXES; axis++)
        kernel_count_pairs(kernel, &root->boards[axis], codes, root->pairs[axis]);
}

void root_fit_planes(Root *root, int goal)
{
    assert(goal > root->weights->max_rank && root->code_of_rank[goal] > 0);
    for (int axis = 0; axis < AXES; axis++)
        root->boards[axis].planes = (uint8_t)planes_for(root->code_of_rank[goal] - 1);
}

uint64_t root_weight_after(const Root *root, int axis, int goal, int moves)
{
    uint64_t weight = weight_towards(root->weights, goal, moves);
    int lightest = goal - moves;
    if (lightest > 1)
        weight += root->pairs[axis][root->code_of_rank[lightest - 1]] * rank_to_tile(lightest);
    return weight;
}
