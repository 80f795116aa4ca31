/* Leaps and the bound search, against the oracle. Each campaign also counts that its boards took
 * every turn of the plan that could make a claim false. */
#include "solver/audit.h"
#include "solver/solver.h"
#include "support/random.h"
#include "support/suite.h"

static const SolverSetup setups[] = {
    {.threads = 1},
    {.threads = 1, .eager = true},
    {.threads = 1, .eager = true, .tiny_tables = true},
    {.threads = 3, .eager = true, .fickle_helpers = true},
};

/* How many slices ended in each state. */
typedef struct {
    int in_leap;
    int after_leap;
    int in_bound_search;
    int bound_lowered_ceiling;
    int bound_was_taken_over;
} Sightings;

static void observe(const Plan *plan, Sightings *seen)
{
    const Deepening *exact = plan->exact;
    const Question *question = &exact->round.question;
    seen->in_leap += question->moves > deepening_fewest_moves(exact, question->goal);
    seen->after_leap += exact->round_is_open && exact->witness.length > 0;
    seen->in_bound_search += plan->turn == BOUND_SEARCH;
    seen->bound_lowered_ceiling += plan->bound_goal > plan->known.ceiling;
    seen->bound_was_taken_over += exact != &plan->deepenings[0];
}

static maxtile_options draw_options(uint64_t *seed, const OracleBoard *board)
{
    maxtile_options options = untimed_options(random_between(seed, 7, 11));
    options.shortest = random_between(seed, 0, 3) != 0;
    if (random_between(seed, 0, 3) == 0)
        options.target = oracle_max_tile(board) << random_between(seed, 1, 3);
    if (random_between(seed, 0, 3) == 0)
        options.min_tile = oracle_max_tile(board) << random_between(seed, 1, 3);
    return options;
}

START_TEST(every_claim_is_true_at_a_random_pause_and_at_the_end)
{
    maxtile_solver *solver = solver_for_test(&setups[_i]);
    uint64_t seed = (uint64_t)_i;
    Sightings seen = {0};
    for (int round = 0; round < 500; round++) {
        /* A thin board falls far short of its sum, so it has several ranks to refute. */
        OracleBoard board = {.rows = 2 + round % 3, .columns = round % 3 ? 5 : 16};
        board_fill(&board, &seed, 10, 1, 3 + round % 4);
        maxtile_options options = draw_options(&seed, &board);
        maxtile_search *search = search_for_test(solver, &board, &options);
        int audited_slice = random_between(&seed, 0, 30);
        for (int slice = 0; !run_random_slice(search, &seed); slice++) {
            observe(&search->subproblems[0].plan, &seen);
            if (slice == audited_slice)
                audit(&board, &options, maxtile_search_result(search));
        }
        ck_assert(maxtile_search_result(search)->finished);
        audit(&board, &options, maxtile_search_result(search));
        maxtile_search_free(search);
    }
    ck_assert_int_gt(seen.in_leap, 0);
    ck_assert_int_gt(seen.after_leap, 0);
    ck_assert_int_eq(seen.in_bound_search > 0, setups[_i].eager);
    /* With helpers, the rarer turns depend on timing. */
    if (setups[_i].eager && setups[_i].threads == 1)
        ck_assert(seen.bound_lowered_ceiling > 0 && seen.bound_was_taken_over > 0);
    maxtile_solver_free(solver);
}
END_TEST

/* Refuting twice the next tile takes a small part of the proof's nodes. */
START_TEST(the_bound_is_tightened_when_the_proof_is_out_of_reach)
{
    static OracleBoard board = {.rows = 20, .columns = 20};
    uint64_t seed = 1;
    board_fill(&board, &seed, 0, 1, 10);
    maxtile_options options = untimed_options(16);
    options.max_nodes = 700000;
    uint64_t bounds[2];
    for (int tightens = 0; tightens < 2; tightens++) {
        maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
        if (!tightens)
            solver->resources.pace.bound_after = UINT64_MAX;
        const maxtile_result *result = solve_for_test(solver, &board, &options);
        ck_assert(!result->finished);
        bounds[tightens] = result->upper_bound;
        maxtile_solver_free(solver);
    }
    ck_assert_uint_lt(bounds[1], bounds[0]);
}
END_TEST

/* With unlimited moves there is no forecast, and so nothing to weigh against the time left. */
START_TEST(a_search_that_resumes_after_its_deadline_ends)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){.eager = true});
    uint64_t seed = 1;
    for (int round = 0; round < 20; round++) {
        OracleBoard board = {.rows = 3, .columns = 64};
        board_fill(&board, &seed, 0, 1, 10);
        maxtile_options options = untimed_options(MAXTILE_UNLIMITED);
        maxtile_search *search = search_for_test(solver, &board, &options);
        for (int slice = 0; slice < round; slice++)
            ck_assert(!run_random_slice(search, &seed));
        search->deadline_us = 1;
        ck_assert(maxtile_search_run(search, NULL));
        ck_assert_uint_eq(maxtile_search_result(search)->remaining_nodes, 0);
        maxtile_search_free(search);
    }
    maxtile_solver_free(solver);
}
END_TEST

TEST_SUITE(plan)
{
    tcase_add_test(tests, a_search_that_resumes_after_its_deadline_ends);
    tcase_add_loop_test(tests, every_claim_is_true_at_a_random_pause_and_at_the_end, 0,
                        sizeof setups / sizeof *setups);
    tcase_add_test(tests, the_bound_is_tightened_when_the_proof_is_out_of_reach);
}
