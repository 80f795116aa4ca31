/* Shrinking and diagnosis, with functions in place of programs. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "generator/patterns.h"
#include "judge/diagnose.h"
#include "judge/shrink.h"
#include "support/suite.h"

enum { PATIENT_MS = 100000 };

/* Plays by the model, except that it is off by one rank on the boards that `slips` picks. */
typedef struct {
    Model model;
    bool (*slips)(const Square *square);
    int runs;
    int runs_until_error;
} Fake;

static int run_fake(void *context, const Square *square, Execution *execution)
{
    Fake *fake = context;
    ck_assert(square_is_legal(square));
    if (++fake->runs == fake->runs_until_error)
        return EAGAIN;
    int rank =
        model_answer(&fake->model, square, EASY_MOVES) + (fake->slips && fake->slips(square));
    *execution = (Execution){.ending = ENDING_EXIT};
    Recording *output = &execution->output;
    output->total = output->length =
        (size_t)snprintf(output->bytes, sizeof output->bytes, "%" PRIu64 "\n", rank_to_tile(rank));
    return 0;
}

static void open_trial(Trial *trial, Fake *fake)
{
    trial_open(trial, &(TrialOptions){EASY_MOVES, 1, run_fake, NULL, fake});
}

static void fail_on_a_large_board(Trial *trial, Fake *fake)
{
    Square square = {.size = SQUARE_MAX_SIZE};
    Rng rng = rng_new(1, 1);
    pattern_scatter(&square, &rng, 8, SQUARE_HIGH_RANK, 10);
    open_trial(trial, fake);
    trial_test_board(trial, &square);
    ck_assert_int_eq(trial->failure.verdict, VERDICT_WRONG_ANSWER);
}

static bool has_17_rows(const Square *square)
{
    return square->size >= 17;
}

START_TEST(shrinks_size_tiles_and_values)
{
    Trial trial;
    fail_on_a_large_board(&trial, &(Fake){.slips = has_17_rows});
    shrink(&trial, PATIENT_MS);
    ck_assert_int_eq(trial.failure.square.size, 17);
    ck_assert_uint_eq(square_sum(&trial.failure.square, 0), 2);
    ck_assert_int_eq(trial.failure.got, 4);
    ck_assert_int_lt(trial.attempt_count, 100);
    ck_assert(!trial.shrinking_cut_short);
    trial_close(&trial);
}
END_TEST

START_TEST(shrinks_to_the_smallest_tiles_that_fail)
{
    Trial trial;
    fail_on_a_large_board(&trial, &(Fake){.model.rule = {ALL_WAYS, .inert_rank = 8}});
    shrink(&trial, PATIENT_MS);
    ck_assert_int_eq(trial.failure.square.size, 2);
    ck_assert_uint_eq(square_sum(&trial.failure.square, 0), 256);
    trial_close(&trial);
}
END_TEST

START_TEST(shrinking_keeps_to_its_budget)
{
    Trial trial;
    Fake fake = {.slips = has_17_rows};
    fail_on_a_large_board(&trial, &fake);
    shrink(&trial, 0);
    ck_assert_int_eq(fake.runs, 1);
    ck_assert(trial.shrinking_cut_short);
    trial_close(&trial);
}
END_TEST

static bool is_single_cell(const Square *square)
{
    return square->size == 1;
}

static bool is_full_4x4(const Square *square)
{
    return square->size == 4 && square_tile_count(square) == 16;
}

static const struct {
    Fake fake;
    Mistake mistake;
    const char *detail;
} cases[] = {
    {{.model.rule = {WAY_LEFT | WAY_UP | WAY_DOWN, .rolls_on = true}},
     MISTAKE_MERGES_TWICE,
     "It happens only when moving left, up or down."},
    {{.model.rule = {ALL_WAYS, .inert_rank = 10}},
     MISTAKE_LARGE_TILES,
     "It starts at 512, as with Python's 'is': use ==."},
    {{.model.missing_ways = WAY_UP}, MISTAKE_MISSING_DIRECTION, "It never moves up."},
    {{.model = {.longest_run = 1, .plays_idle_moves = true}}, MISTAKE_NEVER_REPEATS, ""},
    {{.model.extra_moves = 5},
     MISTAKE_TOO_MANY_MOVES,
     "Its answers are right for --max-moves 10, not 5."},
    {{.model.ignores_stuck = true}, MISTAKE_STUCK_NOT_SCORED, ""},

    /* Near misses, and programs with two faults. */
    {{.model.rule = {ALL_WAYS, .inert_rank = 9}}, MISTAKE_UNKNOWN, ""},
    {{.model.rule = {ALL_WAYS, .merges_once = true}}, MISTAKE_UNKNOWN, ""},
    {{.model.never_back = true}, MISTAKE_UNKNOWN, ""},
    {{.model.longest_lull = 3}, MISTAKE_UNKNOWN, ""},
    {{.model.extra_moves = 2}, MISTAKE_UNKNOWN, ""},
    {{.model.extra_moves = 7}, MISTAKE_UNKNOWN, ""},
    {{.model = {.extra_moves = -1, .missing_ways = WAY_UP}}, MISTAKE_UNKNOWN, ""},
    {{.slips = is_single_cell}, MISTAKE_UNKNOWN, ""},
    {{.model.extra_moves = -1, .slips = is_full_4x4}, MISTAKE_UNKNOWN, ""},
};

START_TEST(names_a_mistake_only_if_it_explains_everything)
{
    Trial trial;
    Fake fake = cases[_i].fake;
    open_trial(&trial, &fake);
    trial_test(&trial, 200);
    ck_assert_int_eq(trial.failure.verdict, VERDICT_WRONG_ANSWER);
    shrink(&trial, PATIENT_MS);
    Suspect suspect = diagnose(&trial);
    ck_assert_int_eq(suspect.mistake, cases[_i].mistake);
    ck_assert_str_eq(suspect.detail, cases[_i].detail);
    trial_close(&trial);
}
END_TEST

START_TEST(an_error_ends_the_trial_at_any_stage)
{
    Trial trial;
    Fake fake = {.model.missing_ways = WAY_UP, .runs_until_error = 1 + 15 * _i};
    open_trial(&trial, &fake);
    trial_test(&trial, 200);
    shrink(&trial, PATIENT_MS);
    ck_assert_int_eq(diagnose(&trial).mistake, MISTAKE_UNKNOWN);
    ck_assert_int_eq(trial.error, EAGAIN);
    ck_assert_int_eq(fake.runs, fake.runs_until_error);
    trial_close(&trial);
}
END_TEST

TEST_SUITE(trial)
{
    tcase_add_test(tests, shrinks_size_tiles_and_values);
    tcase_add_test(tests, shrinks_to_the_smallest_tiles_that_fail);
    tcase_add_test(tests, shrinking_keeps_to_its_budget);
    tcase_add_loop_test(tests, names_a_mistake_only_if_it_explains_everything, 0,
                        sizeof cases / sizeof *cases);
    tcase_add_loop_test(tests, an_error_ends_the_trial_at_any_stage, 0, 5);
}
