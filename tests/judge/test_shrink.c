#include <errno.h>

#include "base/clock.h"
#include "judge/generator/patterns.h"
#include "judge/shrink.h"
#include "support/suite.h"

enum { PATIENT_MS = 100000 };

static Reference reference;
static Trial trial;

/* The script is given N and the tiles. It fails by its exit status, and else prints nothing. */
static void fail_on_a_large_board(char *script, int jobs)
{
    static char *argv[] = {"sh", "-c", NULL, NULL};
    static const Program program = {.argv = argv, .time_limit_ms = PATIENT_MS};
    argv[2] = script;
    Square square = {.size = SQUARE_MAX_SIZE};
    Rng rng = rng_new(1, 1);
    pattern_scatter(&square, &rng, 8, SQUARE_HIGH_RANK, 10);
    ck_assert(reference_open(&reference, 1));
    trial_open(&trial, &program, &(TrialOptions){.reference = &reference, .jobs = jobs});
    trial_test(&trial, board_source_of(&square, 1));
    ck_assert_int_eq(trial.evidence.failure.verdict, VERDICT_RUNTIME_ERROR);
}

static ShrinkStatus shrink_for(uint64_t ms, Shrinking *shrinking)
{
    shrink(&trial, shrinking, clock_now_us() + ms * 1000);
    return shrinking->status;
}

static void close_trial(void)
{
    trial_close(&trial);
    reference_close(&reference);
}

START_TEST(shrinks_size_tiles_and_values)
{
    fail_on_a_large_board("read -r n; [ $n -lt 17 ]", _i);
    ck_assert_int_eq(shrink_for(PATIENT_MS, &(Shrinking){0}), SHRINK_FINISHED);
    ck_assert_int_eq(trial.evidence.failure.square.size, 17);
    ck_assert_uint_eq(square_sum(&trial.evidence.failure.square, 0), 2);
    ck_assert_int_lt(trial.evidence.count, 100);
}
END_TEST

START_TEST(shrinks_to_the_smallest_tile_that_fails)
{
    fail_on_a_large_board("! grep -q '[0-9][0-9][0-9]'", 2);
    ck_assert_int_eq(shrink_for(PATIENT_MS, &(Shrinking){0}), SHRINK_FINISHED);
    ck_assert_int_eq(trial.evidence.failure.square.size, 1);
    ck_assert_uint_eq(square_sum(&trial.evidence.failure.square, 0), 128);
}
END_TEST

START_TEST(a_run_ends_at_the_deadline_and_is_no_evidence)
{
    fail_on_a_large_board("read -r n; [ $n = 20 ] || sleep 1000; exit 1", 1);
    ck_assert_int_eq(shrink_for(50, &(Shrinking){0}), SHRINK_UNFINISHED);
    ck_assert_int_eq(trial.evidence.count, 1);
}
END_TEST

START_TEST(shrinking_in_instalments_ends_at_the_same_board)
{
    static char script[] = "[ $(tr ' ' '\\n' | grep -c 512) -lt 3 ]";
    fail_on_a_large_board(script, 2);
    shrink_for(PATIENT_MS, &(Shrinking){0});
    Square whole = trial.evidence.failure.square;
    close_trial();

    fail_on_a_large_board(script, 2);
    Shrinking shrinking = {0};
    for (uint64_t ms = 0; shrink_for(ms, &shrinking) == SHRINK_UNFINISHED;)
        ms += 3;
    ck_assert(square_equal(&trial.evidence.failure.square, &whole));
}
END_TEST

START_TEST(a_program_that_can_no_longer_be_run_ends_the_trial)
{
    fail_on_a_large_board("exit 1", 2);
    trial.program =
        &(Program){.argv = (char *[]){"./no-such-program", NULL}, .time_limit_ms = PATIENT_MS};
    shrink_for(PATIENT_MS, &(Shrinking){0});
    ck_assert_int_eq(trial.error, ENOENT);
    ck_assert_int_eq(trial.evidence.count, 1);
}
END_TEST

TEST_SUITE(shrink)
{
    tcase_add_checked_fixture(tests, NULL, close_trial);
    tcase_add_loop_test(tests, shrinks_size_tiles_and_values, 1, 3);
    tcase_add_test(tests, shrinks_to_the_smallest_tile_that_fails);
    tcase_add_test(tests, a_run_ends_at_the_deadline_and_is_no_evidence);
    tcase_add_test(tests, shrinking_in_instalments_ends_at_the_same_board);
    tcase_add_test(tests, a_program_that_can_no_longer_be_run_ends_the_trial);
}
