/* One thread against the baseline and other programs, on the five families. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bench/measure.h"
#include "bench/parts.h"

/* Milliseconds for a family's ten boards. */
typedef double Times[FAMILIES][ROUNDS];

static const struct {
    const char *name;
    const char *target;
    double mean;
} kernels[] = {{"avx512", "130× the baseline", 130},
               {"avx2", "none", 0},
               {"neon", "none", 0},
               {"portable", "12× the baseline", 12}};

enum { KERNELS = sizeof kernels / sizeof kernels[0] };

static bool is_present(const char *kernel)
{
    for (int index = 0; maxtile_kernel_name(index); index++)
        if (strcmp(maxtile_kernel_name(index), kernel) == 0)
            return true;
    return false;
}

static void time_program(const char *const *arguments, const Family *family, int boards_a_run,
                         double *ms)
{
    const OracleBoard *boards[FAMILY_BOARDS];
    uint64_t tiles[FAMILY_BOARDS];
    for (int i = 0; i < FAMILY_BOARDS; i++)
        boards[i] = &family->boards[i];
    for (int i = 0; i < FAMILY_BOARDS; i += boards_a_run)
        timed_run(arguments, &boards[i], boards_a_run, &tiles[i], ms);
    for (int i = 0; i < FAMILY_BOARDS; i++)
        require(tiles[i] == family->answers[i].max_tile, "%s is wrong on board %d of %s",
                arguments[0], i, family->name);
}

/* Returns the nodes. */
static uint64_t time_known_answers(const Contender *solver, const Family *family, double *ms)
{
    maxtile_options options = untimed_options(KNOWN_MOVES);
    uint64_t nodes = 0;
    for (int i = 0; i < FAMILY_BOARDS; i++) {
        const KnownAnswer *answer = &family->answers[i];
        const maxtile_result *result = timed_solve(solver, &family->boards[i], &options, ms);
        require(result->status == MAXTILE_OPTIMAL && result->shortest &&
                    result->max_tile == answer->max_tile &&
                    result->path_length == answer->path_length &&
                    memcmp(result->path, answer->path, answer->path_length) == 0,
                "%s is wrong on board %d of %s", result->kernel, i, family->name);
        nodes += result->nodes;
    }
    return nodes;
}

/* Returns how many boards were proven optimal. */
static int time_unlimited(const Contender *solver, const Family *family, double *ms)
{
    maxtile_options options = MAXTILE_OPTIONS_INIT;
    options.max_moves = MAXTILE_UNLIMITED;
    options.shortest = false;
    int optimal = 0;
    for (int i = 0; i < FAMILY_BOARDS; i++) {
        const OracleBoard *board = &family->boards[i];
        const maxtile_result *result = timed_solve(solver, board, &options, ms);
        /* Only the sum can vouch for a tile on a board of this size. */
        optimal += result->status == MAXTILE_OPTIMAL && 2 * result->max_tile > board_sum(board);
    }
    return optimal;
}

static double mean_ms(Times times)
{
    double fastest[FAMILIES];
    for (int family = 0; family < FAMILIES; family++)
        fastest[family] = least(times[family]) / FAMILY_BOARDS;
    return geometric_mean(fastest, FAMILIES);
}

static void print_heading(const Bench *bench, const char *title)
{
    printf("\n| %s |", title);
    for (int family = 0; family < FAMILIES; family++)
        printf(" %s |", bench->families[family].name);
    puts(" geometric mean |\n| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
}

static void print_times(const char *name, Times times)
{
    printf("| %s |", name);
    for (int family = 0; family < FAMILIES; family++)
        printf(" %.2f |", least(times[family]) / FAMILY_BOARDS);
    printf(" %.2f |\n", mean_ms(times));
}

static void report_kernel(int kernel, Times times, Times baseline)
{
    char work[64];
    snprintf(work, sizeof work, "10 moves, %s", kernels[kernel].name);
    if (!is_present(kernels[kernel].name)) {
        printf("| %s | %s | this processor lacks it | |\n", work, kernels[kernel].target);
        return;
    }
    double mean = mean_ms(baseline) / mean_ms(times);
    double worst = INFINITY;
    for (int family = 0; family < FAMILIES; family++)
        worst = fmin(worst, least(baseline[family]) / least(times[family]));
    report(work, kernels[kernel].target, mean >= kernels[kernel].mean, "%.1f×, worst family %.1f×",
           mean, worst);
}

void bench_speed(const Bench *bench)
{
    Times baseline = {0};
    Times unlimited = {0};
    Times times[KERNELS] = {0};
    uint64_t nodes = 0;
    int optimal = 0;
    Contender fastest = contender_new(this_tree, NULL, 1);
    Contender solvers[KERNELS] = {0};
    for (int kernel = 0; kernel < KERNELS; kernel++)
        if (is_present(kernels[kernel].name))
            solvers[kernel] = contender_new(this_tree, kernels[kernel].name, 1);

    for (int round = 0; round < ROUNDS; round++)
        for (int index = 0; index < FAMILIES; index++) {
            const Family *family = &bench->families[index];
            time_program((const char *[]){bench->baseline, "10", NULL}, family, FAMILY_BOARDS,
                         &baseline[index][round]);
            uint64_t family_nodes = 0;
            for (int kernel = 0; kernel < KERNELS; kernel++)
                if (solvers[kernel].solver)
                    family_nodes =
                        time_known_answers(&solvers[kernel], family, &times[kernel][index][round]);
            nodes += family_nodes;
            optimal += time_unlimited(&fastest, family, &unlimited[index][round]);
        }

    for (int kernel = 0; kernel < KERNELS; kernel++)
        report_kernel(kernel, times[kernel], baseline);
    double share = mean_ms(unlimited) / mean_ms(baseline);
    report("unlimited moves, any path", "50 optimal, in less than the baseline's time at 10 moves",
           optimal == ROUNDS * FAMILIES * FAMILY_BOARDS && share < 1, "%d optimal, in %.3f of it",
           optimal / ROUNDS, share);

    print_heading(bench, "ms a board");
    print_times("baseline", baseline);
    for (int kernel = 0; kernel < KERNELS; kernel++)
        if (solvers[kernel].solver) {
            print_times(kernels[kernel].name, times[kernel]);
            contender_free(&solvers[kernel]);
        }
    print_times("unlimited moves, any path", unlimited);
    contender_free(&fastest);
    printf("\nNodes for the 50 boards at 10 moves: %llu\n", (unsigned long long)nodes / ROUNDS);
}

/* A judge's solution reads one board, so here every contender pays for a process a board. */
void bench_peers(const Bench *bench)
{
    enum { MAX_PEERS = 8 };
    if (bench->peer_count == 0)
        return;
    require(bench->peer_count <= MAX_PEERS, "at most %d peers", MAX_PEERS);
    const char *ours[] = {MAXTILE_BINARY, "solve", "--max-moves=10", "--threads=1", NULL};
    Times own = {0};
    Times times[MAX_PEERS] = {0};
    for (int round = 0; round < ROUNDS; round++)
        for (int index = 0; index < FAMILIES; index++) {
            time_program(ours, &bench->families[index], 1, &own[index][round]);
            for (int peer = 0; peer < bench->peer_count; peer++)
                time_program((const char *[]){bench->peers[peer], NULL}, &bench->families[index], 1,
                             &times[peer][index][round]);
        }
    print_heading(bench, "ms a board, a process each");
    print_times("maxtile solve", own);
    for (int peer = 0; peer < bench->peer_count; peer++)
        print_times(bench->peers[peer], times[peer]);
}
