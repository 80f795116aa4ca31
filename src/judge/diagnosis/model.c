/* One depth-first search, written as students write it, with a switch for each fault. */
#include "judge/diagnosis/model.h"

#include <string.h>

#include "base/numbers.h"

enum { SEEN_BITS = 14, OUTCOME_SLOTS = 16, MAX_CELLS_MOVED = 1 << 22, NO_DIRECTION = DIRECTIONS };

/* What a branch can change for the branches after it. */
typedef struct {
    Square square;
    MergeFlags flags;
} SharedState;

/* What the faults need to know of the moves so far. */
typedef struct {
    uint8_t depth;
    uint8_t last;
    uint8_t run;   /* moves in a row in the last direction */
    uint8_t lulls; /* moves in a row without a merge */
    uint8_t uses[DIRECTIONS];
} PathSoFar;

typedef struct {
    const Model *model;
    const Traversal *traversal;
    const Square *input;
    int moves;
    bool skips_hopeless; /* whether leaving out a branch that cannot win changes nothing */
    bool doubles_once;   /* whether a tile at most doubles in a move */
    int ceiling;
    int best;
    int best_at[MODEL_MAX_MOVES + 1];
    uint64_t cells_moved;

    /* `seen` holds the positions that were searched, so that none is searched twice. Where a
     * branch disturbs the next, skipping it is not enough: `outcomes` holds the state that it left.
     * Such a search soon repeats itself, so this spares nearly all of its million moves. */
    uint64_t seen_mask;
    uint64_t seen[1 << SEEN_BITS];
    uint64_t outcome_prints[MODEL_MAX_MOVES][OUTCOME_SLOTS];
    SharedState outcomes[MODEL_MAX_MOVES][OUTCOME_SLOTS];
} Simulation;

/* ---- Scoring ---- */

static bool is_scored(Scoring scoring, int row, int column, int last)
{
    switch (scoring) {
    case SCORING_NOT_FIRST_ROW: return row > 0;
    case SCORING_NOT_LAST_ROW: return row < last;
    case SCORING_NOT_FIRST_COLUMN: return column > 0;
    case SCORING_NOT_LAST_COLUMN: return column < last;
    case SCORING_NOT_FIRST_LINES: return row > 0 && column > 0;
    case SCORING_NOT_LAST_LINES: return row < last && column < last;
    case SCORING_FIRST_ROW: return row == 0;
    case SCORING_LAST_ROW: return row == last;
    case SCORING_DIAGONAL: return row == column;
    default: return true;
    }
}

static void score_last_board(Simulation *simulation, const Square *square)
{
    Scoring scoring = simulation->model->scoring;
    int size = square->size;
    if (scoring != SCORING_RIGHT && scoring < SCORING_LAST_BOARDS)
        return;
    const uint8_t *greatest = square->ranks;
    for (int row = 1; row < size && scoring == SCORING_GREATEST_ROW; row++)
        if (memcmp(square->ranks + row * size, greatest, (size_t)size) > 0)
            greatest = square->ranks + row * size;
    int best = simulation->best;
    for (int row = 0; row < (scoring == SCORING_GREATEST_ROW ? 1 : size); row++)
        for (int column = 0; column < size; column++)
            if (greatest[row * size + column] > best && is_scored(scoring, row, column, size - 1))
                best = greatest[row * size + column];
    simulation->best = best;
}

static int score_of_move(Scoring scoring, const Square *square, SlideEffect effect)
{
    switch (scoring) {
    case SCORING_RIGHT:
    case SCORING_MERGED_TILES: return effect.merged_rank;
    case SCORING_AFTER_CHANGE: return effect.changed ? square_max_rank(square) : 0;
    case SCORING_AFTER_MERGE: return effect.merged_rank ? square_max_rank(square) : 0;
    case SCORING_BEFORE_MERGE: return effect.merged_rank - 1;
    default: return 0;
    }
}

/* ---- Moves ---- */

static int direction_at(const Traversal *traversal, int place)
{
    return traversal->ordered ? traversal->order[place] : place;
}

