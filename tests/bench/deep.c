/* Budgets too deep to settle, against release 1.0.0. */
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
    double old_tile = mean_tile(bench, &released, 400);
    report("25 to 45 moves, any path", "in 40 ms, the mean tile of 1.0.0 in 400 ms",
           tile >= old_tile, "%.0f against %.0f", tile, old_tile);

    double lengths[DENSE];
    double old[DENSE];
    double share = mean_length(bench, &now, lengths) / mean_length(bench, &released, old);
    report("unlimited moves, 500 ms", "paths 0.6 as long as those of 1.0.0", share <= 0.6,
           "%.2f: %.1f, %.1f and %.1f moves against %.1f, %.1f and %.1f", share, lengths[0],
           lengths[1], lengths[2], old[0], old[1], old[2]);
    contender_free(&now);
    contender_free(&released);
}

static int count_proven(const Bench *bench, const Library *library)
{
    Contender contender = contender_new(library, NULL, 1);
    int proven = 0;
    for (int family = 0; family < FAMILIES; family++)
        for (int i = 0; i < 3; i++)
            for (int moves = 15; moves <= 50; moves += 5)
                proven +=
                    solve_within(&contender, &bench->families[family].boards[i], moves, false, 2000)
                        ->status == MAXTILE_OPTIMAL;
    contender_free(&contender);
    return proven;
}

void bench_proofs(const Bench *bench)
{
    int proven = count_proven(bench, this_tree);
    report("15, 20 … 50 moves, any path, 2 s", "103 of 120 proven", proven >= 103,
           "%d, against %d by 1.0.0", proven, count_proven(bench, bench->release));
}
