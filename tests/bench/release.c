/* The exact search against another build of it, which must give the same answers: the last release,
 * or this tree from another compiler. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/measure.h"
#include "bench/parts.h"
#include "support/random.h"

enum { OURS, RIVAL, SIDES };

typedef struct {
    Contender contenders[SIDES];
    double ms[SIDES]; /* for all the boards of the last run */
} Race;

static Race race_new(const Library *ours, const Library *rival, const char *kernel)
{
    return (Race){.contenders = {contender_new(ours, kernel, 1), contender_new(rival, kernel, 1)}};
}

static void race_free(Race *race)
{
    for (int side = 0; side < SIDES; side++)
        contender_free(&race->contenders[side]);
}

/* Takes each board at its fastest. A round goes through them all, so that the processor cannot
 * learn one's branches. Returns how many times as fast as the rival we are. */
static double run_race(Race *race, const OracleBoard *boards, int count, int moves, int rounds)
{
    maxtile_options options = untimed_options(moves);
    double fastest[count][SIDES];
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < count; i++) {
            const maxtile_result *results[SIDES];
            /* Whoever goes first must fetch the board into the cache, so they take turns at that.
             */
            for (int turn = 0; turn < SIDES; turn++) {
                int side = (round + turn) % SIDES;
                double ms = 0;
                results[side] = timed_solve(&race->contenders[side], &boards[i], &options, &ms);
                fastest[i][side] = round ? fmin(fastest[i][side], ms) : ms;
            }
            require_same(results[OURS], results[RIVAL]);
        }
    for (int side = 0; side < SIDES; side++) {
        race->ms[side] = 0;
        for (int i = 0; i < count; i++)
            race->ms[side] += fastest[i][side];
    }
    return race->ms[RIVAL] / race->ms[OURS];
}

/* Reports the mean gain over the five families, which should be `least_gain` or more. */
static void race_families(const Bench *bench, Race *race, int moves, const char *contest,
                          double least_gain)
{
    int rounds = moves <= KNOWN_MOVES ? 3 * ROUNDS : 3;
    double gains[FAMILIES];
    double worst = INFINITY;
    for (int family = 0; family < FAMILIES; family++) {
        gains[family] =
            run_race(race, bench->families[family].boards, FAMILY_BOARDS, moves, rounds);
        worst = fmin(worst, gains[family]);
    }
    char work[80];
    char target[16];
    snprintf(work, sizeof work, "%d moves, %s", moves, contest);
    snprintf(target, sizeof target, "%g×", least_gain);
    double gain = geometric_mean(gains, FAMILIES);
    report(work, target, gain >= least_gain, "%.2f×, worst family %.2f×", gain, worst);
}

static void race_small_boards(const Bench *bench)
{
    enum { BOARDS = 500 };
    static OracleBoard boards[BOARDS];
    uint64_t seed = bench->seed;
    for (int i = 0; i < BOARDS; i++)
        family_draw(&bench->families[i % FAMILIES], &seed, 4, 4, &boards[i]);
    Race race = race_new(this_tree, bench->release, NULL);
    double gain = run_race(&race, boards, BOARDS, 5, 4 * ROUNDS);
    report("4×4 at 5 moves, against " RELEASE, "no slower", gain >= 1, "%.2f×: %.2f µs", gain,
           race.ms[OURS] * 1000 / BOARDS);
    race_free(&race);
}

void bench_release(const Bench *bench)
{
    for (int index = 0; maxtile_kernel_name(index); index++) {
        const char *kernel = maxtile_kernel_name(index);
        bool is_avx512 = strcmp(kernel, "avx512") == 0;
        char contest[48];
        snprintf(contest, sizeof contest, "%s, against " RELEASE, kernel);
        Race race = race_new(this_tree, bench->release, kernel);
        race_families(bench, &race, KNOWN_MOVES, contest, is_avx512 ? 1.35 : 1.2);
        race_families(bench, &race, 13, contest, is_avx512 ? 1.5 : 1.25);
        race_free(&race);
    }
}

