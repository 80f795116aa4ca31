#include "generator/model.h"

#include <assert.h>
#include <string.h>

#include "generator/rng.h"

enum { SEEN_BITS = 14, MOVES_MASK = 31, NO_DIRECTION = -1, OUTCOME_SLOTS = 16 };

typedef struct {
    const Model *model;
    int best;
    int ceiling; /* no rule here makes a tile larger than the sum of all */

    /* Fingerprints of searched boards, with the moves that were left in the low bits. */
    uint64_t *seen;
    uint64_t seen_mask;
} Run;

/* What the bans need to know of the moves so far. */
typedef struct {
    int direction;
    int run;
    int lull;
} Trail;

/* Plays a move and scores the result. */
static bool play(Run *run, Square *square, int direction)
{
    if (!rule_slide(&run->model->rule, square, direction))
        return false;
    int rank = square_max_rank(square);
    run->best = rank > run->best ? rank : run->best;
    return true;
}

static bool is_settled(const Run *run)
{
    return run->best == run->ceiling;
}

static uint64_t fingerprint(const Square *square, uint64_t print)
{
    for (int i = 0; i < square_cells(square); i++)
        print = (i % 8 ? print : scramble(print + 1)) + ((uint64_t)square->ranks[i] << i % 8 * 8);
    return scramble(print);
}

/* ---- Every path ---- */

static bool may_improve(const Run *run, const Square *square, int moves)
{
    int goal = run->best + 1;
    return moves > 0 && !is_settled(run) &&
           (rule_merges_twice(&run->model->rule) ||
            square_sum(square, goal - moves) >= rank_to_tile(goal));
}

static bool is_news(Run *run, const Square *square, Trail trail, int moves)
{
    const Model *model = run->model;
    uint64_t print = (uint64_t)(trail.run << 16 | trail.lull << 8);
    if (model->longest_run || model->never_back)
        print += (uint64_t)(trail.direction + 1);
    print = fingerprint(square, print);

    uint64_t *slot = &run->seen[print >> (64 - SEEN_BITS) & run->seen_mask];
    if ((*slot ^ print) <= MOVES_MASK &&
        (model->forgets_depth || (int)(*slot & MOVES_MASK) >= moves))
        return false;
    *slot = (print & ~(uint64_t)MOVES_MASK) | (uint64_t)moves;
    return true;
}

static bool is_banned(const Model *model, Trail trail, int direction)
{
    return (model->missing_ways >> direction & 1) ||
           (model->never_back && (direction ^ 1) == trail.direction) ||
           (model->longest_run && direction == trail.direction && trail.run == model->longest_run);
}

static void search_all(Run *run, const Square *square, Trail trail, int moves)
{
    const Model *model = run->model;
    if (!may_improve(run, square, moves) || !is_news(run, square, trail, moves))
        return;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (is_banned(model, trail, direction))
            continue;
        Square next = *square;
        if (!play(run, &next, direction) && !model->plays_idle_moves)
            continue;
        Trail onward = {direction, 0, 0};
        if (model->longest_run)
            onward.run = direction == trail.direction ? trail.run + 1 : 1;
        if (model->longest_lull && square_tile_count(&next) == square_tile_count(square))
            onward.lull = trail.lull + 1;
        if (!model->longest_lull || onward.lull < model->longest_lull)
            search_all(run, &next, onward, moves - 1);
    }
}

static void start_search_all(Run *run, const Square *square, int moves)
{
    uint64_t seen[1 << SEEN_BITS];
    size_t slots = (size_t)1 << (moves + 4 < SEEN_BITS ? moves + 4 : SEEN_BITS);
    run->seen = memset(seen, 0, slots * sizeof *seen);
    run->seen_mask = slots - 1;
    search_all(run, square, (Trail){NO_DIRECTION, 0, 0}, moves);
    run->seen = NULL;
}

/* ---- Boards that are not put back ---- */