/* Turns the board so that the program's own slide is a move in this direction. */
static void turn(const Traversal *traversal, Square *square, int direction)
{
    for (int orientation = 0; orientation < SQUARE_ORIENTATIONS; orientation++) {
        int image = direction_oriented(direction, orientation);
        bool mirrored = traversal->mirrors && direction != traversal->own_way;
        if (image == traversal->own_way && __builtin_parity((unsigned)orientation) == mirrored) {
            *square = square_oriented(square, orientation);
            return;
        }
    }
}

/* Plays and scores the move at this place in the order. */
static SlideEffect play(Simulation *simulation, Square *square, MergeFlags *flags, int place)
{
    const Traversal *traversal = simulation->traversal;
    int direction = direction_at(traversal, place);
    SlideEffect effect = rule_slide(simulation->model->rules[direction], square, direction,
                                    traversal->clearing ? flags : NULL);
    simulation->cells_moved += (uint64_t)square_cells(square);
    simulation->best =
        int_max(simulation->best, score_of_move(simulation->model->scoring, square, effect));
    if (traversal->falls_through && place + 1 < DIRECTIONS)
        effect.changed |= play(simulation, square, flags, place + 1).changed;
    if (traversal->stays_turned)
        turn(traversal, square, direction);
    return effect;
}

static bool is_banned(const Traversal *traversal, const PathSoFar *path, int place)
{
    int direction = direction_at(traversal, place);
    unsigned position = 1U << path->depth;
    for (int later = place + 1; traversal->ascending && later < DIRECTIONS; later++)
        if (direction_at(traversal, later) == path->last)
            return true;
    return (traversal->never_turns && path->depth > 0 && direction != path->last) ||
           traversal->missing_ways >> direction & 1 ||
           (direction == path->last && (traversal->no_repeat_at & position || path->run == 2)) ||
           ((direction ^ 1) == path->last && traversal->no_reverse_at & position) ||
           (traversal->most_uses && path->uses[direction] == traversal->most_uses &&
            !(traversal->ends_freely && path->depth >= DIRECTIONS));
}

/* Records only what some fault asks about, so that other paths to one board count as the same. */
static PathSoFar extended(const Traversal *traversal, PathSoFar path, int direction, bool merged)
{
    path.depth++;
    if (traversal->no_third_repeat)
        path.run = direction == path.last ? path.run + 1 : 1;
    if (traversal->no_third_repeat || traversal->no_repeat_at || traversal->no_reverse_at ||
        traversal->ascending || traversal->never_turns)
        path.last = (uint8_t)direction;
    if (traversal->pruning >= PRUNING_NO_MERGE && traversal->pruning <= PRUNING_THREE_LULLS)
        path.lulls = merged ? 0 : path.lulls + 1;
    path.uses[direction] += traversal->most_uses > 0;
    return path;
}

/* ---- Pruning ---- */

static bool is_unseen(Simulation *simulation, uint64_t print)
{
    uint64_t *slot = &simulation->seen[print & simulation->seen_mask];
    bool unseen = *slot != print;
    *slot = print;
    return unseen;
}

/* Whether the program gives up on a board that a move has just made from `parent`. */
static bool prunes(Simulation *simulation, const Square *parent, const Square *square,
                   const PathSoFar *path)
{
    Pruning pruning = simulation->traversal->pruning;
    if (pruning == PRUNING_NONE || pruning >= PRUNING_GREEDY_TILE)
        return false;
    int left = simulation->moves - path->depth;
    int rank = square_max_rank(square);
    int *best_here = &simulation->best_at[path->depth];
    *best_here = int_max(*best_here, rank);
    switch (pruning) {
    case PRUNING_NO_GROWTH: return rank == square_max_rank(parent);
    case PRUNING_LINEAR_BOUND:
        return rank_to_tile(rank) * 2 * (uint64_t)left <= rank_to_tile(simulation->best);
    case PRUNING_BEHIND_BEST: return rank < *best_here;
    case PRUNING_SEEN: return !is_unseen(simulation, square_fingerprint(square, 0));
    default: return path->lulls > pruning - PRUNING_NO_MERGE;
    }
}

/* Each merge adds its tile to the sum of tile * rank, so that sum orders boards as scores do. */
static int64_t appeal(Pruning pruning, const Square *square)
{
    if (pruning == PRUNING_GREEDY_TILE)
        return square_max_rank(square);
    if (pruning == PRUNING_GREEDY_SPACE)
        return square_cells(square) - square_tile_count(square);
    int64_t score = 0;
    for (int i = 0; i < square_cells(square); i++)
        score += (int64_t)rank_to_tile(square->ranks[i]) * square->ranks[i];
    return score;
}

