/* How the search scales: with threads, and with the board's size. */
#include <pthread.h>
#include <string.h>

#include "bench/measure.h"
#include "bench/parts.h"

enum { DEEP_MOVES = 13 };

typedef struct {
    maxtile_solver *solver;
    const Family *family;
    double ms;
} Run;

static void *solve_family(void *argument)
{
    Run *run = argument;
    maxtile_options options = untimed_options(DEEP_MOVES);
    for (int i = 0; i < FAMILY_BOARDS; i++)
        timed_solve(run->solver, &run->family->samples[i].board, &options, &run->ms);
    return NULL;
}

/* The time per family when two threads that share nothing each solve it. Two virtual processors may
 * be halves of one core, and this shows what the second is worth at the moment. */
static double side_by_side_ms(maxtile_solver *first, maxtile_solver *second, const Family *family)
{
    Run runs[2] = {{first, family, 0}, {second, family, 0}};
    pthread_t thread;
    require(pthread_create(&thread, NULL, solve_family, &runs[1]) == 0, "cannot start a thread");
    solve_family(&runs[0]);
    pthread_join(thread, NULL);
    return 1 / (1 / runs[0].ms + 1 / runs[1].ms);
}

static double mean_of_medians(double ratios[FAMILIES][ROUNDS])
{
    double medians[FAMILIES];
    for (int family = 0; family < FAMILIES; family++)
        medians[family] = median(ratios[family]);
    return geometric_mean(medians, FAMILIES);
}

void bench_threads(const Bench *bench)
{
    maxtile_solver *one = solver_with(NULL, 1);
    maxtile_solver *two = solver_with(NULL, 2);
    maxtile_solver *other = solver_with(NULL, 1);
    maxtile_options options = untimed_options(DEEP_MOVES);
    double ratios[FAMILIES][ROUNDS];
    double ceilings[FAMILIES][ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        for (int family = 0; family < FAMILIES; family++) {
            double alone_ms = 0;
            double paired_ms = 0;
            for (int i = 0; i < FAMILY_BOARDS; i++) {
                const OracleBoard *board = &bench->families[family].samples[i].board;
                const maxtile_result *alone = timed_solve(one, board, &options, &alone_ms);
                const maxtile_result *paired = timed_solve(two, board, &options, &paired_ms);
                require(alone->finished && paired->finished &&
                            alone->max_tile == paired->max_tile &&
                            alone->path_length == paired->path_length &&
                            memcmp(alone->path, paired->path, alone->path_length) == 0,
                        "two threads differ from one");
            }
            ratios[family][round] = alone_ms / paired_ms;
            ceilings[family][round] =
                alone_ms / side_by_side_ms(one, other, &bench->families[family]);
        }
    double ratio = mean_of_medians(ratios);
    report("13 moves, two threads against one", "1.6×", ratio >= 1.6,
           "%.2f×, where two separate searches gain %.2f×", ratio, mean_of_medians(ceilings));
    maxtile_solver_free(other);
    maxtile_solver_free(one);
    maxtile_solver_free(two);
}

static double ns_a_node(maxtile_solver *solver, const Family *family, int side)
{
    maxtile_options options = untimed_options(KNOWN_MOVES);
    uint64_t seed = 1;
    uint64_t nodes = 0;
    double ms = 0;
    for (int i = 0; i < FAMILY_BOARDS; i++) {
        OracleBoard board;
        family_draw(family, &seed, side, side, &board);
        nodes += timed_solve(solver, &board, &options, &ms)->nodes;
    }
    return ms * 1e6 / (double)nodes;
}

void bench_wide(const Bench *bench)
{
    maxtile_solver *solver = solver_with(NULL, 1);
    double narrow[FAMILIES];
    double wide[FAMILIES];
    for (int family = 0; family < FAMILIES; family++) {
        double rounds[2][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            rounds[0][round] = ns_a_node(solver, &bench->families[family], 20);
            rounds[1][round] = ns_a_node(solver, &bench->families[family], 64);
        }
        narrow[family] = median(rounds[0]);
        wide[family] = median(rounds[1]);
    }
    double narrow_ns = geometric_mean(narrow, FAMILIES);
    double wide_ns = geometric_mean(wide, FAMILIES);
    report("64×64 against 20×20, cost per node", "at most 15×", wide_ns <= 15 * narrow_ns,
           "%.1f×: %.0f ns against %.0f", wide_ns / narrow_ns, wide_ns, narrow_ns);
    maxtile_solver_free(solver);
}
