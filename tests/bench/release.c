/* The exact search against that of release 1.0.0: the same answers, sooner. */
#include <math.h>
#include <stdio.h>

#include "bench/measure.h"
#include "bench/parts.h"
#include "support/random.h"

typedef struct {
    Contender now;
    Contender released;
    double now_ms;
    double released_ms;
} Race;

static Race race_new(const Bench *bench, const char *kernel, int threads)
{
    return (Race){.now = contender_new(this_tree, kernel, threads),
                  .released = contender_new(bench->release, kernel, 1)};
}

static void race_free(Race *race)
{
    contender_free(&race->now);
    contender_free(&race->released);
}

/* Takes each board at its fastest. A round goes through them all, so that the processor cannot
 * learn one's branches. Returns how many times as fast this tree is. */
static double run_race(Race *race, const OracleBoard *boards, int count, int moves, int rounds)
{
    maxtile_options options = untimed_options(moves);
    double fastest[count][2];
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < count; i++) {
            double ms[2] = {0, 0};
            const maxtile_result *result = timed_solve(&race->now, &boards[i], &options, &ms[0]);
            require_same(result, timed_solve(&race->released, &boards[i], &options, &ms[1]));
            for (int side = 0; side < 2; side++)
                fastest[i][side] = round ? fmin(fastest[i][side], ms[side]) : ms[side];
        }
    race->now_ms = race->released_ms = 0;
    for (int i = 0; i < count; i++) {
        race->now_ms += fastest[i][0];
        race->released_ms += fastest[i][1];
    }
    return race->released_ms / race->now_ms;
}

static void race_families(const Bench *bench, const char *kernel, int moves, int rounds)
{
    Race race = race_new(bench, kernel, 1);
    double gains[FAMILIES];
    double worst = INFINITY;
    for (int family = 0; family < FAMILIES; family++) {
        gains[family] =
            run_race(&race, bench->families[family].boards, FAMILY_BOARDS, moves, rounds);
        worst = fmin(worst, gains[family]);
    }
    char work[64];
    snprintf(work, sizeof work, "%d moves, %s, against 1.0.0", moves, kernel);
    double gain = geometric_mean(gains, FAMILIES);
    report(work, "1.6×, no family slower", gain >= 1.6 && worst >= 1, "%.2f×, worst family %.2f×",
           gain, worst);
    race_free(&race);
}

static void race_small_boards(const Bench *bench)
{
    enum { BOARDS = 500 };
    static OracleBoard boards[BOARDS];
    uint64_t seed = bench->seed;
    for (int i = 0; i < BOARDS; i++)
        family_draw(&bench->families[i % FAMILIES], &seed, 4, 4, &boards[i]);
    Race race = race_new(bench, NULL, 1);
    double gain = run_race(&race, boards, BOARDS, 5, 4 * ROUNDS);
    report("4×4 at 5 moves, against 1.0.0", "no slower", gain >= 1, "%.2f×: %.2f µs", gain,
           race.now_ms * 1000 / BOARDS);
    race_free(&race);
}

void bench_release(const Bench *bench)
{
    for (int index = 0; maxtile_kernel_name(index + 1); index++) {
        race_families(bench, maxtile_kernel_name(index), KNOWN_MOVES, 3 * ROUNDS);
        race_families(bench, maxtile_kernel_name(index), 13, 3);
    }
    race_small_boards(bench);
}

void bench_shapes(const Bench *bench)
{
    static const struct {
        const char *name;
        int rows;
        int columns;
        int highest_exponent; /* 0 for the families' */
    } shapes[] = {{"64×64", 64, 64, 0},
                  {"33×33", 33, 33, 0},
                  {"2×48", 2, 48, 0},
                  {"20×20 with tiles up to 2^38", 20, 20, 38}};
    static OracleBoard boards[FAMILY_BOARDS];
    Race race = race_new(bench, NULL, 1);
    uint64_t seed = bench->seed;
    for (size_t shape = 0; shape < sizeof shapes / sizeof shapes[0]; shape++) {
        for (int i = 0; i < FAMILY_BOARDS; i++) {
            family_draw(&bench->families[i % FAMILIES], &seed, shapes[shape].rows,
                        shapes[shape].columns, &boards[i]);
            if (shapes[shape].highest_exponent)
                board_fill(&boards[i], &seed, 10, 0, shapes[shape].highest_exponent);
        }
        char work[80];
        snprintf(work, sizeof work, "%s at 10 moves, against 1.0.0", shapes[shape].name);
        double gain = run_race(&race, boards, FAMILY_BOARDS, KNOWN_MOVES, 3);
        report(work, "0.8×", gain >= 0.8, "%.2f×", gain);
    }
    race_free(&race);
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
    report("boards of any shape, 10 moves to unlimited", "the tile and path of 1.0.0", true,
           "all %d that both finished, of %d", compared, drawn);
}