static int greedy_place(const Simulation *simulation, const Square *square)
{
    const Traversal *traversal = simulation->traversal;
    int choice = 0;
    int64_t most = -1;
    for (int place = 0; place < DIRECTIONS; place++) {
        int direction = direction_at(traversal, place);
        Square next = *square;
        bool changed =
            rule_slide(simulation->model->rules[direction], &next, direction, NULL).changed;
        if ((changed || traversal->idle == IDLE_PLAYED) &&
            appeal(traversal->pruning, &next) > most) {
            most = appeal(traversal->pruning, &next);
            choice = place;
        }
    }
    return choice;
}

/* ---- The search ---- */

static bool is_over(const Simulation *simulation)
{
    return simulation->best >= simulation->ceiling || simulation->cells_moved > MAX_CELLS_MOVED;
}

static void search(Simulation *simulation, Square *square, MergeFlags *flags, PathSoFar path);

/* Plays one move from the board and searches on. Returns whether to try the next direction. */
static bool branch(Simulation *simulation, Square *square, const Square *saved, MergeFlags *flags,
                   const PathSoFar *path, int place)
{
    const Traversal *traversal = simulation->traversal;
    Restoring restoring = traversal->restoring;
    Clearing clearing = traversal->clearing;
    int direction = direction_at(traversal, place);
    Square next = *square;
    MergeFlags own_flags = *flags;
    MergeFlags *used_flags = clearing == CLEARING_EACH_PATH ? &own_flags : flags;

    SlideEffect effect = play(simulation, &next, used_flags, place);
    if (!effect.changed && traversal->idle != IDLE_PLAYED) {
        if (traversal->idle >= IDLE_LEAVES_TURNED)
            turn(traversal, square, direction);
        return traversal->idle != IDLE_ENDS_LOOP;
    }
    PathSoFar onward = extended(traversal, *path, direction, effect.merged_rank);
    if (traversal->counts_branches)
        onward.depth += place;
    if (onward.depth <= simulation->moves && !prunes(simulation, square, &next, &onward))
        search(simulation, &next, clearing == CLEARING_EACH_LEVEL ? &(MergeFlags){0} : used_flags,
               onward);

    bool is_spared = traversal->spared_ways >> direction & 1;
    bool restored = restoring == RESTORE_RIGHT || is_spared ||
                    (restoring == RESTORE_AT_TOP && onward.depth == 1) ||
                    (restoring == RESTORE_ONE_BACKUP && onward.depth == simulation->moves);
    if (traversal->idle == IDLE_TURNS_NEXT || (is_spared && restoring == RESTORE_SOME_WAYS))
        *square = *saved;
    else if (!restored)
        *square = restoring == RESTORE_INPUT ? *simulation->input : next;
    if (clearing == CLEARING_AFTER_BRANCH)
        *flags = (MergeFlags){0};
    return true;
}

/* Leaves the board and the flags as the program's caller finds them. */
static void expand(Simulation *simulation, Square *square, MergeFlags *flags, const PathSoFar *path)
{
    const Traversal *traversal = simulation->traversal;
    const Square *saved = square;
    if (traversal->pruning >= PRUNING_GREEDY_TILE) {
        branch(simulation, square, saved, flags, path, greedy_place(simulation, square));
        return;
    }
    Square copy;
    if (traversal->restoring == RESTORE_RIGHT || traversal->restoring == RESTORE_ONE_COPY)
        square = memcpy(&copy, square, sizeof copy);
    else if (traversal->restoring == RESTORE_SOME_WAYS)
        saved = memcpy(&copy, square, sizeof copy);
    if (traversal->clearing == CLEARING_ON_ENTRY)
        *flags = (MergeFlags){0};
    for (int place = 0; place < DIRECTIONS && !is_over(simulation); place++)
        if (!is_banned(traversal, path, place) &&
            !branch(simulation, square, saved, flags, path, place))
            return;
}

