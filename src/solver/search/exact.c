#include "solver/search/exact.h"

/* Nearer the leaves, or in a shallow search, searching a board again is cheaper than looking it up.
 * Small boards recur more often. */
enum { TABLE_MIN_MOVES = 6, SMALL_BOARD_CELLS = 64, SMALL_BOARD_TABLE_MIN_MOVES = 4 };
/* Large ones hardly ever do, except just after the root. */
enum {
    LARGE_BOARD_CELLS = 2 * SMALL_BOARD_CELLS,
    LARGE_BOARD_TABLE_MIN_MOVES = 9,
    OPENING_MOVES = 3
};
enum { NODES_PER_ENTRY = 16 };

typedef struct {
    Question question;
    Branching branching;
    Cursor *cursor; /* its moves are the path so far, followed by any still to go back down */
    BoardStack *stack;
    Meter *meter;
    int lightest_at_root; /* the lowest rank that has weight after the first move */
} Descent;

typedef struct {
    const Bitboard *board;
    int axis;           /* of its lines */
    bool resuming;      /* the cursor lies below it */
    bool is_open[AXES]; /* whether the moves on that axis are worth trying */
    uint64_t spare;     /* its weight, less the goal */
} Node;

static Answer explore(const Descent *descent, const Node *node, int depth);

static Answer pause_at(const Descent *descent, int depth, int move)
{
    descent->cursor->moves[depth] = (uint8_t)move;
    descent->cursor->length = (uint8_t)(depth + 1);
    return ANSWER_PAUSED;
}

static inline bool must_pause(const Descent *descent)
{
    const Branching *branching = &descent->branching;
    return meter_spend(descent->meter, 2) &&
           (descent->meter->stopped || !branching->is_needed(branching->context));
}

static inline const Bitboard *lines_on_axis(const Descent *descent, const Node *node, int depth,
                                            int axis)
{
    const Root *root = descent->question.root;
    if (depth == 0)
        return &root->boards[axis];
    if (axis == node->axis)
        return node->board;
    moves_for(root->kernel, node->board)->transpose(node->board, &descent->stack->transposed);
    return &descent->stack->transposed;
}

/* The moves that are worth trying after each twin: a bit for each wall and next axis. */
static inline int follow_ups(const Moves *moves, const Bitboard *from, Preview preview,
                             uint64_t may_strand)
{
    int open = preview_within(preview, may_strand);
    if (preview.merges)
        return open;
    /* Another move on this axis would give one of these twins, a move late. And no shortest path
     * holds a move that changes nothing. */
    for (int wall = 0; wall < 2; wall++) {
        open &= ~follow_up_bit(wall, ALONG);
        if (open & follow_up_bit(wall, ACROSS) && moves->is_flush(from, wall))
            open &= ~follow_up_bit(wall, ACROSS);
    }
    return open;
}

/* Explores the moves on one axis from `first` on. */
static inline Answer explore_axis(const Descent *descent, const Node *node, int depth, int first,
                                  bool resuming)
{
    const Kernel *kernel = descent->question.root->kernel;
    const Branching *branching = &descent->branching;
    if (!resuming && must_pause(descent))
        return pause_at(descent, depth, first);

    int axis = first / 2;
    const Bitboard *from = lines_on_axis(descent, node, depth, axis);
    const Moves *moves = moves_for(kernel, from);
    /* A twin's lightest tiles that still count must merge in its next move, or drop out. */
    int lightest = descent->lightest_at_root + depth > 0 ? descent->lightest_at_root + depth : 0;
    int below = lightest > 0 ? lightest - 1 : 0;
    const uint8_t *code_of_rank = descent->question.root->code_of_rank;
    uint64_t spare = 4 * node->spare >> lightest; /* in tiles of the rank below */
    Watch watch = {code_of_rank[lightest], code_of_rank[below],
                   (uint16_t)(spare < 2 * BOARD_MAX_CELLS ? spare : 2 * BOARD_MAX_CELLS)};
    Preview preview = moves->preview(from, watch);
    uint64_t may_strand = (unsigned)(watch.spare - preview.dropped) / 2;
    int open = follow_ups(moves, from, preview, may_strand);
    if (open == 0)
        return ANSWER_NO;

    Bitboard *twin = &descent->stack->plies[depth];
    moves->slide(from, twin);
    /* Twins that are alike have the same children on this axis, and the first has had them. */
    open &= ~(twin->twins_alike * follow_up_bit(1, ALONG));
    /* If they have nothing to merge there, those children are the twins again, a move late. */
    open &= ~(twin->at_rest * follow_up_bit(0, ALONG));
    for (int wall = first % 2; wall < 2; wall++) {
        if (!(open & (follow_up_bit(wall, ALONG) | follow_up_bit(wall, ACROSS))))
            continue;
        if (wall == 1)
            moves->switch_twin(twin);
        int move = 2 * axis + wall;
        Node child = {twin,
                      axis,
                      resuming && move == first && depth + 1 < descent->cursor->length,
                      {false, false},
                      node->spare - preview.dropped * rank_to_tile(below)};
        for (int next = 0; next < AXES; next++)
            child.is_open[axis ^ next] = open & follow_up_bit(wall, next);
        descent->cursor->moves[depth] = (uint8_t)move;

        if (depth + 1 == branching->depth && !child.resuming) {
            BranchChoice choice = branching->claim(branching->context, descent->cursor->moves);
            if (choice == BRANCH_PAUSE)
                return pause_at(descent, depth, move);
            if (choice == BRANCH_SKIP)
                continue;
        }
        Answer answer = explore(descent, &child, depth + 1);
        if (answer != ANSWER_NO)
            return answer;
    }
    return ANSWER_NO;
}

