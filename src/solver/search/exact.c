/* A node is a board with some moves left. For each axis, the search first asks the kernel for a
 * preview: which pairs of moves would keep enough weight for the goal (see weight.h). Only if one
 * would does it play the two moves on that axis, and go down into them. */
#include "solver/search/exact.h"

#include <assert.h>

#include "base/numbers.h"

/* With fewer moves left, looking up every board costs more than searching some of them twice. */
enum { TABLE_MIN_MOVES = 8 };
/* With this few tiles, the same boards come up again and again. */
enum { FEW_TILES = 40 };
/* Few nodes of a large board have that many moves left. On a small one, most may have. */
enum { SMALL_BOARD_CELLS = 128, LARGE_BOARD_NODES_PER_ENTRY = 16 };

/* What stays the same during one call of exact_search. */
typedef struct {
    Question question;
    Branching branching;
    const Kernel *kernel;
    Cursor *cursor; /* its moves are the path so far, followed by any still to go back down */
    BoardStack *stack;
    Meter *meter;
    int table_min_moves; /* a node with fewer moves left does not use the table */
} Descent;

typedef struct {
    /* The board with its lines on each axis. Below the root, the other axis than the last move's
     * has NULL, and the board is transposed only if that axis is open. */
    const Bitboard *boards[AXES];
    uint64_t spare;     /* its weight, less the goal tile */
    Watch watch;        /* for the previews of its moves */
    bool is_open[AXES]; /* whether the moves on that axis are worth trying */
    bool resuming;      /* the cursor lies below it */
} Node;

static inline Answer explore(const Descent *descent, const Node *node, int depth);

static Answer stop_at(const Descent *descent, int depth, int move, Answer answer)
{
    descent->cursor->moves[depth] = (uint8_t)move;
    descent->cursor->length = (uint8_t)(depth + 1);
    return answer;
}

/* Counts the two nodes of one axis. */
static inline bool must_pause(const Descent *descent)
{
    const Branching *branching = &descent->branching;
    return meter_spend(descent->meter, 2) &&
           (descent->meter->stopped || !branching->is_needed(branching->context));
}

/* The lowest rank that still has weight after `depth` moves, or 0 if all have a move to spare. */
static inline int lightest_rank(const Question *question, int depth)
{
    int rank = question->goal - (question->moves - depth);
    return rank > 0 ? rank : 0;
}

/* A node's lightest tiles lose their weight unless its move merges them, and so do the tiles of
 * the next rank in the move after that. No other weight is lost. So a pair of moves that loses more
 * than is spare cannot lead to the goal. */
static inline Watch watch_at(const Question *question, int depth, uint64_t spare)
{
    assert(depth < question->moves);
    const uint8_t *code_of_rank = question->root->code_of_rank;
    int watched = lightest_rank(question, depth + 1);
    uint64_t spare_tiles = 4 * spare >> watched; /* a tile of the rank below is 2^(watched - 2) */
    return (Watch){code_of_rank[watched], code_of_rank[lightest_rank(question, depth)],
                   (uint16_t)(spare_tiles < MAX_SPARE ? spare_tiles : MAX_SPARE)};
}

/* What may follow twins that merge nothing. A path that is cut here reaches the same board as one
 * with a move fewer, so it is never a shortest path. */
static int follow_ups_without_merges(const Kernel *kernel, const Bitboard *from, int follow_ups)
{
    for (int wall = 0; wall < 2; wall++) {
        /* A second move on this axis gives one of these same twins. */
        follow_ups &= ~follow_up_bit(wall, ALONG);
        /* If the tiles are at this wall already, the move changes nothing. */
        if (follow_ups & follow_up_bit(wall, ACROSS) && kernel_is_flush(kernel, from, wall))
            follow_ups &= ~follow_up_bit(wall, ACROSS);
    }
    return follow_ups;
}

/* What may follow the twins, now that the first has been played. */
static inline int follow_ups_after_slide(const Bitboard *twin, int follow_ups)
{
    /* Alike twins have the same children on this axis, and the first twin's paths come first. */
    follow_ups &= ~(twin->twins_alike * follow_up_bit(1, ALONG));
    /* If those children merge nothing, they are the twins again, a move late. */
    return follow_ups & ~(twin->at_rest * follow_up_bit(0, ALONG));
}

/* Plays the twins along the lines of `from`, starting with the move `first`, and explores them. */
static Answer explore_twins(const Descent *descent, const Node *node, int depth, int first,
                            bool resuming, const Bitboard *from, Preview preview)
{
    const Branching *branching = &descent->branching;
    int follow_ups = preview.follow_ups;
    if (!preview.merges)
        follow_ups = follow_ups_without_merges(descent->kernel, from, follow_ups);
    if (follow_ups == 0)
        return ANSWER_NO;
    Bitboard *twin = &descent->stack->plies[depth];
    kernel_slide(descent->kernel, from, twin);
    follow_ups = follow_ups_after_slide(twin, follow_ups);

    int axis = first / 2;
    uint64_t lost = preview.dropped * rank_to_tile(lightest_rank(&descent->question, depth));
    assert(lost <= node->spare);
    Node child = {.spare = node->spare - lost,
                  .watch = watch_at(&descent->question, depth + 1, node->spare - lost)};
    child.boards[axis] = twin;
    for (int wall = first % 2; wall < 2; wall++, resuming = false) {
        if (!(follow_ups & (follow_up_bit(wall, ALONG) | follow_up_bit(wall, ACROSS))))
            continue;
        if (wall == 1)
            kernel_switch_twin(descent->kernel, twin);
        child.is_open[axis] = follow_ups & follow_up_bit(wall, ALONG);
        child.is_open[!axis] = follow_ups & follow_up_bit(wall, ACROSS);
        child.resuming = resuming && depth + 1 < descent->cursor->length;
        int move = 2 * axis + wall;
        descent->cursor->moves[depth] = (uint8_t)move;

        if (depth + 1 == branching->depth && !child.resuming) {
            BranchChoice choice = branching->claim(branching->context, descent->cursor->moves);
            if (choice == BRANCH_PAUSE)
                return stop_at(descent, depth, move, ANSWER_PAUSED);
            if (choice == BRANCH_SKIP)
                continue;
        }
        Answer answer = explore(descent, &child, depth + 1);
        if (answer != ANSWER_NO)
            return answer;
    }
    return ANSWER_NO;
}

