/* Searches that run in slices, many to a solver, on any thread. */
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#include "solver/audit.h"
#include "solver/solver.h"
#include "support/allocation.h"
#include "support/random.h"
#include "support/suite.h"

enum { SEARCHES = 40, RUNNERS = 3 };

static struct {
    OracleBoard board;
    maxtile_options options;
    maxtile_search *search;
    pthread_mutex_t lock;
    bool ended;
} searches[SEARCHES];

static atomic_int open_searches;

static void *run_any_search(void *seed)
{
    while (open_searches > 0) {
        int index = random_between(seed, 0, SEARCHES - 1);
        pthread_mutex_lock(&searches[index].lock);
        if (!searches[index].ended && run_random_slice(searches[index].search, seed)) {
            searches[index].ended = true;
            open_searches--;
        }
        pthread_mutex_unlock(&searches[index].lock);
    }
    return NULL;
}

/* With one workspace, slices wait for it. With a small arena, beams wait for memory and lose it. */
static const SolverSetup setups[] = {
    {.threads = RUNNERS},
    {.threads = 1, .eager = true, .tiny_tables = true},
    {.threads = RUNNERS + 1, .eager = true, .arena_bytes = 200 << 10},
};

START_TEST(many_searches_share_a_solver_and_move_between_threads)
{
    maxtile_solver *solver = solver_for_test(&setups[_i]);
    uint64_t seed = (uint64_t)_i;
    for (int index = 0; index < SEARCHES; index++) {
        OracleBoard *board = &searches[index].board;
        *board = (OracleBoard){.rows = 4, .columns = 3 + index % 2};
        board_fill(board, &seed, 10, 1, 5);
        searches[index].options = untimed_options(index % 3 ? 11 : MAXTILE_UNLIMITED);
        searches[index].options.first_moves = index % 5 == 0;
        searches[index].search = search_for_test(solver, board, &searches[index].options);
        pthread_mutex_init(&searches[index].lock, NULL);
    }
    open_searches = SEARCHES;

    pthread_t runners[RUNNERS];
    uint64_t seeds[RUNNERS] = {1, 2, 3};
    for (int i = 0; i < RUNNERS; i++)
        ck_assert_int_eq(pthread_create(&runners[i], NULL, run_any_search, &seeds[i]), 0);
    for (int i = 0; i < RUNNERS; i++)
        pthread_join(runners[i], NULL);

    for (int index = 0; index < SEARCHES; index++) {
        const maxtile_result *result = maxtile_search_result(searches[index].search);
        ck_assert(result->finished);
        audit(&searches[index].board, &searches[index].options, result);
        maxtile_search_free(searches[index].search);
    }
    ck_assert_ptr_null(solver->resources.arena.leases);
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(every_result_on_the_way_is_true)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){.eager = true});
    uint64_t seed = 1;
    for (int round = 0; round < 40; round++) {
        OracleBoard board = {.rows = 3, .columns = 4};
        board_fill(&board, &seed, 10, 1, 4);
        maxtile_options options = untimed_options(10);
        maxtile_search *search = search_for_test(solver, &board, &options);
        maxtile_result last = {.upper_bound = UINT64_MAX};
        do {
            const maxtile_result *result = maxtile_search_result(search);
            audit(&board, &options, result);
            ck_assert(result->max_tile >= last.max_tile && result->depth >= last.depth);
            ck_assert(result->upper_bound <= last.upper_bound);
            last = *result;
        } while (!run_random_slice(search, &seed));
        maxtile_search_free(search);
    }
    maxtile_solver_free(solver);
}
END_TEST

static const OracleBoard *large_board(void)
{
    static OracleBoard board = {.rows = 20, .columns = 20};
    uint64_t seed = 1;
    board_fill(&board, &seed, 0, 1, 10);
    return &board;
}

/* At 10 moves the exact search does all the work, and with unlimited moves the beam does most. */
START_TEST(a_pause_redoes_no_work)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    maxtile_options options = untimed_options(_i ? MAXTILE_UNLIMITED : 10);
    options.max_nodes = 40000;
    const maxtile_result *whole = solve_for_test(solver, large_board(), &options);

    maxtile_search *search = search_for_test(solver, large_board(), &options);
    uint64_t seed = 1;
    int slices = 1;
    allocation_fail_after(0);
    while (!run_random_slice(search, &seed))
        slices++;
    ck_assert(!allocation_did_fail());
    const maxtile_result *sliced = maxtile_search_result(search);
    ck_assert_int_gt(slices, 50);
    ck_assert_uint_eq(sliced->nodes, whole->nodes);
    ck_assert_uint_eq(sliced->path_length, whole->path_length);
    ck_assert_mem_eq(sliced->path, whole->path, whole->path_length);
    maxtile_search_free(search);
    maxtile_solver_free(solver);
}
END_TEST

