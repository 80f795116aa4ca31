#include "diagnosis/selection.h"

#include <stdlib.h>

#include "diagnosis/suspects.h"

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
} Selection;

static bool next_new_board(Selection *selection, int size, Square *square)
{
    for (int tries = 0; tries < MAX_DUPLICATES; tries++) {
        *square = series_best_board(selection->options->seed, selection->reference, size,
                                    selection->next_number++);
        if (square_set_add(&selection->seen, square))
            return true;
    }
    return false;
}

static void find_catches(const Selection *selection, PoolBoard *board, uint64_t *effort)
{
    int moves = selection->reference->moves;
    int right = reference_solve(selection->reference, &board->square, moves).rank;
    for (int i = 0; i < selection->target_count; i++) {
        int rank = model_answer(selection->targets[i], &board->square, moves, effort);
        board->catches[i] = rank != right && rank != MODEL_GAVE_UP;
    }
}

/* A first catch is worth far more than a second, which only guards against other forms. */
static int gain_of(const Selection *selection, const PoolBoard *board)
{
    int gain = 0;
    for (int i = 0; i < selection->target_count; i++)
        if (board->catches[i] && selection->times_caught[i] < 4)
            gain += 512 >> 3 * selection->times_caught[i];
    return gain;
}

/* Greedy set cover, from a pool of the size's first boards. Returns how many it took. */
static int take_best(Selection *selection, int size, int count, Square *boards)
{
    int pooled = 0;
    for (uint64_t effort = 0; pooled < POOL_SIZE && effort < EFFORT_OF_A_SIZE; pooled++) {
        PoolBoard *board = &selection->pool[pooled];
        board->taken = false;
        if (!next_new_board(selection, size, &board->square))
            break;
        find_catches(selection, board, &effort);
    }
    int taken = 0;
    for (; taken < count && taken < pooled; taken++) {
        PoolBoard *best = selection->pool;
        for (PoolBoard *board = best; board < selection->pool + pooled; board++)
            if (best->taken ||
                (!board->taken && gain_of(selection, board) > gain_of(selection, best)))
                best = board;
        best->taken = true;
        boards[taken] = best->square;
        for (int i = 0; i < selection->target_count; i++)
            selection->times_caught[i] += best->catches[i];
    }
    return taken;
}

static int take_size(Selection *selection, int size, int count, Square *boards)
{
    selection->next_number = 0;
    bool is_scored = size <= MAX_SCORED_SIZE && count > 0 && count < POOL_SIZE;
    int taken = is_scored ? take_best(selection, size, count, boards) : 0;
    while (taken < count && next_new_board(selection, size, &boards[taken]))
        taken++;
    return taken;
}

int select_boards(const SeriesOptions *options, Reference *reference, int count, Square *boards)
{
    Suspects *suspects = suspects_new(reference->moves);
    Selection *selection = calloc(1, sizeof *selection);
    int taken = 0;
    if (suspects && selection) {
        selection->options = options;
        selection->reference = reference;
        /* A board that is not restored shows on most boards, and is costly to model. */
        for (int i = 0; i < suspects->count && selection->target_count < MAX_TARGETS; i++)
            if (!suspects->all[i].rare && !suspects->all[i].model.traversal.restoring)
                selection->targets[selection->target_count++] = &suspects->all[i].model;
        /* What a tiny size cannot fill goes to the next. */
        for (int size = 1, due = 0; size <= SQUARE_MAX_SIZE; size++) {
            if (options->size && options->size != size)
                continue;
            due += options->size ? count : series_share(reference->moves, count, size);
            taken += take_size(selection, size, due - taken, boards + taken);
        }
        square_set_free(&selection->seen);
    }
    reference->failed |= !suspects || !selection || selection->seen.failed;
    free(selection);
    free(suspects);
    return taken;
}
