#include "judge/diagnosis/survey.h"

#include "judge/generator/patterns.h"
#include "judge/generator/series.h"

enum {
    SERIES_BOARDS = 104, /* every board up to 3x3, and each kind of 4x4 twice */
    BOARDS_OF_A_BUDGET = 6,
    BUDGETS = EASY_MOVES,
    ENOUGH_FAILURES = 16,
    TIGHT_BOARDS = 96,
    TURNED_BOARDS = 6 * SQUARE_ORIENTATIONS,
    PATTERNS = 6,
    PATTERN_SIZES = 5,
    SURVEY_BOARDS = SERIES_BOARDS + BUDGETS * BOARDS_OF_A_BUDGET + PATTERNS * PATTERN_SIZES
};

bool survey_climb(Reference *reference, const ClimbGoal *goal, Rng *rng, Square *square)
{
    /* In a long game, a small board gives up all that it has however it is played. */
    bool is_long = reference->moves + goal->extra_moves > EASY_MOVES;
    *square = (Square){.size = rng_between(rng, 3, 4) + is_long};
    return climb(square, LAYOUT_WHOLE, goal, reference, rng);
}

/* A board that needs just this many moves tells a program that plays too few from one that loses
 * paths of any length. */
static Square board_for_budget(Reference *reference, int moves, Rng *rng)
{
    Square square;
    survey_climb(reference, &(ClimbGoal){.extra_moves = moves - reference->moves}, rng, &square);
    return square;
}

static bool ask_about_everything(Evidence *evidence)
{
    Rng rng = rng_new(evidence->seed, 0); /* the series' streams count from 1 */
    static Pattern *const patterns[PATTERNS] = {pattern_stuck,     pattern_lone_tile,
                                                pattern_one_pair,  pattern_corners,
                                                pattern_bystander, pattern_few_values};
    Reference *reference = evidence->reference;
    const int budgets[BUDGETS] = {1, 2, 3, 4, reference->moves + 2};
    Square boards[SURVEY_BOARDS];
    int count = 0;
    for (; count < SERIES_BOARDS && !evidence_is_late(evidence); count++)
        boards[count] = series_board(&(SeriesOptions){.seed = evidence->seed}, reference, count);
    for (int i = 0; i < BUDGETS * BOARDS_OF_A_BUDGET && !evidence_is_late(evidence); i++)
        boards[count++] = board_for_budget(reference, budgets[i % BUDGETS], &rng);
    for (int i = 0; i < PATTERNS * PATTERN_SIZES; i++) {
        Square square = {.size = 2 + i / PATTERNS};
        patterns[i % PATTERNS](&square, &rng);
        boards[count++] = square_oriented(&square, rng_between(&rng, 0, SQUARE_ORIENTATIONS - 1));
    }
    return evidence->ask(evidence, boards, count) && count == SURVEY_BOARDS;
}

/* A subtle fault shows only on boards where hardly any other path reaches the answer. */
static bool ask_about_tight_boards(Evidence *evidence)
{
    static const Variant never_twice = {.longest_run = 1, .plays_idle_moves = true};
    static const ClimbGoal goals[] = {
        {.exposes = &never_twice}, {.steep = true}, {.extra_moves = 1}, {.exposes = &never_twice}};
    Rng rng = rng_new(~evidence->seed, 0);
    Square boards[TIGHT_BOARDS];
    int count = 0;
    for (; count < TIGHT_BOARDS && !evidence_is_late(evidence); count++)
        survey_climb(evidence->reference, &goals[count % 4], &rng, &boards[count]);
    return evidence->ask(evidence, boards, count) && count == TIGHT_BOARDS;
}

bool survey(Evidence *evidence)
{
    if (!ask_about_everything(evidence))
        return false;
    int failures = 0;
    for (int i = 0; i < evidence->count; i++)
        failures +=
            evidence->attempts[i].verdict != VERDICT_ACCEPTED && !evidence->attempts[i].is_derived;
    return failures >= ENOUGH_FAILURES || evidence->failure.solution.length == 0 ||
           ask_about_tight_boards(evidence);
}

bool survey_further(Evidence *evidence)
{
    if (evidence->failure.solution.length > 0 && !ask_about_tight_boards(evidence))
        return false;
    Square boards[TURNED_BOARDS];
    int count = 0;
    for (int i = evidence->count - 1; i >= 0 && count < TURNED_BOARDS; i--)
        for (int way = 0; way < SQUARE_ORIENTATIONS && attempt_is_too_low(&evidence->attempts[i]);
             way++)
            boards[count++] = square_oriented(&evidence->attempts[i].square, way);
    return evidence_ask_derived(evidence, boards, count);
}