/* Explores the moves on one axis, from `first` on. Each caller has a constant for `resuming`. */
static inline __attribute__((always_inline)) Answer
explore_axis(const Descent *descent, const Node *node, int depth, int first, bool resuming)
{
    int axis = first / 2;
    if (!node->is_open[axis])
        return ANSWER_NO;
    /* The last move need not be played. The axis is open because the move keeps enough weight, and
     * after it only the goal tile itself has any. */
    if (depth + 1 == descent->question.moves)
        return stop_at(descent, depth, first, ANSWER_YES);
    if (!resuming && must_pause(descent))
        return stop_at(descent, depth, first, ANSWER_PAUSED);

    const Bitboard *from = node->boards[axis];
    if (!from) {
        kernel_transpose(descent->kernel, node->boards[!axis], &descent->stack->transposed);
        from = &descent->stack->transposed;
    }
    Preview preview = kernel_preview(descent->kernel, from, node->watch);
    if (preview.follow_ups == 0)
        return ANSWER_NO;
    return explore_twins(descent, node, depth, first, resuming, from, preview);
}

/* Goes back down to the cursor, and on from there. */
static Answer resume_moves(const Descent *descent, const Node *node, int depth)
{
    int first = descent->cursor->moves[depth];
    Answer answer = explore_axis(descent, node, depth, first, true);
    if (answer != ANSWER_NO || first >= UP)
        return answer;
    return explore_axis(descent, node, depth, UP, false);
}

static inline Answer explore_moves(const Descent *descent, const Node *node, int depth)
{
    if (node->resuming)
        return resume_moves(descent, node, depth);
    Answer answer = explore_axis(descent, node, depth, LEFT, false);
    return answer != ANSWER_NO ? answer : explore_axis(descent, node, depth, UP, false);
}

static Answer explore_with_table(const Descent *descent, const Node *node, int depth)
{
    const Question *question = &descent->question;
    /* A board that cannot reach rank g in m moves cannot reach g + 1 in m + 1, so one number,
     * m - g, keeps a refutation useful as the goal rises. */
    int slack = question->moves - depth - question->goal + MAX_RANK;
    const Bitboard *twin = node->boards[node->boards[HORIZONTAL] ? HORIZONTAL : VERTICAL];
    Fingerprint board = table_fingerprint(&question->table, twin);
    if (table_probe(&question->table, board) >= slack)
        return ANSWER_NO;
    Answer answer = explore_moves(descent, node, depth);
    if (answer == ANSWER_NO)
        table_store(&question->table, board, slack);
    return answer;
}

static inline Answer explore(const Descent *descent, const Node *node, int depth)
{
    /* Above the branches, part of a board's future or its twin's may be another thread's to see. */
    if (descent->question.moves - depth >= descent->table_min_moves &&
        depth > descent->branching.depth)
        return explore_with_table(descent, node, depth);
    return explore_moves(descent, node, depth);
}

/* With many tiles a board seldom recurs, so a lookup pays only above a large subtree. Subtrees are
 * large while every tile still has weight, as nothing is cut for weight until then. */
static int table_min_moves(const Question *question)
{
    int all_tiles_weigh = question->goal - 1; /* with this many moves left */
    return question->root->tile_count > FEW_TILES ? int_max(TABLE_MIN_MOVES, all_tiles_weigh)
                                                  : TABLE_MIN_MOVES;
}

Answer exact_search(const Question *question, const Branching *branching, Cursor *cursor,
                    BoardStack *stack, Meter *meter)
{
    assert(question->moves >= 1 && question->moves <= EXACT_MAX_MOVES);
    assert(branching->depth < question->moves && cursor->length <= question->moves);
    Descent descent = {*question, *branching, question->root->kernel,   cursor,
                       stack,     meter,      table_min_moves(question)};
    uint64_t goal_tile = rank_to_tile(question->goal);
    uint64_t weight = weight_towards(question->root->weights, question->goal, question->moves);
    if (weight < goal_tile)
        return ANSWER_NO;
    Node root = {.resuming = cursor->length > 0, .spare = weight - goal_tile};
    root.watch = watch_at(question, 0, root.spare);
    for (int axis = 0; axis < AXES; axis++) {
        root.boards[axis] = &question->root->boards[axis];
        root.is_open[axis] = root_weight_after(question->root, axis, question->goal,
                                               question->moves - 1) >= goal_tile;
    }
    return explore(&descent, &root, 0);
}

uint64_t exact_table_entries(const Root *root, uint64_t nodes)
{
    return root->cells <= SMALL_BOARD_CELLS ? 2 * nodes : nodes / LARGE_BOARD_NODES_PER_ENTRY;
}
