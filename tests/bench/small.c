/* Small boards with unlimited moves, at the default time limit. */
#include <math.h>

#include "bench/measure.h"
#include "bench/parts.h"

typedef struct {
    int boards;
    int settled;
    int short_of_sum; /* proven unable to reach their sum bound */
    double slowest_ms;
} Tally;

static void settle(const Contender *solver, const OracleBoard *board, Tally *tally)
{
    maxtile_options options = MAXTILE_OPTIONS_INIT;
    options.max_moves = MAXTILE_UNLIMITED;
    double ms = 0;
    const maxtile_result *result = timed_solve(solver, board, &options, &ms);
    bool settled = result->status == MAXTILE_OPTIMAL && result->shortest;
    tally->boards++;
    tally->settled += settled;
    tally->short_of_sum += settled && result->max_tile && 2 * result->max_tile <= board_sum(board);
    tally->slowest_ms = fmax(tally->slowest_ms, ms);
}

static void report_tally(const char *work, const Tally *tally)
{
    report(work, "optimal and shortest within 2 s", tally->settled == tally->boards,
           "%d of %d, %d of them short of their sum; slowest %.0f ms", tally->settled,
           tally->boards, tally->short_of_sum, tally->slowest_ms);
}

void bench_small(const Bench *bench)
{
    Contender solver = contender_new(this_tree, NULL, 1);
    uint64_t seed = bench->seed;
    OracleBoard board;
    Tally drawn = {0};
    Tally exact = {0};
    for (int side = 3; side <= 6; side++) {
        for (int i = 0; i < 100 * FAMILIES; i++) {
            family_draw(&bench->families[i % FAMILIES], &seed, side, side, &board);
            settle(&solver, &board, &drawn);
        }
        for (int i = 0; i < 20; i++) {
            board_fill_exact_sum(&board, &seed, 6 + i % 10);
            settle(&solver, &board, &exact);
        }
    }
    report_tally("unlimited moves, 3×3 to 6×6", &drawn);
    report_tally("the same, where the sum bound takes every tile", &exact);
    contender_free(&solver);
}
