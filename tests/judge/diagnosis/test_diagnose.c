/* Diagnoses and observations, with functions in place of programs. */
#include <string.h>

#include "judge/diagnosis/diagnose.h"
#include "judge/diagnosis/illustrate.h"
#include "judge/diagnosis/observe.h"
#include "judge/diagnosis/probe.h"
#include "judge/diagnosis/survey.h"
#include "support/suite.h"

enum { MAX_ATTEMPTS = 1000 };

/* Plays by the model, except that it prints `slip` on the boards that `slips` picks. */
typedef struct {
    Model model;
    bool (*slips)(const Attempt *attempt);
    int slip;
} Fake;

static const Fake *fake;
static Reference reference;
static Attempt attempts[MAX_ATTEMPTS];

static bool ask_fake(Evidence *evidence, const Square *boards, int count)
{
    ck_assert_int_le(evidence->count + count, MAX_ATTEMPTS);
    for (const Square *square = boards; square < boards + count; square++) {
        ck_assert(square_is_legal(square));
        Attempt attempt = {*square, reference_solve(&reference, square, EASY_MOVES), .got = 0};
        attempt.got =
            fake->slips && fake->slips(&attempt)
                ? fake->slip
                : (int64_t)rank_to_tile(model_answer(&fake->model, square, EASY_MOVES, NULL));
        if (attempt.got != (int64_t)rank_to_tile(attempt.solution.rank)) {
            attempt.verdict = VERDICT_WRONG_ANSWER;
            evidence->failure = evidence->failure.verdict ? evidence->failure : attempt;
        }
        attempts[evidence->count++] = attempt;
    }
    return true;
}

static Evidence survey_fake(const Fake *surveyed)
{
    fake = surveyed;
    ck_assert(reference_open(&reference, EASY_MOVES));
    Evidence evidence = {&reference, 1, attempts, .ask = ask_fake};
    ck_assert(survey(&evidence));
    ck_assert_int_eq(evidence.failure.verdict, VERDICT_WRONG_ANSWER);
    return evidence;
}

static void close_reference(void)
{
    reference_close(&reference);
}

static bool is_single_cell(const Attempt *attempt)
{
    return attempt->square.size == 1;
}

static bool is_stuck_above_one_cell(const Attempt *attempt)
{
    return attempt->square.size > 1 && square_is_stuck(&attempt->square);
}

static bool has_four_rows_or_more(const Attempt *attempt)
{
    return attempt->square.size >= 4;
}

static bool reaches_2048(const Attempt *attempt)
{
    return attempt->solution.rank >= rank_within(2048);
}

static const struct {
    Fake fake;
    Mistake mistakes[2];
    const char *detail;
} diagnoses[] = {
    {{.model.rules = {SLIDE_ROLLS_ON, 0, SLIDE_ROLLS_ON, SLIDE_ROLLS_ON}},
     {MISTAKE_MERGES_TWICE},
     "It happens only when moving left, up or down."},
    {{.model.traversal.no_repeat_at = 6},
     {MISTAKE_NEVER_REPEATS},
     "The ban shows only on move 2 or 3."},
    {{.model.traversal = {.restoring = RESTORE_SOME_WAYS, .spared_ways = WAY_LEFT | WAY_UP}},
     {MISTAKE_NOT_RESTORED},
     "Only one of the branches fails to restore it."},
    {{.slips = is_stuck_above_one_cell}, {MISTAKE_STUCK_NOT_SCORED}, ""},
    {{.model = {.scoring = SCORING_MERGED_TILES, .extra_moves = -1}},
     {MISTAKE_SCORES_ONLY_MERGES, MISTAKE_TOO_FEW_MOVES},
     ""},
};

START_TEST(names_a_mistake_only_if_it_explains_the_answers)
{
    Evidence evidence = survey_fake(&diagnoses[_i].fake);
    Diagnosis diagnosis;
    ck_assert(diagnose(&evidence, &diagnosis));
    ck_assert_int_eq(diagnosis.findings[0].mistake, diagnoses[_i].mistakes[0]);
    ck_assert_int_eq(diagnosis.findings[1].mistake, diagnoses[_i].mistakes[1]);
    ck_assert_str_eq(diagnosis.findings[0].detail, diagnoses[_i].detail);
}
END_TEST

static const struct {
    Fake fake;
    const char *said[2];
    const char *unsaid;
} observed[] = {
    {{.slips = has_four_rows_or_more, .slip = 99999},
     {"only from N = 4 up", "above the sum"},
     "too low"},
    {{.slips = reaches_2048, .slip = 1024}, {"is 2048 or more", "is too low"}, "N ="},
    {{.slips = is_single_cell}, {"only at N = 1.", "answer is 0."}, "needs"},
    {{.model.traversal.missing_ways = WAY_UP}, {"needs a move up", "is too low"}, "move down"},
    {{.model.traversal.no_repeat_at = 6}, {"twice in a row", "is too low"}, "a move"},
    {{.model.extra_moves = -1}, {"needs all 5 moves", "is too low"}, "twice"},
    {{.model.extra_moves = 1}, {"one move more", "is too high"}, "above the sum"},
};

