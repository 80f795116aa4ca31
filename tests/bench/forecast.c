/* How near the forecast comes to the truth, a tenth of the way into a search. */
#include <math.h>
#include <stdio.h>

#include "bench/measure.h"
#include "bench/parts.h"

enum { FEWEST_MOVES = 14, MOST_MOVES = 18, CLOSE_FACTOR = 3 };

typedef struct {
    int searches;
    int close;
    int absent;
    double most_over; /* the largest ratio of a forecast to the truth */
    double most_under;
    double longest_ms; /* of the forecasts that were too high */
} Accuracy;

static void measure(maxtile_solver *solver, const OracleBoard *given, int moves, Accuracy *accuracy)
{
    maxtile_board *board = board_to_public(given);
    maxtile_options options = untimed_options(moves);
    const maxtile_result *result = NULL;
    maxtile_search *search = NULL;
    require(!maxtile_solve(solver, board, &options, &result) &&
                !maxtile_search_new(solver, board, &options, &search),
            "a search did not start");
    double total = (double)result->nodes;

    maxtile_slice tenth = MAXTILE_SLICE_INIT;
    tenth.max_nodes = result->nodes / 10 + 1;
    maxtile_search_run(search, &tenth);
    result = maxtile_search_result(search);
    double ratio = (double)(result->nodes + result->remaining_nodes) / total;
    accuracy->searches++;
    if (result->remaining_nodes == 0) {
        accuracy->absent++;
    } else {
        accuracy->close += ratio <= CLOSE_FACTOR && 1 / ratio <= CLOSE_FACTOR;
        accuracy->most_over = fmax(accuracy->most_over, ratio);
        accuracy->most_under = fmax(accuracy->most_under, 1 / ratio);
        if (ratio > CLOSE_FACTOR)
            accuracy->longest_ms = fmax(accuracy->longest_ms, (double)result->remaining_us / 1000);
    }
    maxtile_search_free(search);
    maxtile_board_free(board);
}

void bench_forecast(const Bench *bench)
{
    Contender contender = contender_new(this_tree, NULL, 1);
    for (int index = 0; index < FAMILIES; index++) {
        const Family *family = &bench->families[index];
        Accuracy accuracy = {0};
        for (int i = 0; i < FAMILY_BOARDS; i++)
            for (int moves = FEWEST_MOVES; moves <= MOST_MOVES; moves++)
                measure(contender.solver, &family->boards[i], moves, &accuracy);

        char work[80];
        snprintf(work, sizeof work, "forecast a tenth of the way in, %d to %d moves, %s",
                 FEWEST_MOVES, MOST_MOVES, family->name);
        bool is_sparse = index == SPARSE;
        report(
            work,
            is_sparse ? "none that is too high says over a minute" : "4 in 5 within a factor of 3",
            is_sparse ? accuracy.longest_ms <= 60000 : 5 * accuracy.close >= 4 * accuracy.searches,
            "%d of %d within 3×, %d absent; at worst %.1f× too low and %.1f× too high; those "
            "too high said at most %.0f ms",
            accuracy.close, accuracy.searches, accuracy.absent, accuracy.most_under,
            accuracy.most_over, accuracy.longest_ms);
    }
    contender_free(&contender);
}
