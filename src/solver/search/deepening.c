#include "solver/search/deepening.h"

#include <assert.h>

/* Shallower rounds mostly find their goal, and then a leap gains nothing. */
enum { LEAP_MIN_MOVES = 6 };
/* Further from the last depth, rounds are too small a part of the whole for a leap to matter. */
enum { LEAP_MAX_DEPTHS_TO_GO = 5 };

/* In judging a round's size, the prediction counts as much as having searched this part of it. */
static const double WEIGHT_OF_PREDICTION = 0.15;

/* A round that finds its goal ends early, and makes the later ones smaller. So a forecast counts
 * only this part of each round that has not begun. */
static const double SHARE_OF_LATER_ROUNDS = 0.6;

void deepening_init(Deepening *deepening, int slack, Cursor *cursors)
{
    /* Clearing the whole struct would be a thirtieth of the time of a small board. */
    deepening->slack = slack;
    deepening->depth = 0;
    deepening->round_is_open = false;
    deepening->round_nodes = 0;
    deepening->round_progress = 0;
    deepening->growth = (Growth){0};
    deepening->witness.length = 0;
    round_init(&deepening->round, cursors);
}

void deepening_restart_from(Deepening *deepening, const Deepening *lower)
{
    deepening_init(deepening, lower->slack, deepening->round.paused);
    deepening->growth = lower->growth;
}

/* The depth of the next round, when `fewest` is the first that is not refuted. */
static int next_depth(int fewest, Aim aim)
{
    int depths_to_go = aim.last_depth - fewest;
    bool leaps = depths_to_go % 2 == 1 && depths_to_go <= LEAP_MAX_DEPTHS_TO_GO &&
                 fewest >= LEAP_MIN_MOVES && fewest < EXACT_MAX_MOVES;
    return leaps ? fewest + 1 : fewest;
}

/* Whether the last round skipped a depth, and that depth has not been refuted. */
static bool has_unsettled_leap(const Deepening *deepening)
{
    const Question *question = &deepening->round.question;
    return question->moves > deepening_fewest_moves(deepening, question->goal);
}

/* Such a round leaves out the paths before the witness, so its nodes do not tell its size. */
static bool began_at_witness(const Deepening *deepening)
{
    return deepening->witness.length > 0;
}

void deepening_open_round(Deepening *deepening, Aim aim, int threads,
                          const TranspositionTable *table, _Atomic uint64_t *salts)
{
    Question *question = &deepening->round.question;
    Cursor *witness = &deepening->witness;
    assert(aim.goal >= question->goal);
    if (aim.goal == question->goal && deepening->round_is_open)
        return;
    if (aim.goal != question->goal)
        witness->length = 0;

    /* What a leap stores holds only if the skipped depth is out of reach. A new salt forgets it. */
    if (question->goal == 0 || has_unsettled_leap(deepening)) {
        question->table = *table;
        question->table.salt = ++*salts;
    }
    int fewest = deepening_fewest_moves(deepening, aim.goal);
    assert(witness->length == 0 || witness->length == fewest + 1);
    question->goal = aim.goal;
    question->moves = witness->length ? fewest : next_depth(fewest, aim);
    assert(question->moves <= fewest + 1); /* the cuts are sound for no longer a leap */
    round_begin(&deepening->round, threads);
    /* The leap would have found any shorter path that comes before its own. */
    if (witness->length)
        round_skip_to(&deepening->round, witness);
    deepening->round_is_open = true;
    deepening->round_nodes = 0;
    deepening->round_progress = 0;
}

bool deepening_has_canonical_path(const Deepening *deepening)
{
    int length = deepening->witness.length;
    return length > 0 &&
           length == deepening_fewest_moves(deepening, deepening->round.question.goal);
}

static void note_refutation(Deepening *deepening)
{
    const Question *question = &deepening->round.question;
    assert(question->moves >= deepening_fewest_moves(deepening, question->goal));
    /* A move raises the top rank by one at most, so each higher goal is further still. */
    deepening->slack = question->moves + 1 - question->goal;
    deepening->depth = question->moves;
    if (!began_at_witness(deepening))
        growth_note(&deepening->growth,
                    (RoundSize){question->goal, question->moves, (double)deepening->round_nodes});
}

void deepening_advance(Deepening *deepening, uint64_t nodes)
{
    assert(deepening->round_is_open);
    Answer answer = round_answer(&deepening->round);
    deepening->round_nodes += nodes;
    deepening->round_is_open = answer == ANSWER_PAUSED;
    if (answer == ANSWER_PAUSED)
        deepening->round_progress = round_progress(&deepening->round);
    else if (answer == ANSWER_YES)
        deepening->witness = deepening->round.found;
    else
        note_refutation(deepening);
    if (deepening_has_canonical_path(deepening))
        deepening->depth = deepening->witness.length;
}

/* Blends the size that the earlier rounds predict with the size that its own progress implies. */
static RoundSize size_of_open_round(const Deepening *deepening)
{
    const Question *question = &deepening->round.question;
    double nodes = growth_predict(&deepening->growth, question->goal, question->moves);
    if (!began_at_witness(deepening))
        nodes = ((double)deepening->round_nodes + WEIGHT_OF_PREDICTION * nodes) /
                (deepening->round_progress + WEIGHT_OF_PREDICTION);
    return (RoundSize){question->goal, question->moves, nodes};
}

double deepening_forecast(const Deepening *deepening, Aim aim)
{
    assert(aim.last_depth <= EXACT_MAX_MOVES);
    Growth growth = deepening->growth;
    int fewest = deepening_fewest_moves(deepening, aim.goal);
    double nodes = 0;
    if (deepening->round_is_open) {
        growth.latest = size_of_open_round(deepening);
        if (growth.latest.goal == aim.goal) {
            nodes = (1 - deepening->round_progress) * growth.latest.nodes;
            fewest = growth.latest.moves + 1;
        }
    }
    /* One round is always left: if none is to be refuted, then the one that finds the path. */
    while (fewest <= aim.last_depth || nodes == 0) {
        int moves = next_depth(fewest, aim);
        nodes += SHARE_OF_LATER_ROUNDS * growth_predict(&growth, aim.goal, moves);
        fewest = moves + 1;
    }
    return nodes;
}