/* What searches left of their boards, by the moves that they had. A board that is not put back
 * soon goes round in circles, so this spares nearly all of a million moves. */
typedef struct {
    uint64_t prints[HARD_MOVES][OUTCOME_SLOTS];
    Square squares[HARD_MOVES][OUTCOME_SLOTS];
} Outcomes;

/* Leaves the square as the program's caller finds it. With one backup, that is whatever the
 * deepest level saved last. */
static void search_unrestored(Run *run, Outcomes *outcomes, Square *square, int moves)
{
    uint64_t print = fingerprint(square, 0);
    uint64_t *known = &outcomes->prints[moves - 1][print % OUTCOME_SLOTS];
    Square *outcome = &outcomes->squares[moves - 1][print % OUTCOME_SLOTS];
    if (*known != print) {
        Search search = run->model->search;
        Square board = *square;
        for (int i = 0; i < DIRECTIONS && !is_settled(run); i++) {
            play(run, &board, run->model->order[i]);
            if (moves > 1)
                search_unrestored(run, outcomes, &board, moves - 1);
            else if (search == SEARCH_ONE_BACKUP)
                board = *square;
        }
        *known = print;
        *outcome = search == SEARCH_ONE_COPY ? *square : board;
    }
    *square = *outcome;
}

static void start_search_unrestored(Run *run, Square *square, int moves)
{
    assert(moves >= 1 && moves <= HARD_MOVES);
    Outcomes outcomes;
    memset(outcomes.prints, 0, sizeof outcomes.prints);
    search_unrestored(run, &outcomes, square, moves);
}

static void search_one_sequence(Run *run, Square *square, int moves)
{
    for (int list = 0; list < 1 << 2 * moves && !is_settled(run); list++)
        for (int i = moves - 1; i >= 0; i--)
            play(run, square, run->model->order[list >> 2 * i & 3]);
}

/* ---- Greedy choices ---- */

/* Each merge adds its tile to the sum of tile * rank, so that sum orders boards as scores do. */
static int64_t appeal(Search search, const Square *square)
{
    if (search == SEARCH_GREEDY_TILE)
        return square_max_rank(square);
    if (search == SEARCH_GREEDY_SPACE)
        return square_cells(square) - square_tile_count(square);
    int64_t score = 0;
    for (int i = 0; i < square_cells(square); i++)
        score += (int64_t)rank_to_tile(square->ranks[i]) * square->ranks[i];
    return score;
}

static void search_greedily(Run *run, Square *square, int moves)
{
    const Model *model = run->model;
    for (; moves > 0; moves--) {
        int choice = model->order[0];
        int64_t most = -1;
        for (int i = 0; i < DIRECTIONS; i++) {
            Square next = *square;
            bool counts = square_slide(&next, model->order[i]) || model->plays_idle_moves;
            if (counts && appeal(model->search, &next) > most) {
                most = appeal(model->search, &next);
                choice = model->order[i];
            }
        }
        play(run, square, choice);
    }
}

static bool is_stuck(Square square)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (square_slide(&square, direction))
            return false;
    return true;
}

int model_answer(const Model *model, const Square *square, int moves)
{
    if (model->ignores_stuck && is_stuck(*square))
        return 0;
    Run run = {.model = model, .best = square_max_rank(square)};
    run.ceiling = rank_within(square_sum(square, 0));
    Square board = *square;
    moves += model->extra_moves;
    switch (model->search) {
    case SEARCH_ALL: start_search_all(&run, &board, moves); break;
    case SEARCH_ONE_BOARD:
    case SEARCH_ONE_BACKUP:
    case SEARCH_ONE_COPY: start_search_unrestored(&run, &board, moves); break;
    case SEARCH_ONE_SEQUENCE: search_one_sequence(&run, &board, moves); break;
    case SEARCH_GREEDY_TILE:
    case SEARCH_GREEDY_SCORE:
    case SEARCH_GREEDY_SPACE: search_greedily(&run, &board, moves); break;
    }
    return run.best;
}