/* With unlimited moves, it makes the largest tile that its sum allows. */
static void assert_best_of_large_board(const maxtile_result *result)
{
    ck_assert_int_eq(result->status, MAXTILE_OPTIMAL);
    ck_assert_uint_eq(result->max_tile, rank_to_tile(rank_within(board_sum(large_board()))));
    audit_path(large_board(), result);
}

START_TEST(trimming_spares_a_paused_beam)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    maxtile_options options = untimed_options(MAXTILE_UNLIMITED);
    options.shortest = false;
    maxtile_search *search = search_for_test(solver, large_board(), &options);
    uint64_t seed = 1;
    while (!run_random_slice(search, &seed))
        maxtile_solver_trim(solver);
    assert_best_of_large_board(maxtile_search_result(search));
    maxtile_search_free(search);
    maxtile_solver_free(solver);
}
END_TEST

START_TEST(a_search_that_loses_its_beam_goes_on_without_it)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){.arena_bytes = 64 << 10});
    maxtile_options options = untimed_options(MAXTILE_UNLIMITED);
    options.shortest = false;
    maxtile_search *search = search_for_test(solver, large_board(), &options);
    const Plan *plan = &search->subproblems[0].plan;
    uint64_t seed = 1;
    while (!plan->beam_runs || plan->beam.depth < 5)
        ck_assert(!run_random_slice(search, &seed));

    Arena *arena = &solver->resources.arena;
    Lease rival = {0};
    ck_assert(!arena_take(arena, &rival, arena->bytes) && arena_take(arena, &rival, arena->bytes));
    memset(rival.memory, 0xff, rival.bytes);
    arena_give_back(arena, &rival);

    ck_assert(maxtile_search_run(search, NULL));
    assert_best_of_large_board(maxtile_search_result(search));
    maxtile_search_free(search);
    maxtile_solver_free(solver);
}
END_TEST

/* Past the exact search's depth only beams run, and here just one fits the arena. */
START_TEST(searches_that_rob_each_other_still_end)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){.arena_bytes = 64 << 10});
    maxtile_options options = untimed_options(MAXTILE_UNLIMITED);
    options.max_nodes = 300000;
    maxtile_search *rivals[2];
    for (int i = 0; i < 2; i++) {
        rivals[i] = search_for_test(solver, large_board(), &options);
        rivals[i]->subproblems[0].plan.exact->slack += EXACT_MAX_MOVES;
    }
    maxtile_slice slice = MAXTILE_SLICE_INIT;
    slice.max_nodes = 500;
    for (int turn = 0; !rivals[0]->ended || !rivals[1]->ended; turn++)
        maxtile_search_run(rivals[turn % 2], &slice);
    for (int i = 0; i < 2; i++) {
        ck_assert_uint_lt(maxtile_search_result(rivals[i])->nodes, options.max_nodes);
        audit_path(large_board(), maxtile_search_result(rivals[i]));
        maxtile_search_free(rivals[i]);
    }
    maxtile_solver_free(solver);
}
END_TEST

static bool at_once(void *calls)
{
    return ++*(int *)calls > 0;
}

START_TEST(a_pause_counts_towards_the_time_limit_but_not_the_search_limit)
{
    enum { LIMIT_MS = 200 };
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    maxtile_options options = untimed_options(30);
    *(_i ? &options.time_limit_ms : &options.search_limit_ms) = LIMIT_MS;
    maxtile_search *search = search_for_test(solver, large_board(), &options);
    usleep(LIMIT_MS * 1000);

    int calls = 0;
    maxtile_slice slice = MAXTILE_SLICE_INIT;
    slice.should_pause = at_once;
    slice.context = &calls;
    while (!maxtile_search_run(search, &slice))
        continue;
    const maxtile_result *result = maxtile_search_result(search);
    ck_assert_int_eq(result->status, MAXTILE_TIME_LIMIT);
    ck_assert(_i ? calls == 0 : result->solve_us >= LIMIT_MS * 1000);
    ck_assert(maxtile_search_run(search, NULL));
    maxtile_search_free(search);
    maxtile_solver_free(solver);
}
END_TEST

TEST_SUITE(pausing)
{
    tcase_add_loop_test(tests, many_searches_share_a_solver_and_move_between_threads, 0,
                        sizeof setups / sizeof setups[0]);
    tcase_add_test(tests, every_result_on_the_way_is_true);
    tcase_add_loop_test(tests, a_pause_redoes_no_work, 0, 2);
    tcase_add_test(tests, trimming_spares_a_paused_beam);
    tcase_add_test(tests, a_search_that_loses_its_beam_goes_on_without_it);
    tcase_add_test(tests, searches_that_rob_each_other_still_end);
    tcase_add_loop_test(tests, a_pause_counts_towards_the_time_limit_but_not_the_search_limit, 0,
                        2);
}
