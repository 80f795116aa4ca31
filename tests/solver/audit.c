#include "solver/audit.h"

#include <check.h>

#include "solver/solver.h"
#include "support/random.h"

static bool recall_often(void *pool)
{
    static _Thread_local int calls;
    (void)pool;
    return ++calls % 3 == 0;
}

maxtile_solver *solver_for_test(const SolverSetup *setup)
{
    maxtile_config config = MAXTILE_CONFIG_INIT;
    config.kernel = setup->kernel;
    config.threads = setup->threads > 0 ? setup->threads : 1;
    maxtile_solver *solver = NULL;
    ck_assert_int_eq(maxtile_solver_new(&config, &solver), MAXTILE_OK);
    if (setup->tiny_tables)
        solver->resources.table.capacity = solver->resources.table.used = 1;
    if (setup->arena_bytes)
        solver->resources.arena.bytes = setup->arena_bytes;
    if (setup->eager)
        solver->resources.pace = (Pace){.shortest_turn = 16, .patience = 0.5};
    if (setup->fickle_helpers)
        solver->lender.recalled = recall_often;
    return solver;
}

const maxtile_result *solve_for_test(maxtile_solver *solver, const OracleBoard *board,
                                     const maxtile_options *options)
{
    maxtile_board *given = board_to_public(board);
    const maxtile_result *result = NULL;
    ck_assert_int_eq(maxtile_solve(solver, given, options, &result), MAXTILE_OK);
    maxtile_board_free(given);
    return result;
}

maxtile_search *search_for_test(maxtile_solver *solver, const OracleBoard *board,
                                const maxtile_options *options)
{
    maxtile_board *given = board_to_public(board);
    maxtile_search *search = NULL;
    ck_assert_int_eq(maxtile_search_new(solver, given, options, &search), MAXTILE_OK);
    maxtile_board_free(given);
    return search;
}

bool run_random_slice(maxtile_search *search, uint64_t *seed)
{
    maxtile_slice slice = MAXTILE_SLICE_INIT;
    int most = 1 << random_between(seed, 0, 9);
    slice.max_nodes = (uint64_t)random_between(seed, 1, most);
    return maxtile_search_run(search, &slice);
}

void path_to_letters(const maxtile_result *result, OraclePath letters)
{
    ck_assert(result->path_length <= ORACLE_MAX_PATH);
    for (size_t i = 0; i < result->path_length; i++)
        letters[i] = "LRUD"[result->path[i]];
    letters[result->path_length] = '\0';
}

void audit_path(const OracleBoard *board, const maxtile_result *result)
{
    OracleBoard played = *board;
    bool all_changed = true;
    for (size_t i = 0; i < result->path_length; i++)
        all_changed &= oracle_move(&played, "LRUD"[result->path[i]]);
    ck_assert(all_changed);
    ck_assert_uint_eq(oracle_max_tile(&played), result->max_tile);
}

/* `board` is as it stands after the path's first `opening` moves. */
static void audit_claims(const OracleBoard *board, const maxtile_options *options, int opening,
                         const maxtile_result *result)
{
    bool unlimited = options->max_moves == MAXTILE_UNLIMITED;
    int moves = unlimited ? ORACLE_UNLIMITED : options->max_moves - opening;
    ck_assert(unlimited || result->path_length <= (size_t)options->max_moves);

    OraclePath canonical;
    uint64_t truth = oracle_solve(board, moves, 0, canonical);
    ck_assert(result->upper_bound >= truth);
    bool at_target = options->target != 0 && result->max_tile >= options->target;
    ck_assert_int_eq(result->status, at_target ? MAXTILE_TARGET_REACHED
                                     : result->upper_bound < options->min_tile ? MAXTILE_UNREACHABLE
                                     : result->max_tile == result->upper_bound
                                         ? MAXTILE_OPTIMAL
                                         : MAXTILE_TIME_LIMIT);
    if (at_target)
        ck_assert_uint_eq(result->max_tile, oracle_solve(board, moves, options->target, canonical));
    else if (result->max_tile < truth)
        oracle_solve(board, result->max_tile ? moves : 0, result->max_tile, canonical);

    OraclePath path;
    path_to_letters(result, path);
    if (result->shortest)
        ck_assert_str_eq(path + opening, canonical);
    if (result->finished && result->status != MAXTILE_UNREACHABLE)
        ck_assert(result->status != MAXTILE_TIME_LIMIT && (result->shortest || !options->shortest));
}

void audit(const OracleBoard *board, const maxtile_options *options, const maxtile_result *result)
{
    audit_path(board, result);
    audit_claims(board, options, 0, result);
    for (int direction = 0; direction < MAXTILE_DIRECTIONS; direction++) {
        const maxtile_result *opening = result->first_moves[direction];
        OracleBoard after = *board;
        bool playable = options->first_moves && options->max_moves != 0 &&
                        oracle_move(&after, "LRUD"[direction]);
        ck_assert_int_eq(opening != NULL, playable);
        if (!opening)
            continue;
        ck_assert(opening->path_length > 0 && opening->path[0] == direction);
        ck_assert(opening->finished || !result->finished);
        ck_assert(opening->max_tile <= result->max_tile ||
                  result->status == MAXTILE_TARGET_REACHED);
        audit_path(board, opening);
        audit_claims(&after, options, 1, opening);
    }
}

void audit_beam_first(maxtile_solver *solver, const OracleBoard *board,
                      const maxtile_options *options)
{
    maxtile_search *search = search_for_test(solver, board, options);
    search->subproblems[0].plan.nodes[EXACT_SEARCH] = 100000;
    ck_assert(maxtile_search_run(search, NULL));
    audit(board, options, maxtile_search_result(search));
    maxtile_search_free(search);
}
