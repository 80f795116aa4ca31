#include "judge/diagnose.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "generator/climb.h"
#include "generator/series.h"

enum {
    SERIES_PROBES = 104, /* every board up to 3x3, and each kind of 4x4 twice */
    CONFIRMING_PROBES = 32,
    BUDGET_PROBES = 16,
    SEPARATING_TRIES = 6,
    ENOUGH_WRONG_ANSWERS = 8,
    CLEARED = -1
};

typedef struct {
    Trial *trial;
    Rng rng;
    Lineup lineup;
    int explained[MAX_SUSPECTS]; /* how many attempts each suspect has predicted, or CLEARED */
} Inquiry;

static bool predicts(const Model *model, const Attempt *attempt, int moves)
{
    if (attempt->verdict != VERDICT_ACCEPTED && attempt->verdict != VERDICT_WRONG_ANSWER)
        return false;
    int rank = model_answer(model, &attempt->square, moves);
    /* A program that scores nothing prints whatever its maximum started at: 2 at the most. */
    return rank ? attempt->got == (int64_t)rank_to_tile(rank) : attempt->got <= 2;
}

/* Models are costly, so each catches up with the record only when it is asked about. */
static bool explains_all(Inquiry *inquiry, int index)
{
    const Trial *trial = inquiry->trial;
    const Model *model = &inquiry->lineup.suspects[index].model;
    int moves = trial->options.moves;
    int *explained = &inquiry->explained[index];
    if (*explained == 0 && !predicts(model, &trial->failure, moves))
        *explained = CLEARED;
    while (*explained != CLEARED && *explained < trial->attempt_count)
        *explained =
            predicts(model, &trial->attempts[*explained], moves) ? *explained + 1 : CLEARED;
    return *explained != CLEARED;
}

static bool say_the_same(const Suspect *a, const Suspect *b)
{
    return a->mistake == b->mistake && strcmp(a->detail, b->detail) == 0;
}

/* The first suspect that explains every answer, or NULL. */
static const Suspect *find_leader(Inquiry *inquiry)
{
    for (int i = 0; i < inquiry->lineup.count && !inquiry->trial->error; i++)
        if (explains_all(inquiry, i))
            return &inquiry->lineup.suspects[i];
    return NULL;
}

/* The series is made to expose every kind of fault, so it tells a suspect from its near misses. */
static void follow_series(Inquiry *inquiry)
{
    Trial *trial = inquiry->trial;
    const SeriesOptions series = {.seed = trial->options.seed};
    for (int index = trial->tested; index < SERIES_PROBES && find_leader(inquiry); index++) {
        Square square = series_board(&series, &trial->reference, index);
        trial_run(trial, &square);
    }
}

/* Runs a board that meets the goal, if one turns up. */
static void probe(Inquiry *inquiry, const ClimbGoal *goal)
{
    Reference *reference = &inquiry->trial->reference;
    /* In a long game, a small board gives up all that it has however it is played. */
    bool is_long = reference->moves + goal->extra_moves > EASY_MOVES;
    Square square = {.size = rng_between(&inquiry->rng, 3, 4) + is_long};
    if (climb(&square, LAYOUT_WHOLE, goal, reference, &inquiry->rng))
        trial_run(inquiry->trial, &square);
}

/* The series is made for the true budget. It takes boards made for the leader's budget, and for one
 * move more, to show that the program plays just that many. */
static void check_budget(Inquiry *inquiry)
{
    for (int i = 0; i < BUDGET_PROBES; i++) {
        const Suspect *leader = find_leader(inquiry);
        if (leader && leader->model.extra_moves)
            probe(inquiry, &(ClimbGoal){.extra_moves = leader->model.extra_moves + i % 2});
    }
}

static int count_wrong_answers(const Trial *trial)
{
    int count = 0;
    for (int i = 0; i < trial->attempt_count; i++)
        count += trial->attempts[i].verdict == VERDICT_WRONG_ANSWER;
    return count;
}

/* Asks for wrong answers that the leader foretells, until there is no lack of them. */
static void confirm(Inquiry *inquiry)
{
    for (int i = 0; i < CONFIRMING_PROBES; i++) {
        const Suspect *leader = find_leader(inquiry);
        if (!leader || count_wrong_answers(inquiry->trial) >= CONFIRMING_PROBES)
            return;
        probe(inquiry, &(ClimbGoal){.exposes = &leader->model});
    }
}

/* Another suspect that explains every answer but tells a different story, or NULL. One with
 * another mistake comes before one that differs in detail only. */
static const Suspect *find_rival(Inquiry *inquiry, const Suspect *leader)
{
    const Suspect *rival = NULL;
    for (int i = 0; i < inquiry->lineup.count; i++) {
        const Suspect *suspect = &inquiry->lineup.suspects[i];
        if (!say_the_same(suspect, leader) && (!rival || suspect->mistake != leader->mistake) &&
            explains_all(inquiry, i))
            rival = suspect;
    }
    return rival;
}

/* Runs boards on which the leader and a rival disagree, until one story is left. */
static Suspect conclude(Inquiry *inquiry)
{
    const Suspect *leader = find_leader(inquiry);
    const Suspect *rival = leader ? find_rival(inquiry, leader) : NULL;
    for (int tries = 0; rival && tries < SEPARATING_TRIES;) {
        int known = inquiry->trial->attempt_count;
        probe(inquiry, &(ClimbGoal){.exposes = &leader->model, .rival = &rival->model});
        tries += inquiry->trial->attempt_count == known;
        leader = find_leader(inquiry);
        rival = leader ? find_rival(inquiry, leader) : NULL;
    }
    if (!leader || (rival && rival->mistake != leader->mistake) ||
        count_wrong_answers(inquiry->trial) < ENOUGH_WRONG_ANSWERS)
        return (Suspect){.mistake = MISTAKE_UNKNOWN};
    return rival ? (Suspect){.mistake = leader->mistake} : *leader;
}

Suspect diagnose(Trial *trial)
{
    Inquiry *inquiry = calloc(1, sizeof *inquiry);
    if (!inquiry) {
        trial->error = ENOMEM;
        return (Suspect){.mistake = MISTAKE_UNKNOWN};
    }
    trial->phase = PHASE_DIAGNOSING;
    inquiry->trial = trial;
    inquiry->rng = rng_new(trial->options.seed, 0); /* the series' streams count from 1 */
    mistakes_line_up(&inquiry->lineup, trial->options.moves);

    follow_series(inquiry);
    check_budget(inquiry);
    confirm(inquiry);
    Suspect suspect = conclude(inquiry);
    free(inquiry);
    return suspect;
}
