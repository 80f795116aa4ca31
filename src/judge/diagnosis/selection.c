#include "judge/diagnosis/selection.h"

#include <stdlib.h>

#include "judge/diagnosis/suspects.h"

enum {
    MAX_SCORED_SIZE = 5, /* models take too long on larger boards */
    POOL_SIZE = 48,
    MAX_TARGETS = 512,
    EFFORT_OF_A_SIZE = 80 << 20,
    MAX_DUPLICATES = 200 /* in a row, after which a size counts as exhausted */
};

typedef struct {
    Square square;
    bool taken;
    bool catches[MAX_TARGETS];
} PoolBoard;

typedef struct {
    const SeriesOptions *options;
    Reference *reference;
    SquareSet seen;
    int next_number; /* in the series of the size in hand */

    int target_count;
    const Model *targets[MAX_TARGETS];
    int times_caught[MAX_TARGETS];
    PoolBoard pool[POOL_SIZE];
} SetCover;

static bool next_new_board(SetCover *cover, int size, Square *square)
{
    for (int tries = 0; tries < MAX_DUPLICATES; tries++) {
        *square =
            series_best_board(cover->options->seed, cover->reference, size, cover->next_number++);
        if (square_set_add(&cover->seen, square))
            return true;
    }
    return false;
}

static void find_catches(const SetCover *cover, PoolBoard *board, uint64_t *effort)
{
    int moves = cover->reference->moves;
    int right = reference_solve(cover->reference, &board->square, moves).rank;
    for (int i = 0; i < cover->target_count; i++) {
        int rank = model_answer(cover->targets[i], &board->square, moves, effort);
        board->catches[i] = rank != right && rank != MODEL_GAVE_UP;
    }
}

/* The first board that catches a model is worth far more than a second one, which helps only with
 * forms of the mistake that have no model. */
static int gain_of(const SetCover *cover, const PoolBoard *board)
{
    int gain = 0;
    for (int i = 0; i < cover->target_count; i++)
        if (board->catches[i] && cover->times_caught[i] < 4)
            gain += 512 >> 3 * cover->times_caught[i];
    return gain;
}

/* Greedy set cover, from a pool of the size's first boards. Returns how many it took. */
static int take_best(SetCover *cover, int size, int count, Square *boards)
{
    int pooled = 0;
    for (uint64_t effort = 0; pooled < POOL_SIZE && effort < EFFORT_OF_A_SIZE; pooled++) {
        PoolBoard *board = &cover->pool[pooled];
        board->taken = false;
        if (!next_new_board(cover, size, &board->square))
            break;
        find_catches(cover, board, &effort);
    }
    int taken = 0;
    for (; taken < count && taken < pooled; taken++) {
        PoolBoard *best = cover->pool;
        for (PoolBoard *board = best; board < cover->pool + pooled; board++)
            if (best->taken || (!board->taken && gain_of(cover, board) > gain_of(cover, best)))
                best = board;
        best->taken = true;
        boards[taken] = best->square;
        for (int i = 0; i < cover->target_count; i++)
            cover->times_caught[i] += best->catches[i];
    }
    return taken;
}

static int take_size(SetCover *cover, int size, int count, Square *boards)
{
    cover->next_number = 0;
    bool is_scored = size <= MAX_SCORED_SIZE && count > 0 && count < POOL_SIZE;
    int taken = is_scored ? take_best(cover, size, count, boards) : 0;
    while (taken < count && next_new_board(cover, size, &boards[taken]))
        taken++;
    return taken;
}

int select_boards(const SeriesOptions *options, Reference *reference, int count, Square *boards)
{
    Suspects *suspects = suspects_new(reference->moves);
    SetCover *cover = calloc(1, sizeof *cover);
    int taken = 0;
    if (suspects && cover) {
        cover->options = options;
        cover->reference = reference;
        /* A board that is not restored shows on most boards, and is costly to model. */
        for (int i = 0; i < suspects->count && cover->target_count < MAX_TARGETS; i++)
            if (!suspects->all[i].rare && !suspects->all[i].model.traversal.restoring)
                cover->targets[cover->target_count++] = &suspects->all[i].model;
        /* What a tiny size cannot fill goes to the next. */
        for (int size = 1, due = 0; size <= SQUARE_MAX_SIZE; size++) {
            if (options->size && options->size != size)
                continue;
            due += options->size ? count : series_share(reference->moves, count, size);
            taken += take_size(cover, size, due - taken, boards + taken);
        }
        square_set_free(&cover->seen);
    }
    reference->failed |= !suspects || !cover || cover->seen.failed;
    free(cover);
    free(suspects);
    return taken;
}