START_TEST(observes_what_all_failures_share)
{
    Evidence evidence = survey_fake(&observed[_i].fake);
    Observations observations = {0};
    observe(&evidence, &observations);
    Buffer text = {0};
    for (int i = 0; i < observations.count; i++)
        buffer_add(&text, observations.sentences[i]);
    buffer_add_bytes(&text, "", 1);
    ck_assert_msg(strstr(text.bytes, observed[_i].said[0]) &&
                      strstr(text.bytes, observed[_i].said[1]) &&
                      !strstr(text.bytes, observed[_i].unsaid),
                  "%s", text.bytes);
    buffer_free(&text);
}
END_TEST

START_TEST(a_fault_that_is_confined_to_one_direction_needs_no_model)
{
    static const Fake wrong_up = {.model.rules[UP] = SLIDE_SKIPS_END};
    Evidence evidence = survey_fake(&wrong_up);
    survey_further(&evidence);
    Finding finding = observe(&evidence, &(Observations){0});
    ck_assert_int_eq(finding.mistake, MISTAKE_ONE_DIRECTION);
    ck_assert_str_eq(finding.detail, "It is the move up.");
}
END_TEST

static bool has_no_tile_top_left(const Attempt *attempt)
{
    return attempt->square.ranks[0] < square_max_rank(&attempt->square);
}

/* Each board is given in ranks: 2 is the tile 2, 3 the tile 4, and so on. */
static const struct {
    Fake fake;
    Square square;
    const char *said[2];
} probes[] = {
    /* The pair can merge only in its column: once it is moved sideways, it is lost. */
    {{.model.rules = {[UP] = SLIDE_SKIPS_FIRST_LINE | SLIDE_SKIPS_LAST_LINE,
                      [DOWN] = SLIDE_SKIPS_FIRST_LINE | SLIDE_SKIPS_LAST_LINE}},
     {2, {4, 2, 4, 3}},
     {"at move 1, up: it misses 16 from the board before that move (2x2: 8 2 / 8 4), and finds",
      "fails on just the 4 in which move 1 of the right path goes up or down."}},
    {{.model.extra_moves = -4},
     {3, {3, 2, 2}},
     {"at move 1, left: it misses 8", "fails on all of them."}},
    {{.model.traversal.missing_ways = WAY_UP},
     {3, {6, 6, 3, 3, 6, 3, 5, 6, 6}},
     {"at move 1, up", "just the 2 in which the answer needs a move up."}},
    {{.slips = has_no_tile_top_left, .slip = 64},
     {2, {2, 3, 4, 5}},
     {"is right on just the 2 in which the largest tile starts in the top left corner."}},
};

START_TEST(probes_show_the_move_the_direction_or_the_corner)
{
    fake = &probes[_i].fake;
    ck_assert(reference_open(&reference, EASY_MOVES));
    Evidence evidence = {&reference, 1, attempts, .ask = ask_fake};
    ask_fake(&evidence, &probes[_i].square, 1);
    Observations observations = {0};
    probe_path(&evidence, &observations);
    probe_images(&evidence, &observations);
    ck_assert_int_eq(observations.count, probes[_i].said[1] ? 2 : 1);
    for (int i = 0; i < observations.count; i++)
        ck_assert_msg(strstr(observations.sentences[i], probes[_i].said[i]), "%s",
                      observations.sentences[i]);
}
END_TEST

START_TEST(nothing_is_named_after_the_deadline)
{
    Evidence evidence = survey_fake(&diagnoses[0].fake);
    evidence.deadline_us = clock_now_us();
    Diagnosis diagnosis;
    ck_assert(diagnose(&evidence, &diagnosis));
    ck_assert_int_eq(diagnosis.findings[0].mistake, MISTAKE_UNKNOWN);
    ck_assert(!survey(&evidence));
}
END_TEST

/* 2 0 0 / 0 2 0 / 0 0 4 needs a move up before the faulty move left has a line to merge. */
START_TEST(finds_the_first_move_that_goes_wrong)
{
    const Attempt failure = {{3, {2, 0, 0, 0, 2, 0, 0, 0, 3}}, {.rank = 3}, .got = 8};
    WrongMove move;
    ck_assert(illustrate(&(Model){.rules[LEFT] = SLIDE_ABSORBS}, &failure, 2, &move));
    ck_assert_int_eq(move.number, 2);
    ck_assert_mem_eq(move.path, ((uint8_t[]){UP, LEFT}), 2);
    ck_assert(square_equal(&move.before, &(Square){3, {2, 2, 3}}));
    ck_assert(square_equal(&move.right, &(Square){3, {3, 3}}));
    ck_assert(square_equal(&move.wrong, &(Square){3, {4}}));
}
END_TEST

TEST_SUITE(diagnose)
{
    tcase_add_checked_fixture(tests, NULL, close_reference);
    tcase_add_loop_test(tests, probes_show_the_move_the_direction_or_the_corner, 0,
                        sizeof probes / sizeof *probes);
    tcase_add_test(tests, nothing_is_named_after_the_deadline);
    tcase_add_test(tests, finds_the_first_move_that_goes_wrong);
    tcase_add_test(tests, a_fault_that_is_confined_to_one_direction_needs_no_model);
    tcase_add_loop_test(tests, names_a_mistake_only_if_it_explains_the_answers, 0,
                        sizeof diagnoses / sizeof *diagnoses);
    tcase_add_loop_test(tests, observes_what_all_failures_share, 0,
                        sizeof observed / sizeof *observed);
}