static void search(Simulation *simulation, Square *square, MergeFlags *flags, PathSoFar path)
{
    int left = simulation->moves - path.depth;
    int goal = simulation->best + 1;
    if (left == 0) {
        score_last_board(simulation, square);
        return;
    }
    uint64_t print;
    memcpy(&print, &path, sizeof print);
    for (int row = 0; row < square->size && simulation->traversal->clearing; row++)
        print = print * 0x100000001b3 + flags->rows[row];
    print = square_fingerprint(square, print);

    if (simulation->skips_hopeless) {
        if ((!simulation->doubles_once || square_sum(square, goal - left) >= rank_to_tile(goal)) &&
            is_unseen(simulation, print))
            expand(simulation, square, flags, &path);
        return;
    }
    uint64_t *known = &simulation->outcome_prints[path.depth][print % OUTCOME_SLOTS];
    SharedState *outcome = &simulation->outcomes[path.depth][print % OUTCOME_SLOTS];
    if (*known == print) {
        *square = outcome->square;
        *flags = outcome->flags;
        return;
    }
    expand(simulation, square, flags, &path);
    *known = print;
    *outcome = (SharedState){*square, *flags};
}

static void play_lists(Simulation *simulation, Square *square)
{
    int moves = simulation->moves;
    MergeFlags flags = {0};
    for (int list = 0; list < 1 << 2 * moves && !is_over(simulation); list++) {
        for (int i = 0; i < moves; i++) {
            int digit = simulation->traversal->low_digits_first ? i : moves - 1 - i;
            play(simulation, square, &flags, list >> 2 * digit & 3);
        }
        score_last_board(simulation, square);
    }
}

static Rule all_rules(const Model *model)
{
    return model->rules[LEFT] | model->rules[RIGHT] | model->rules[UP] | model->rules[DOWN];
}

bool model_slides_wrongly(const Model *model)
{
    return all_rules(model) != 0;
}

/* The tables are large, so only the part that this many moves can fill is cleared. */
static void prepare(Simulation *simulation, const Model *model, const Square *square, int moves)
{
    const Traversal *traversal = &model->traversal;
    bool adds_tiles = all_rules(model) & SLIDES_ADDING_TILES;
    simulation->model = model;
    simulation->traversal = traversal;
    simulation->input = square;
    simulation->moves = moves;
    simulation->skips_hopeless =
        !traversal->restoring && traversal->pruning != PRUNING_SEEN &&
        traversal->pruning != PRUNING_BEHIND_BEST &&
        (!traversal->clearing || traversal->clearing == CLEARING_EACH_PATH ||
         traversal->clearing == CLEARING_EACH_LEVEL);
    simulation->doubles_once =
        !adds_tiles && !(all_rules(model) & SLIDES_MERGING_TWICE) && !traversal->falls_through;
    simulation->ceiling = adds_tiles ? MAX_RANK : rank_within(square_sum(square, 0));
    bool counts_start = model->scoring == SCORING_RIGHT || model->scoring == SCORING_BEFORE_MERGE;
    simulation->best = counts_start ? square_max_rank(square) : MODEL_NO_SCORE;
    simulation->cells_moved = 0;

    size_t slots = (size_t)1 << (moves + 6 < SEEN_BITS ? moves + 6 : SEEN_BITS);
    simulation->seen_mask = slots - 1;
    memset(simulation->seen, 0, slots * sizeof *simulation->seen);
    memset(simulation->best_at, 0, sizeof simulation->best_at);
    memset(simulation->outcome_prints, 0, sizeof simulation->outcome_prints);
    if (traversal->pruning == PRUNING_SEEN)
        is_unseen(simulation, square_fingerprint(square, 0));
}

int model_answer(const Model *model, const Square *square, int moves, uint64_t *effort)
{
    moves += model->extra_moves;
    Simulation simulation;
    prepare(&simulation, model, square, moves);
    Square board = *square;
    if (model->traversal.restoring == RESTORE_NO_LIST)
        play_lists(&simulation, &board);
    else
        search(&simulation, &board, &(MergeFlags){0}, (PathSoFar){.last = NO_DIRECTION});
    if (effort)
        *effort += simulation.cells_moved;
    return simulation.cells_moved > MAX_CELLS_MOVED ? MODEL_GAVE_UP : simulation.best;
}
