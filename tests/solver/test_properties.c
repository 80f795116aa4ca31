/* Seeded boards through every kernel, thread count and option, against the oracle. */
#include "solver/audit.h"
#include "support/random.h"
#include "support/suite.h"

enum { MAX_SOLVERS = 4 };

typedef struct {
    uint64_t seed;
    int rounds;
    int min_side;
    int max_side; /* 0 for sides around the vector widths */
    int min_moves;
    int max_moves;
    bool vary_options;
    bool cut_short;
    bool paused;
    SolverSetup setup;
} Campaign;

static int draw_side(Campaign *campaign)
{
    return campaign->max_side
               ? random_between(&campaign->seed, campaign->min_side, campaign->max_side)
               : random_awkward_side(&campaign->seed);
}

static maxtile_options draw_options(Campaign *campaign, const OracleBoard *board)
{
    uint64_t *seed = &campaign->seed;
    maxtile_options options =
        untimed_options(random_between(seed, campaign->min_moves, campaign->max_moves));
    if (campaign->vary_options) {
        options.shortest = random_between(seed, 0, 2) != 0;
        options.first_moves = random_between(seed, 0, 2) == 0;
        if (random_between(seed, 0, 2) == 0)
            options.target = oracle_max_tile(board) * (uint64_t)random_between(seed, 1, 12);
        if (random_between(seed, 0, 2) == 0)
            options.min_tile = oracle_max_tile(board) * (uint64_t)random_between(seed, 1, 8);
    }
    if (campaign->cut_short && random_between(seed, 0, 3) != 0)
        options.max_nodes = (uint64_t)random_between(seed, 1, 4 << random_between(seed, 0, 8));
    return options;
}

/* Each round is solved by the next kernel, on a solver that has served all its earlier rounds. */
static void run(Campaign campaign)
{
    maxtile_solver *solvers[MAX_SOLVERS];
    int kernels = 0;
    do {
        campaign.setup.kernel = maxtile_kernel_name(kernels);
        solvers[kernels++] = solver_for_test(&campaign.setup);
    } while (maxtile_kernel_name(kernels));

    int unfinished = 0;
    int most_threads = 0;
    for (int round = 0; round < campaign.rounds; round++) {
        OracleBoard board;
        int rows = draw_side(&campaign);
        board_random(&board, &campaign.seed, rows, draw_side(&campaign));
        maxtile_options options = draw_options(&campaign, &board);
        maxtile_solver *solver = solvers[round % kernels];
        maxtile_search *search = campaign.paused ? search_for_test(solver, &board, &options) : NULL;
        while (search && !run_random_slice(search, &campaign.seed))
            continue;
        const maxtile_result *result =
            search ? maxtile_search_result(search) : solve_for_test(solver, &board, &options);
        audit(&board, &options, result);
        /* Only a beam that holds every board can refute unlimited moves. */
        bool may_be_stuck = campaign.setup.arena_bytes && options.max_moves == MAXTILE_UNLIMITED;
        ck_assert(result->finished || options.max_nodes != 0 || may_be_stuck);
        unfinished += !result->finished;
        most_threads = result->threads > most_threads ? result->threads : most_threads;
        maxtile_search_free(search);
    }
    ck_assert(!campaign.cut_short || unfinished > campaign.rounds / 20);
    ck_assert_int_eq(most_threads > 1, campaign.setup.threads > 1);
    for (int index = 0; index < kernels; index++)
        maxtile_solver_free(solvers[index]);
}

START_TEST(small_boards)
{
    run((Campaign){.seed = 1, .rounds = 3000, .min_side = 1, .max_side = 6, .max_moves = 6});
}
END_TEST

START_TEST(sides_around_vector_widths)
{
    run((Campaign){.seed = 2, .rounds = 300, .min_moves = 2, .max_moves = 4});
}
END_TEST

static const SolverSetup setups[] = {
    {.threads = 1},
    {.threads = 1, .tiny_tables = true},
    {.threads = 1, .eager = true},
    {.threads = 1, .eager = true, .arena_bytes = 80 << 10},
    {.threads = 2, .eager = true},
    {.threads = 3, .eager = true, .tiny_tables = true},
    {.threads = 4, .eager = true, .fickle_helpers = true},
};

enum { SETUPS = sizeof setups / sizeof setups[0] };

static Campaign deep_campaign(uint64_t seed, SolverSetup setup)
{
    return (Campaign){.seed = seed,
                      .rounds = 300,
                      .min_side = 2,
                      .max_side = 4,
                      .min_moves = 5,
                      .max_moves = 12,
                      .vary_options = true,
                      .setup = setup};
}

START_TEST(deep_searches_with_every_option)
{
    run(deep_campaign(10 + (uint64_t)_i, setups[_i]));
}
END_TEST

/* Large enough for the table's other threshold, and for branches that outlast a meter's interval.
 */
START_TEST(middling_boards)
{
    run((Campaign){.seed = 50 + (uint64_t)_i,
                   .rounds = 15,
                   .min_side = 7,
                   .max_side = 11,
                   .min_moves = 7,
                   .max_moves = 8,
                   .setup = setups[_i]});
}
END_TEST

START_TEST(searches_cut_short_claim_nothing_false_and_leave_nothing_behind)
{
    Campaign campaign = deep_campaign(20 + (uint64_t)_i, setups[_i]);
    campaign.cut_short = true;
    run(campaign);
}
END_TEST

START_TEST(searches_paused_at_any_node)
{
    Campaign campaign = deep_campaign(40 + (uint64_t)_i, setups[_i]);
    campaign.paused = true;
    campaign.rounds = 150;
    run(campaign);
}
END_TEST

START_TEST(unlimited_moves)
{
    Campaign campaign = deep_campaign(30 + (uint64_t)_i, setups[_i]);
    campaign.min_moves = campaign.max_moves = MAXTILE_UNLIMITED;
    campaign.rounds = 150;
    run(campaign);
}
END_TEST

/* The beam cuts paths to tiles below its goal, so its running dry refutes only that goal. */
START_TEST(a_min_tile_out_of_reach_leaves_a_true_bound)
{
    maxtile_solver *solver = solver_for_test(&(SolverSetup){0});
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        OracleBoard board = {.rows = 2, .columns = 6 + round % 3};
        board_fill(&board, &seed, 10, 1, 5);
        maxtile_options options = untimed_options(random_between(&seed, 7, 9));
        options.min_tile = rank_to_tile(rank_within(board_sum(&board)));
        audit_beam_first(solver, &board, &options);
    }
    maxtile_solver_free(solver);
}
END_TEST

TEST_SUITE(properties)
{
    tcase_add_test(tests, small_boards);
    tcase_add_test(tests, sides_around_vector_widths);
    tcase_add_loop_test(tests, deep_searches_with_every_option, 0, SETUPS);
    tcase_add_loop_test(tests, middling_boards, 0, SETUPS);
    tcase_add_loop_test(tests, searches_cut_short_claim_nothing_false_and_leave_nothing_behind, 0,
                        SETUPS);
    tcase_add_loop_test(tests, searches_paused_at_any_node, 0, SETUPS);
    tcase_add_loop_test(tests, unlimited_moves, 0, SETUPS);
    tcase_add_test(tests, a_min_tile_out_of_reach_leaves_a_true_bound);
}
