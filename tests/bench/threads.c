/* Two threads against one. */
#include <math.h>
#include <pthread.h>

#include "bench/measure.h"
#include "bench/parts.h"

enum { THREAD_ROUNDS = 3 };

typedef struct {
    Contender contender;
    const OracleBoard *board;
    maxtile_options options;
    const maxtile_result *result;
    double ms;
} Run;

static void *solve_board(void *argument)
{
    Run *run = argument;
    run->ms = 0;
    run->result = timed_solve(&run->contender, run->board, &run->options, &run->ms);
    return NULL;
}

/* The time a board when two threads that share nothing each solve it. Two virtual processors may
 * be halves of one core, and this shows what the second is worth at the moment. */
static double side_by_side_ms(Run *first, Run *second)
{
    pthread_t thread;
    require(pthread_create(&thread, NULL, solve_board, second) == 0, "cannot start a thread");
    solve_board(first);
    pthread_join(thread, NULL);
    return 1 / (1 / first->ms + 1 / second->ms);
}

enum { ALONE, PAIRED, APART, WAYS };

/* Adds the board's fastest time in each way to `totals`. */
static void time_board(Run runs[WAYS], const OracleBoard *board, double totals[WAYS])
{
    double fastest[WAYS] = {INFINITY, INFINITY, INFINITY};
    for (int way = 0; way < WAYS; way++)
        runs[way].board = board;
    for (int round = 0; round < THREAD_ROUNDS; round++) {
        for (int way = ALONE; way <= PAIRED; way++) {
            solve_board(&runs[way]);
            fastest[way] = fmin(fastest[way], runs[way].ms);
        }
        if (runs[ALONE].options.max_nodes == 0)
            require_same(runs[ALONE].result, runs[PAIRED].result);
        fastest[APART] = fmin(fastest[APART], side_by_side_ms(&runs[ALONE], &runs[APART]));
    }
    for (int way = 0; way < WAYS; way++)
        totals[way] += fastest[way];
}

static void compare(const Bench *bench, const char *work, maxtile_options options,
                    const int *families, int family_count, int boards)
{
    Run runs[WAYS];
    for (int way = 0; way < WAYS; way++)
        runs[way] =
            (Run){contender_new(this_tree, NULL, way == PAIRED ? 2 : 1), .options = options};
    double gains[FAMILIES];
    double ceilings[FAMILIES];
    for (int family = 0; family < family_count; family++) {
        double totals[WAYS] = {0};
        for (int i = 0; i < boards; i++)
            time_board(runs, &bench->families[families[family]].boards[i], totals);
        gains[family] = totals[ALONE] / totals[PAIRED];
        ceilings[family] = totals[ALONE] / totals[APART];
    }
    double gain = geometric_mean(gains, family_count);
    report(work, "1.7×", gain >= 1.7, "%.2f×, where two separate searches gain %.2f×", gain,
           geometric_mean(ceilings, family_count));
    for (int way = 0; way < WAYS; way++)
        contender_free(&runs[way].contender);
}

void bench_threads(const Bench *bench)
{
    static const int families[FAMILIES] = {FULL, HALF, LOW, SPARSE, TWOS};
    compare(bench, "two threads against one, 13 moves", untimed_options(13), families, FAMILIES,
            FAMILY_BOARDS);

    /* With the tile soon proven, most of the time goes to the beam. */
    maxtile_options options = untimed_options(MAXTILE_UNLIMITED);
    options.max_nodes = 1000000;
    compare(bench, "two threads against one, nodes a second with unlimited moves", options,
            families, 3, 2);
}