static inline Answer explore_moves(const Descent *descent, const Node *node, int depth)
{
    Cursor *cursor = descent->cursor;
    int first = node->resuming ? cursor->moves[depth] : LEFT;
    for (int move = first; move < DIRECTIONS; move = (move | 1) + 1) {
        if (!node->is_open[move / 2])
            continue;
        /* The last move need not be played: after it, only the goal tile itself has any weight. */
        if (depth + 1 == descent->question.moves) {
            cursor->moves[depth] = (uint8_t)move;
            cursor->length = (uint8_t)(depth + 1);
            return ANSWER_YES;
        }
        Answer answer = explore_axis(descent, node, depth, move, node->resuming && move == first);
        if (answer != ANSWER_NO)
            return answer;
    }
    return ANSWER_NO;
}

static inline bool is_worth_remembering(const Bitboard *board, int depth, int moves_left)
{
    if (moves_left < SMALL_BOARD_TABLE_MIN_MOVES || depth + moves_left <= TABLE_MIN_MOVES)
        return false;
    int cells = board->lines * board->length;
    if (cells > LARGE_BOARD_CELLS && depth > OPENING_MOVES)
        return moves_left >= LARGE_BOARD_TABLE_MIN_MOVES;
    return moves_left >= TABLE_MIN_MOVES || cells <= SMALL_BOARD_CELLS;
}

static Answer explore(const Descent *descent, const Node *node, int depth)
{
    const Question *question = &descent->question;
    int moves_left = question->moves - depth;
    /* Above the branches, part of a board's future or its twin's may be another thread's to see. */
    bool remembers =
        depth > descent->branching.depth && is_worth_remembering(node->board, depth, moves_left);
    /* A board that cannot reach rank g in m moves cannot reach g + 1 in m + 1, so one number,
     * m - g, keeps a refutation useful as the goal rises. */
    int slack = moves_left - question->goal + MAX_RANK;
    Fingerprint board = {{0, 0}};
    if (remembers) {
        board = table_fingerprint(&question->table, node->board);
        if (table_probe(&question->table, board) >= slack)
            return ANSWER_NO;
    }
    Answer answer = explore_moves(descent, node, depth);
    if (remembers && answer == ANSWER_NO)
        table_store(&question->table, board, slack);
    return answer;
}

Answer exact_search(const Question *question, const Branching *branching, Cursor *cursor,
                    BoardStack *stack, Meter *meter)
{
    Descent descent = {*question, *branching, cursor,
                       stack,     meter,      question->goal - question->moves + 1};
    uint64_t goal_tile = rank_to_tile(question->goal);
    uint64_t weight = weight_towards(question->root->weights, question->goal, question->moves);
    Node root = {.resuming = cursor->length > 0, .spare = weight - goal_tile};
    for (int axis = 0; axis < AXES; axis++)
        root.is_open[axis] = root_weight_after(question->root, axis, question->goal,
                                               question->moves - 1) >= goal_tile;
    return explore(&descent, &root, 0);
}

uint64_t exact_table_entries(const Root *root, uint64_t nodes)
{
    return root->cells <= 2 * SMALL_BOARD_CELLS ? 2 * nodes : nodes / NODES_PER_ENTRY;
}
