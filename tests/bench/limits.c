/* Deadlines and memory, on requests that are too hard to finish. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/measure.h"
#include "bench/parts.h"
#include "support/random.h"

enum { SHORT_REQUESTS = 60, MAX_OVERRUN_MS = 20 };

/* Leaves out code, which is paged in as it first runs. */
static double resident_mib(void)
{
    FILE *status = fopen("/proc/self/status", "r");
    require(status != NULL, "cannot read /proc/self/status");
    double kib = NAN;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, "RssAnon:", 8) == 0)
            kib = strtod(line + 8, NULL);
    fclose(status);
    return kib / 1024;
}

static double overrun_ms(const Contender *solver, const OracleBoard *board, int max_moves,
                         int limit_ms, bool first_moves)
{
    maxtile_options options = untimed_options(max_moves);
    options.time_limit_ms = limit_ms;
    options.first_moves = first_moves;
    double ms = 0;
    timed_solve(solver, board, &options, &ms);
    return ms - limit_ms;
}

static double worst_short_overrun_ms(const Bench *bench, const char *kernel, int threads)
{
    static const int sides[] = {8, 20, 33, 64};
    static const int budgets[] = {20, 40, MAXTILE_MAX_MOVES, MAXTILE_UNLIMITED};
    Contender solver = contender_new(this_tree, kernel, threads);
    uint64_t seed = bench->seed;
    double worst = -INFINITY;
    for (int i = 0; i < SHORT_REQUESTS; i++) {
        OracleBoard board;
        family_draw(&bench->families[i % FAMILIES], &seed, sides[i % 4], sides[i % 4], &board);
        worst = fmax(worst, overrun_ms(&solver, &board, budgets[i / 4 % 4],
                                       random_between(&seed, 1, 60), i % 3 == 0));
    }
    contender_free(&solver);
    return worst;
}

void bench_limits(const Bench *bench)
{
    double worst =
        fmax(worst_short_overrun_ms(bench, NULL, 2), worst_short_overrun_ms(bench, "portable", 1));

    /* Boards whose bound takes every tile keep both searches busy, and fill all their memory. */
    static const int sides[] = {8, 12, 64};
    static OracleBoard board;
    uint64_t seed = bench->seed;
    double before = resident_mib();
    Contender solver = contender_new(this_tree, NULL, 1);
    for (int i = 0; i < 3; i++) {
        board.rows = board.columns = sides[i];
        board_fill_exact_sum(&board, &seed, 16);
        worst = fmax(worst, overrun_ms(&solver, &board, MAXTILE_UNLIMITED, 2000, false));
    }
    double held = resident_mib() - before;
    contender_free(&solver);

    report("deadline overrun", "under 20 ms", worst < MAX_OVERRUN_MS,
           "%.1f ms, the worst of %d requests", worst, 2 * SHORT_REQUESTS + 3);
    report("memory", "at most 64 MiB a worker", held <= (double)(MAXTILE_DEFAULT_MEMORY >> 20),
           "%.1f MiB", held);
}
