/* Budgets too deep to settle, against the last release. */
#include <math.h>
#include <stdio.h>

#include "bench/measure.h"
#include "bench/parts.h"

static const int DENSE_FAMILIES[] = {FULL, HALF, LOW};

enum { DENSE = sizeof DENSE_FAMILIES / sizeof DENSE_FAMILIES[0] };

static const maxtile_result *solve_within(const Contender *contender, const OracleBoard *board,
                                          int moves, bool shortest, int limit_ms)
{
    maxtile_options options = untimed_options(moves);
    options.shortest = shortest;
    options.time_limit_ms = limit_ms;
    double ms = 0;
    return timed_solve(contender, board, &options, &ms);
}

/* The geometric mean. */
static double mean_tile(const Bench *bench, const Contender *contender, int limit_ms)
{
    double logs = 0;
    int count = 0;
    for (int family = 0; family < DENSE; family++)
        for (int i = 0; i < FAMILY_BOARDS; i++)
            for (int moves = 25; moves <= 45; moves += 5, count++) {
                const OracleBoard *board = &bench->families[DENSE_FAMILIES[family]].boards[i];
                logs +=
                    log((double)solve_within(contender, board, moves, false, limit_ms)->max_tile);
            }
    return exp(logs / count);
}

/* Gives the mean for each family, and returns that of all. */
static double mean_length(const Bench *bench, const Contender *contender, double means[DENSE])
{
    double mean = 0;
    for (int family = 0; family < DENSE; family++) {
        means[family] = 0;
        for (int i = 0; i < FAMILY_BOARDS; i++) {
            const OracleBoard *board = &bench->families[DENSE_FAMILIES[family]].boards[i];
            const maxtile_result *result =
                solve_within(contender, board, MAXTILE_UNLIMITED, true, 500);
            require(result->status == MAXTILE_OPTIMAL, "paths to different tiles do not compare");
            means[family] += (double)result->path_length / FAMILY_BOARDS;
        }
        mean += means[family] / DENSE;
    }
    return mean;
}

void bench_deep(const Bench *bench)
{
    Contender now = contender_new(this_tree, NULL, 1);
    Contender released = contender_new(bench->release, NULL, 1);
    double tile = mean_tile(bench, &now, 40);
    double old_tile = mean_tile(bench, &released, 40);
    report("25 to 45 moves, any path, 40 ms", "0.98 of the mean tile of " RELEASE,
           tile >= 0.98 * old_tile, "%.0f against %.0f", tile, old_tile);

    double lengths[DENSE];
    double old[DENSE];
    double share = mean_length(bench, &now, lengths) / mean_length(bench, &released, old);
    report("unlimited moves, 500 ms", "paths at most 1.02 as long as those of " RELEASE,
           share <= 1.02, "%.2f: %.1f, %.1f and %.1f moves against %.1f, %.1f and %.1f", share,
           lengths[0], lengths[1], lengths[2], old[0], old[1], old[2]);
    contender_free(&now);
    contender_free(&released);
}

typedef struct {
    int proven;
    int doublings; /* from each tile to its upper bound */
} Proofs;

/* Returns the tile. */
static uint64_t try_proof(const Contender *contender, const OracleBoard *board, int moves,
                          Proofs *proofs)
{
    const maxtile_result *result = solve_within(contender, board, moves, false, 2000);
    proofs->proven += result->status == MAXTILE_OPTIMAL;
    proofs->doublings += rank_within(result->upper_bound) - rank_within(result->max_tile);
    return result->max_tile;
}

void bench_proofs(const Bench *bench)
{
    Contender now = contender_new(this_tree, NULL, 1);
    Contender released = contender_new(bench->release, NULL, 1);
    Proofs proofs = {0};
    Proofs old = {0};
    int smaller = 0;
    int larger = 0;
    for (int family = 0; family < FAMILIES; family++)
        for (int i = 0; i < 3; i++)
            for (int moves = 15; moves <= 50; moves += 5) {
                const OracleBoard *board = &bench->families[family].boards[i];
                uint64_t tile = try_proof(&now, board, moves, &proofs);
                uint64_t old_tile = try_proof(&released, board, moves, &old);
                smaller += tile < old_tile;
                larger += tile > old_tile;
            }
    report("15, 20 … 50 moves, any path, 2 s", "no fewer proofs and no smaller tile than " RELEASE,
           proofs.proven >= old.proven && smaller == 0,
           "%d of 120 proven against %d; %d tiles are smaller and %d larger", proofs.proven,
           old.proven, smaller, larger);
    report("the same, doublings from the tile to its bound", "0.75 of those of " RELEASE,
           4 * proofs.doublings <= 3 * old.doublings, "%.2f: %d against %d",
           (double)proofs.doublings / old.doublings, proofs.doublings, old.doublings);
    contender_free(&now);
    contender_free(&released);
}