void bench_shapes(const Bench *bench)
{
    static const struct {
        const char *name;
        int rows;
        int columns;
        int highest_exponent; /* 0 for the families' */
    } shapes[] = {{"64×64", 64, 64, 0}, {"33×33", 33, 33, 0},
                  {"2×48", 2, 48, 0},   {"20×20 with tiles up to 2^38", 20, 20, 38},
                  {"32×32", 32, 32, 0}, {"8×8", 8, 8, 0}};
    static OracleBoard boards[FAMILY_BOARDS];
    Race race = race_new(this_tree, bench->release, NULL);
    uint64_t seed = bench->seed;
    for (size_t shape = 0; shape < sizeof shapes / sizeof shapes[0]; shape++) {
        for (int i = 0; i < FAMILY_BOARDS; i++) {
            family_draw(&bench->families[i % FAMILIES], &seed, shapes[shape].rows,
                        shapes[shape].columns, &boards[i]);
            if (shapes[shape].highest_exponent)
                board_fill(&boards[i], &seed, 10, 0, shapes[shape].highest_exponent);
        }
        char work[80];
        snprintf(work, sizeof work, "%s at 10 moves, against " RELEASE, shapes[shape].name);
        double gain = run_race(&race, boards, FAMILY_BOARDS, KNOWN_MOVES, 2 * ROUNDS);
        report(work, "no slower", gain >= 1, "%.2f×: %.3f ms", gain, race.ms[OURS] / FAMILY_BOARDS);
    }
    race_free(&race);
    race_small_boards(bench);
}

void bench_compilers(const Bench *bench)
{
    const char *clang_path = getenv("CLANG_LIBRARY");
    const char *gcc_path = getenv("GCC_LIBRARY");
    if (!clang_path || !*clang_path || !gcc_path || !*gcc_path) {
        puts("| clang against gcc | 0.9× | one of them is not installed | |");
        return;
    }
    const Library *by_clang = library_load(clang_path);
    const Library *by_gcc = library_load(gcc_path);
    for (int index = 0; maxtile_kernel_name(index); index++) {
        char contest[48];
        snprintf(contest, sizeof contest, "%s, clang against gcc", maxtile_kernel_name(index));
        Race race = race_new(by_clang, by_gcc, maxtile_kernel_name(index));
        race_families(bench, &race, KNOWN_MOVES, contest, 0.9);
        race_free(&race);
    }
}

/* Boards of every shape and style, too deep for the oracle. This part has no speed. */
void bench_agreement(const Bench *bench)
{
    enum { BOARDS = 300 };
    static OracleBoard board;
    uint64_t seed = bench->seed;
    int compared = 0;
    int drawn = 0;
    for (int index = 0; maxtile_kernel_name(index); index++) {
        Contender now = contender_new(this_tree, maxtile_kernel_name(index), 1 + index % 2);
        Contender released = contender_new(bench->release, NULL, 1);
        for (int i = 0; i < BOARDS; i++, drawn++) {
            int rows = i % 2 ? random_awkward_side(&seed) : random_between(&seed, 4, 9);
            board_random(&board, &seed, rows, i % 2 ? random_awkward_side(&seed) : rows);
            maxtile_options options = untimed_options(i % 2 ? 10 : i % 4 ? 16 : MAXTILE_UNLIMITED);
            options.max_nodes = 100000;
            double ms = 0;
            const maxtile_result *result = timed_solve(&now, &board, &options, &ms);
            const maxtile_result *other = timed_solve(&released, &board, &options, &ms);
            require(result->max_tile <= other->upper_bound &&
                        other->max_tile <= result->upper_bound,
                    "a tile is above the other solver's bound");
            if (result->finished && other->finished) {
                require_same(result, other);
                compared++;
            }
        }
        contender_free(&now);
        contender_free(&released);
    }
    require(compared > drawn / 2, "too few boards were finished");
    report("boards of any shape, 10 moves to unlimited", "the tile and path of " RELEASE, true,
           "all %d that both finished, of %d", compared, drawn);
}
